"""The log, with search. The newest action is first, and each starts with its headline."""

from datetime import date
from itertools import islice

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.library.log import Log, Record
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.ui.tray.result import headline_first
from stillpoint_desktop.ui.widgets.dice import faces_in_words
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.text import isolated

Line = tuple[Record, Event]

_MARKS = {"good": ("check", "success"), "bad": ("x", "wounds")}
_PAGE = 40


class LogView(QWidget):
    """It lists a page of lines, and another whenever it is scrolled to the end."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self._most = _PAGE
        self.search = search_field("Search the log")
        self.search.textChanged.connect(self.refresh)
        self.list = LinesList("Log", self._describe, "Rolls and changes are logged here")
        self.list.setMinimumHeight(120)
        self.list.verticalScrollBar().valueChanged.connect(self._on_scroll)
        self.setLayout(column(self.search, self.list, gap=4))

    def refresh(self) -> None:
        self._list(_PAGE)

    def _list(self, most: int) -> None:
        records = self._log.newest(self.search.text())
        lines = ((record, event) for record in records for event in headline_first(record.events))
        self._most = most
        self.list.source.show_records(list(islice(lines, most)))
        self.list.clearSelection()

    def _on_scroll(self, position: int) -> None:
        bar = self.list.verticalScrollBar()
        if position == bar.maximum() > 0 and len(self.list.source.records) == self._most:
            self._list(self._most + _PAGE)
            bar.setValue(position)

    def _describe(self, line: Line) -> TwoLines:
        record, event = line
        is_undone = self._log.is_undone(record.step)
        when = f"{record.at:%H:%M}" if record.at.date() == date.today() else f"{record.at:%d %b}"
        faces = faces_in_words(event.roll) if event.roll else ""
        below = ["Undone" * is_undone, "Private" * event.private, when, isolated(event.who)]
        below += [event.against * (event.against not in event.text) if event.against else faces]
        below += [event.detail]
        icon, colour = _MARKS.get(event.tone, ("dices" if event.roll else "pencil", "muted"))
        return TwoLines(
            event.text,
            " · ".join(filter(None, below)),
            "undo-2" if is_undone else icon,
            "edge" if is_undone else colour,
            is_faded=is_undone,
        )
