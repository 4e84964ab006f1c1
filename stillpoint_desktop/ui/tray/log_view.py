"""The log, newest first, with search."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.library.log import Log, Record
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.ui.widgets.controls import search_field
from stillpoint_desktop.ui.widgets.dice import faces_in_words
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines

Line = tuple[Record, Event, str]  # the last is what a search looks through

_MARKS = {"good": ("check", "success"), "bad": ("x", "wounds")}
_PAGE = 200


class LogView(QWidget):
    """It lists a page of lines, and another whenever it is scrolled to the end."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self._lines: list[Line] = []
        self._most = _PAGE
        self.search = search_field("Search the log")
        self.search.textChanged.connect(lambda: self._list(_PAGE))
        self.list = LinesList("Log", self._describe, "Rolls and changes are logged here")
        self.list.setMinimumHeight(120)
        self.list.verticalScrollBar().valueChanged.connect(self._on_scroll)
        self.setLayout(column(self.search, self.list, gap=4))

    def load(self) -> None:
        self._lines = [line for record in self._log.records for line in _lines_of(record)]
        self._list(_PAGE)

    def add(self, record: Record) -> None:
        self._lines += _lines_of(record)
        self._list(self._most)

    def _list(self, most: int) -> None:
        found: Iterator[Line] = reversed(self._lines)
        for word in self.search.text().casefold().split():
            found = filter(_has(word), found)
        self._most = most
        self.list.source.show_records(list(islice(found, most)))
        self.list.clearSelection()

    def _on_scroll(self, position: int) -> None:
        bar = self.list.verticalScrollBar()
        if position == bar.maximum() > 0 and len(self.list.source.records) == self._most:
            self._list(self._most + _PAGE)
            bar.setValue(position)

    def _describe(self, line: Line) -> TwoLines:
        record, event, _ = line
        is_undone = self._log.is_undone(record.step)
        when = f"{record.at:%H:%M}" if record.at.date() == date.today() else f"{record.at:%d %b}"
        faces = faces_in_words(event.roll) if event.roll else ""
        below = ["Undone" * is_undone, "Private" * event.private, when, event.who]
        below += [event.against or faces, event.detail]
        icon, colour = _MARKS.get(event.tone, ("dices" if event.roll else "pencil", "muted"))
        return TwoLines(
            event.text,
            " · ".join(filter(None, below)),
            "undo-2" if is_undone else icon,
            "edge" if is_undone else colour,
            is_faded=is_undone,
        )


def _lines_of(record: Record) -> list[Line]:
    return [(record, e, f"{e.who} {e.text} {e.detail}".casefold()) for e in record.events]


def _has(word: str) -> Callable[[Line], bool]:
    return lambda line: word in line[2]
