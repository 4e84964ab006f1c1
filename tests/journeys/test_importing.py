import pytest
from PySide6.QtWidgets import QApplication

from tests.exchange.markdown.generated import HESTER
from tests.exchange.pdf.reading import exported
from tests.exchange.pdf.samples import marcher, soldier
from tests.exchange.readback.editing import by_widget, sheet


@pytest.fixture
def open_file(user, qtbot, tmp_path):
    def open_it(name, data):
        (tmp_path / name).write_bytes(data)
        notices = []
        user.session.noticed.connect(notices.append)
        user.window.open_path(tmp_path / name)
        qtbot.waitUntil(lambda: bool(notices) or user.front() is not user.window)
        user.settle()

    return open_it


def test_differences_are_taken_one_by_one_as_one_undo_step(user, open_file):
    mine = marcher().but(hurt=4, ticks=8)
    user.add(mine)
    edits = {"grit": "7", "coin": "77", "name": "<b>Wren</b>", "hush": "2", "salt": "lots"}
    open_file("wren.PDF", by_widget(sheet("stillpoint"), edits))
    assert user.sees("Salt: “lots”")
    user.click("Ticks: Mine")
    user.click("Hurt: Mine")
    user.click("Hush: Mine")
    user.click("Update mine")
    assert user.document.but(notes="", moments=()) == mine.but(coin=77, name="<b>Wren</b>")
    assert "lots" in user.document.notes
    user.command("Undo")
    assert user.document == mine


def test_a_party_updates_one_member_and_adds_the_other_under_its_id(user, open_file):
    user.add(marcher())
    open_file("party.pdf", by_widget(exported(marcher(), soldier()), {"c1.coin": "3"}))
    user.click("Import")
    user.restart()
    assert user.workspace.document(marcher().id).but(moments=()) == marcher().but(coin=3)
    assert user.workspace.document(soldier().id) == soldier()


def test_a_copy_leaves_the_original_and_says_what_was_withheld(user, open_file):
    user.add(marcher())
    open_file("wren.pdf", by_widget(sheet("stillpoint"), {"coin": "3"}))
    user.click("Add as a copy")
    assert "Quickening was withheld" in user.toast
    assert (user.document.coin, user.document.quickening) == (3, None)
    assert user.workspace.document(marcher().id) == marcher()


def test_an_unedited_sheet_or_a_broken_one_changes_nothing(user, open_file):
    user.add(marcher())
    open_file("wren.pdf", sheet("stillpoint"))
    assert "nothing new" in user.toast
    open_file("half.pdf", sheet("stillpoint")[:5000])
    assert "truncated" in user.toast
    assert (list(user.workspace.listings), user.document.but(moments=())) == (
        [marcher().id],
        marcher(),
    )


def test_the_web_generators_markdown_opens_as_a_sheet(user, open_file):
    open_file("hester.md", HESTER.encode())
    assert user.sees("adjusted: CHR modifier and Fatigue maximum")
    user.click("Import")
    assert user.document.name == "Hester Quill"


def test_markdown_goes_to_the_clipboard_or_a_file(user, tmp_path):
    user.add(marcher())
    secret = marcher().quickening.name
    user.command("Copy as Markdown")
    assert QApplication.clipboard().text().startswith("# Wren Ashfall")
    assert secret not in QApplication.clipboard().text()
    user.command("Export Markdown…")
    user.click("Include my Quickening")
    user.answer_file_dialog(tmp_path / "wren.md")
    user.click("Save…")
    assert secret in (tmp_path / "wren.md").read_text(encoding="utf-8")
