"""Keys as a Mac and Windows report them. French and German ones are in test_real_keys.py."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.ui.made import marcher

ALT, KEYPAD = Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.KeypadModifier


def rolls(user):
    records = user.workspace.log.newest()
    return [event.text for record in records for event in record.events if event.roll]


def test_a_character_typed_with_alt_is_no_shortcut(user):
    user.add(marcher(notes=""))
    user.command("Show Story")
    user.click(user.find("Notes"))
    user.strike(Qt.Key.Key_3, "#", ALT)
    user.strike(Qt.Key.Key_3, "£", ALT)
    for key in (Qt.Key.Key_1, Qt.Key.Key_3, Qt.Key.Key_0):
        user.strike(key, "", ALT | KEYPAD)
    user.keys("é")  # which Windows sends once Alt is let go
    assert (user.document.notes, rolls(user)) == ("#£é", [])


def test_where_only_numbers_are_typed_option_and_a_digit_still_rolls(user):
    user.add(marcher())
    grit = user.find("Grit", QLineEdit)
    user.click(grit)
    user.strike(Qt.Key.Key_3, "#", ALT)
    assert grit.text() == "9"
    assert [text.split()[0] for text in rolls(user)] == ["WITS"]
