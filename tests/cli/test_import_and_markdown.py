import subprocess
import sys
from pathlib import Path

from stillpoint_desktop.library.files import read_document, write_document
from tests.exchange.markdown.generated import HESTER
from tests.exchange.pdf.reading import exported
from tests.exchange.pdf.samples import marcher, soldier
from tests.exchange.readback.editing import by_pypdf, by_widget, sheet


def test_import_writes_the_edited_character_and_says_what_it_did(stillpoint):
    Path("wren.pdf").write_bytes(by_widget(sheet("stillpoint"), {"grit": "7", "salt": "lots"}))
    done = stillpoint("import wren.pdf -o wren.spchar")
    assert done.status == 0
    assert "Grit: 9 → 7" in done.out
    assert "Quickening was withheld" in done.out
    assert "Salt: “lots”" in done.err
    assert stillpoint("show wren.spchar --json").json()["values"]["grit"]["value"] == 7


def test_a_text_that_was_typed_over_is_told_by_its_new_words_even_without_spaces(stillpoint):
    edits = {"name": "Bo", "notes": "長" * 90}
    Path("wren.pdf").write_bytes(by_pypdf(sheet("stillpoint"), edits))
    done = stillpoint("import wren.pdf -o wren.spchar")
    assert "  Name: now Bo\n" in done.out
    assert f" {'長' * 59}…\n" in done.out


def test_import_never_replaces_a_file(stillpoint):
    Path("wren.pdf").write_bytes(sheet("stillpoint"))
    write_document(Path("wren.spchar"), marcher())
    assert "exists already" in stillpoint("import wren.pdf -o wren.spchar").refusal()
    assert read_document(Path("wren.spchar")) == marcher()


def test_a_party_goes_into_a_folder_or_numbered_files(stillpoint):
    Path("party.pdf").write_bytes(exported(marcher(), soldier(), secrets=True))
    assert stillpoint("import party.pdf -o party").status == 0
    assert [read_document(p) for p in sorted(Path("party").iterdir())] == [soldier(), marcher()]
    assert stillpoint("import party.pdf -o one.spchar").status == 0
    assert read_document(Path("one-2.spchar")) == soldier()


def test_import_reads_the_web_generators_markdown(stillpoint):
    Path("hester.md").write_text(HESTER, encoding="utf-8")
    assert stillpoint("import hester.md -o hester.spchar").status == 0
    assert stillpoint("show hester.spchar --json").json()["skills"]["Beekeeping"] == 4


def test_a_damaged_pdf_gets_one_line_with_none_of_the_pdf_librarys_own(tmp_path):
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.4\n1 0 obj\n<<>>\nendobj\nstartxref\n3\n%%EOF")
    command = [sys.executable, "-m", "stillpoint_desktop", "import", "bad.pdf", "-o", "a.spchar"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "Cannot import bad.pdf: the PDF is damaged.\n")
    assert not (tmp_path / "a.spchar").exists()


def test_markdown_keeps_the_secret_unless_asked(stillpoint):
    write_document(Path("wren.spchar"), marcher())
    secret = marcher().quickening.name
    assert stillpoint("markdown wren.spchar").out.startswith("# Wren Ashfall\n")
    assert secret not in stillpoint("markdown wren.spchar").out
    assert secret in stillpoint("markdown wren.spchar --secrets").out
