import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from stillpoint_desktop.games.registry import GAME_IDS


@pytest.fixture
def wren(stillpoint):
    stillpoint("new stillpoint --name Wren --seed 1 -o wren.spchar")
    return Path("wren.spchar")


def fields():
    return {
        key: field.get("/V") for key, field in (PdfReader("out.pdf").get_fields() or {}).items()
    }


def test_the_sheet_has_the_values_that_show_prints(stillpoint, wren):
    assert stillpoint("pdf wren.spchar -o out.pdf").status == 0
    guard = stillpoint("show wren.spchar --json").json()["values"]["guard"]["value"]
    assert (fields()["name"], fields()["guard"]) == ("Wren", str(guard))


def test_several_files_make_one_pack(stillpoint, wren):
    stillpoint("new pillars --name Oda --seed 1 -o oda.spchar")
    assert stillpoint("pdf wren.spchar -o out.pdf oda.spchar").status == 0
    assert (fields()["c1.name"], fields()["c2.name"]) == ("Wren", "Oda")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_blank_sheet_needs_no_character(stillpoint, game):
    assert stillpoint(f"pdf --blank {game} -o out.pdf").status == 0
    assert not fields()["name"]


def test_a_new_export_replaces_the_last_with_its_own_options(stillpoint, wren):
    stillpoint("pdf wren.spchar -o out.pdf --paper A4")
    assert round(PdfReader("out.pdf").pages[0].mediabox.height) == 842
    stillpoint("pdf wren.spchar -o out.pdf --paper letter --flat")
    assert PdfReader("out.pdf").pages[0].mediabox.height == 792
    assert fields() == {}


def test_the_options_for_paper_make_a_flat_file(stillpoint, wren):
    line = "pdf wren.spchar -o out.pdf --secrets --pencil --one-page --black-and-white"
    assert stillpoint(line).status == 0
    (page,) = PdfReader("out.pdf").pages
    assert fields() == {}
    assert "Left out to fit one page: Quickening." in page.extract_text()
    assert "was 3" in page.extract_text()  # every traveller's salt


def test_the_quickening_is_left_out_unless_asked_for(stillpoint, wren):
    stillpoint("pdf wren.spchar -o out.pdf")
    withheld = fields()
    stillpoint("pdf wren.spchar -o out.pdf --secrets")
    assert not withheld.get("quickening")
    assert fields()["quickening"]


@pytest.mark.parametrize("name", ["wren.spchar", "misnamed.pdf"])
def test_a_character_file_is_never_written_over(stillpoint, wren, name):
    character = wren.read_bytes()
    Path(name).write_bytes(character)
    assert "not a PDF" in stillpoint("pdf wren.spchar -o", name).refusal()
    assert Path(name).read_bytes() == character


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pdf wren.spchar", "-o"),
        ("pdf -o out.pdf", "either"),
        ("pdf wren.spchar --blank pillars -o out.pdf", "either"),
        ("pdf --blank chess -o out.pdf", "“chess”"),
        ("pdf wren.spchar gone.spchar -o out.pdf", "gone.spchar"),
        ("pdf wren.spchar -o out.pdf --paper a3", "a3"),
        ("pdf wren.spchar -o .", "is a folder"),
        ("pdf wren.spchar -o wren.spchar/out.pdf", "Cannot write"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(stillpoint, wren, line, cause):
    assert cause in stillpoint(line).refusal()
    assert list(Path().iterdir()) == [wren]


def first_page():
    return PdfReader("out.pdf").pages[0].extract_text()


def test_handouts_need_only_a_game(stillpoint):
    assert stillpoint("pdf --reference Pillars -o out.pdf").status == 0
    assert "Demon die" in first_page()
    assert stillpoint("pdf --gm stillpoint -o out.pdf").status == 0
    assert "The Stutter" in first_page()
    assert stillpoint("pdf --pack pillars --count 2 --seed 1 -o out.pdf").status == 0
    assert len(PdfReader("out.pdf").outline) == 2


def test_cards_are_for_the_characters_of_one_game(stillpoint):
    stillpoint("new stillpoint --name Ada --calling horologist --seed 1 -o ada.spchar")
    stillpoint("new pillars --seed 1 -o oda.spchar")
    assert stillpoint("pdf ada.spchar --cards -o out.pdf").status == 0
    assert first_page().count("Tier 1 Working") == 2
    assert "one game" in stillpoint("pdf ada.spchar oda.spchar --cards -o out.pdf").refusal()


def test_a_count_without_a_pack_is_refused(stillpoint):
    assert "--pack" in stillpoint("pdf --blank pillars --count 3 -o out.pdf").refusal()


def test_cards_for_someone_without_magic_say_why_they_are_blank(stillpoint):
    stillpoint("new stillpoint --name Wren --calling marcher --seed 1 -o wren.spchar")
    done = stillpoint("pdf wren.spchar --cards -o out.pdf")
    assert done.status == 0
    assert "for Wren, so the cards are blank" in done.err


def test_a_file_given_to_the_wrong_command_is_pointed_to_the_right_one(stillpoint, wren):
    stillpoint("pdf wren.spchar -o out.pdf")
    assert "stillpoint import" in stillpoint("show out.pdf").refusal()
    assert "needs no import" in stillpoint("import wren.spchar -o copy.spchar").refusal()


def test_a_sheet_loads_neither_qt_nor_the_workspace_nor_the_handouts(wren):
    code = "import sys; from stillpoint_desktop.cli.main import main; main(); print(*sys.modules)"
    line = [sys.executable, "-Pc", code, "pdf", wren, "-o", "out.pdf"]
    loaded = subprocess.check_output(line, encoding="utf-8")
    assert "pdf.writer" in loaded
    assert not [name for name in ("PySide6", "pypdf", "workspace", "handouts") if name in loaded]
