"""Shortcuts are written as on Windows and Linux. This gives each system its own keys and names."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# Many keyboards have a + of its own, and = only with Shift. The keypad has its own Enter.
_ALTERNATES = {"Ctrl+=": "Ctrl++", "Ctrl+Return": "Ctrl+Enter"}
# To Qt, Ctrl is ⌘ and Meta is ⌃. A Mac's top row needs Fn, and Option with an arrow moves in text.
_ON_A_MAC = {
    "Alt+Left": "Ctrl+[",
    "Alt+Right": "Ctrl+]",
    "Del": "Ctrl+Backspace",
    "F1": "Ctrl+/",
    "F7": "Ctrl+Alt+P",
    "F8": "Ctrl+Alt+L",
    "F9": "Ctrl+Meta+S",
    "F10": "Ctrl+Alt+I",
    "F11": "Ctrl+Meta+F",
}


def key_sequences(shortcut: str) -> list[QKeySequence]:
    """The first is the one to show."""
    usual = _ON_A_MAC.get(shortcut) if sys.platform == "darwin" else None
    return [QKeySequence(each) for each in (usual, shortcut, _ALTERNATES.get(shortcut)) if each]


def shortcut_label(shortcut: str) -> str:
    """For a tooltip or a hint: Ctrl+Enter, or ⌘↵ on a Mac."""
    text = key_sequences(shortcut)[0].toString(QKeySequence.SequenceFormat.NativeText)
    return text.replace("Return", "Enter")


def is_delete(event: QKeyEvent) -> bool:
    """The key that a Mac calls Delete is Qt's Backspace."""
    is_macs = sys.platform == "darwin" and event.key() == Qt.Key.Key_Backspace
    return is_macs or event.key() == Qt.Key.Key_Delete
