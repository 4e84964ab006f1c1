"""Telling a character that is being typed from a shortcut, on any keyboard."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_ALT = Qt.KeyboardModifier.AltModifier
_CONTROL = Qt.KeyboardModifier.ControlModifier
_KEYPAD = Qt.KeyboardModifier.KeypadModifier
_DIGITS = "1234567890"
# The codes of the keys 1 to 0, which are the same whatever is printed on them.
_MAC_ROW: tuple[int, ...] = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
_WINDOWS_ROW = range(2, 12)
_LINUX_ROW = range(10, 20)


def is_alt_code(event: QKeyEvent) -> bool:
    """Windows types a character by its number, with Alt and the keypad."""
    return event.modifiers() == _ALT | _KEYPAD and Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9


def is_alt_chord(event: QKeyEvent) -> bool:
    """With Ctrl too it is AltGr, as Windows reports it."""
    return event.modifiers() & (_ALT | _CONTROL) == _ALT and _is_printable(event)


def is_option_character(event: QKeyEvent) -> bool:
    """On a Mac, Option makes another character of a key: Option+3 is # or £."""
    is_another = sys.platform == "darwin" or event.text().upper() != _key_text(event)
    return is_alt_chord(event) and is_another


def is_plain_character(event: QKeyEvent) -> bool:
    is_shortcut = event.modifiers() & (_ALT | _CONTROL) in (_ALT, _CONTROL)
    return _is_printable(event) and (not is_shortcut or is_option_character(event))


def as_digit_shortcut(event: QKeyEvent) -> QKeySequence | None:
    """Alt+& on a French keyboard is Alt+1: that row only has its digits with Shift."""
    if sys.platform == "darwin":
        code, row = event.nativeVirtualKey(), _MAC_ROW
    else:
        code = event.nativeScanCode()
        row = tuple(_WINDOWS_ROW if sys.platform == "win32" else _LINUX_ROW)
    if code not in row or event.modifiers() not in (_ALT, _CONTROL):
        return None
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(_DIGITS[row.index(code)]))))


def _is_printable(event: QKeyEvent) -> bool:
    return bool(event.text()) and event.text().isprintable()


def _key_text(event: QKeyEvent) -> str:
    return QKeySequence(event.key()).toString()
