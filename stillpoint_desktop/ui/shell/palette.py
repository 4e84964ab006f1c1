"""Any command of the menus, by typing a few of its letters."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import folded, searched
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.popup import Popup

Entry = tuple[Command, QAction]


def _describe(entry: Entry) -> TwoLines:
    command, action = entry
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    below = [command.note() if command.note else "", command.menu.replace("/", " › "), keys]
    return TwoLines(command.title, " · ".join(filter(None, below)))


class Palette(Popup):
    def __init__(self, window: QWidget, entries: Sequence[Entry]) -> None:
        super().__init__(window)
        self._entries = [entry for entry in entries if entry[1].isEnabled()]
        self.search = search_field("Type a command")
        self.search.textChanged.connect(self._list)
        self.list = LinesList("Commands", _describe, "No command matches")
        self.list.opened.connect(self._run)
        self.setLayout(column(self.search, self.list, margin=8))
        self.setFixedSize(px(480), min(px(400), window.height() - 96))
        self.corner = window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 64))
        self._list()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, *ENTER_KEYS):
            self.list.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def _list(self) -> None:
        typed = folded(self.search.text())
        found = searched(self._entries, typed, lambda entry: entry[0].title)
        found.sort(key=lambda entry: not folded(entry[0].title).startswith(typed))
        self.list.source.show_records(found)
        self.list.select(lambda _: True)

    def _run(self, entry: Entry) -> None:
        self.close()
        entry[1].trigger()
