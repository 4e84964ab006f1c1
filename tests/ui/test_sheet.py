from base64 import b64decode
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.sheet.pictures import read_portrait
from tests.ui.made import marcher, soldier


@pytest.mark.parametrize("make", [marcher, soldier])
def test_typing_notes_is_one_undo_step_and_is_saved(user, make):
    user.add(make())
    user.command("Show Story")
    user.type("Notes", "Owes\u00a07 <b>Ticks</b>", enter=False)
    user.press("Ctrl+Z")
    assert user.document.notes == ""
    user.command("Redo")
    user.restart()
    assert user.document.notes == "Owes\u00a07 <b>Ticks</b>"


def test_an_adjustment_shows_its_reason_reaches_the_pdf_and_resets(user, tmp_path):
    user.add(marcher())
    user.command("Show Numbers")
    user.click("Grit maximum: 9")
    assert user.sees("Hit die")
    user.click("Adjust*")
    user.type("Amount", "−2")
    user.type("Reason", "Old wound")
    user.command("Export PDF…")
    user.answer_file_dialog(tmp_path / "wren.pdf")
    user.click("Export…")
    pdf = PdfReader(tmp_path / "wren.pdf")
    assert pdf.get_fields()["grit_max"]["/V"] == "7"
    assert any("Old wound" in page.extract_text() for page in pdf.pages)
    user.click("Grit maximum: 7")
    assert user.sees("Old wound")
    user.click("Reset")
    assert user.document.adjustments == ()


def test_a_noisy_sideways_photo_becomes_an_upright_portrait_within_the_limits(user, tmp_path):
    photo = Image.frombytes("RGB", (1600, 1200), Random(1).randbytes(1600 * 1200 * 3))
    turned = Image.Exif()
    turned[0x0112] = 6
    photo.save(tmp_path / "photo.jpg", exif=turned)
    user.add(marcher())
    user.answer_file_dialog(tmp_path / "photo.jpg")
    user.click("Portrait")
    data = b64decode(user.document.portrait)
    portrait = Image.open(BytesIO(data))
    assert len(data) <= 200_000
    assert portrait.width < portrait.height <= 768


@pytest.mark.parametrize(
    ("name", "mode", "colour", "grey"),
    [
        ("clear.png", "RGBA", (0, 0, 0, 0), 255),
        ("deep.png", "I;16", 32768, 128),
        ("face.webp", "RGB", (60, 60, 60), 60),
        ("face.gif", "L", 60, 60),
    ],
)
def test_a_picture_keeps_its_shade_in_any_format(tmp_path, name, mode, colour, grey):
    Image.new(mode, (40, 40), colour).save(tmp_path / name)
    portrait = Image.open(BytesIO(b64decode(read_portrait(tmp_path / name))))
    assert portrait.getpixel((20, 20)) == pytest.approx((grey,) * 3, abs=2)


@pytest.mark.parametrize("side", [10_001, 20_000])
def test_a_picture_over_the_limit_is_refused_with_its_figure(tmp_path, side):
    Image.new("1", (side, side)).save(tmp_path / "vast.png")
    with pytest.raises(UserError, match="100 megapixels"):
        read_portrait(tmp_path / "vast.png")


def test_a_file_that_is_no_picture_is_refused_by_name(user, tmp_path):
    (tmp_path / "face.png").write_text("not a picture")
    user.add(marcher())
    user.answer_file_dialog(tmp_path / "face.png")
    user.click("Portrait")
    assert user.toast.startswith("Cannot read face.png as a picture")
    assert user.document.portrait == ""


@pytest.mark.parametrize("field", ["Notes", "Name"])
def test_a_paste_over_the_limit_is_taken_back_so_that_later_typing_is_saved(user, field):
    user.add(marcher())
    user.command("Show Story")
    user.type(field, "Owes", enter=False)
    QApplication.clipboard().setText("word " * 40_000)
    user.press("Ctrl+V")
    assert "200,000 characters" in user.toast
    user.press("7")
    assert getattr(user.document, field.lower()) == user.find(field).text() == "Owes7"


def test_undo_in_the_notes_keeps_the_writers_place(user):
    user.add(marcher(notes="One\nThree"))
    user.command("Show Story")
    user.click(user.find("Notes"))
    for keys in ("Ctrl+Home", "End", "2", "Ctrl+Z", "1"):
        user.press(keys)
    assert user.document.notes == "One1\nThree"


def test_notes_grow_with_their_text_and_the_page_follows_the_cursor(user):
    user.add(marcher("Bo"))
    user.command("Show Story")
    notes = user.find("Notes")
    usual = notes.height()
    user.click(notes)
    QApplication.clipboard().setText("A debt to the ferryman\n" * 40)
    user.press("Ctrl+V")
    user.keys("Paid")
    user.settle()
    assert notes.verticalScrollBar().maximum() == 0
    assert notes.viewport().visibleRegion().contains(notes.cursorRect().center())
    user.add(marcher("Ann"))
    user.command("Show Story")
    assert notes.height() == usual


def test_a_right_to_left_name_stays_beside_the_portrait(user):
    user.add(marcher("مريم"))
    name = user.find("Name")
    assert name.cursorRect().left() < name.fontMetrics().horizontalAdvance("مريم") + 16


@pytest.mark.parametrize("command", ["Duplicate", "Start page", "STILLPOINT: Roll one for me"])
def test_a_half_typed_amount_stays_with_its_own_character(user, command):
    wren = marcher()
    user.add(wren)
    user.type("Grit", "-3", enter=False)
    user.command(command)
    user.add(marcher("Another"))
    assert user.find("Grit").text() == "9"
    user.window.pages.open(wren.id)
    assert user.find("Grit").text() == "6"


def test_only_notes_with_a_huge_word_break_their_lines_anywhere(user):
    user.add(marcher(notes="x" * 150_000))
    user.command("Show Story")
    assert user.find("Notes").wordWrapMode() == QTextOption.WrapMode.WrapAnywhere
    user.add(marcher(notes="Ordinary words"))
    user.command("Show Story")
    assert user.find("Notes").wordWrapMode() == QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


@pytest.mark.parametrize("field", ["Name", "Notes", "VIGOR score"])
def test_a_command_comes_before_a_fields_own_use_of_its_key(user, field):
    ran = []
    user.add(marcher())
    user.command("Show Story")
    # Every platform's fields take Ctrl+A, as X11's take Ctrl+E.
    user.window.commands.add(Command("Try", lambda: ran.append(field), "Help", shortcut="Ctrl+A"))
    user.window.addAction(user.window.commands.action("Try"))
    user.click(user.find(field))
    user.press("Ctrl+A")
    assert ran == [field]
