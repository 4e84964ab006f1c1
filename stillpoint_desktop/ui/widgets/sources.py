"""Which sources are shown, and the small tag that names one.

A card or heading has one mark (`stand_ins.py`). What is under it has its own only on request.
"""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.sources import SOURCE_MEANINGS, SOURCE_NAMES, Source, marked, unmarked
from stillpoint_desktop.ui.theme.theme import colour, look, px
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    draw_line,
    draw_plate,
    draw_stand_in_mark,
    line_height,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.text import tip

_COLOURS: dict[Source, str] = {"stand-in": "hush", "house": "success"}


def has_own_mark(number: Explained | None) -> bool:
    return look.marks_every_stand_in and number is not None and number.has_stand_in


def quietly_marked(text: str, source: Source | None) -> str:
    """For words on a card that has its mark."""
    return marked(text, source) if look.marks_every_stand_in else text


def quiet(text: str) -> str:
    """The same, for words that come with their marks."""
    return text if look.marks_every_stand_in else unmarked(text)


def usual_source(sources: Iterable[Source]) -> Source:
    """The commonest in a list, which its heading names once."""
    counts = Counter(sources)
    return max(SOURCE_NAMES, key=lambda source: counts[source])


def is_understood(source: Source | None, usual: Source | None) -> bool:
    """Whether it goes without a tag."""
    return source == usual and not (source == "stand-in" and look.marks_every_stand_in)


class SourceTag(QLabel):
    """It is hidden for the `usual` source. With None for that, it names any."""

    def __init__(self, source: Source | None = None, usual: Source | None = "book") -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._source: Source | None = None
        self.show_source(source, usual)

    def show_source(self, source: Source | None, usual: Source | None = "book") -> None:
        self._given = source, usual
        source = self._source = None if is_understood(source, usual) else source
        self.setText(SOURCE_NAMES[source] if source else "")
        self.setToolTip(tip(SOURCE_MEANINGS[source]) if source else "")
        if source is None or self.parentWidget():
            self.setHidden(source is None)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._given == ("stand-in", "stand-in"):
            self.show_source(*self._given)

    def sizeHint(self) -> QSize:
        return _tag_size(self._source) if self._source else QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._source:
            with painting(self) as painter:
                draw_source_tag(painter, self.rect(), self._source)


def draw_source_tag(painter: QPainter, room: QRect, source: Source) -> None:
    """At the left of `room`."""
    name, size = _COLOURS.get(source, "muted"), _tag_size(source)
    box = QRect(QPoint(room.left(), room.top() + (room.height() - size.height()) // 2), size)
    draw_plate(painter, box, colour(name, 0.1), radius=size.height() / 2)
    words = box.adjusted(_mark_width(source), 0, 0, 0)
    draw_line(painter, words, SOURCE_NAMES[source], "caption", name, CENTRE)
    if _mark_width(source):
        draw_stand_in_mark(painter, QPointF(box.left() + px(10), box.top() + size.height() / 2))


def _tag_size(source: Source) -> QSize:
    width = text_width(SOURCE_NAMES[source], "caption") + px(12) + _mark_width(source)
    return QSize(width, line_height("caption") + px(4))


def _mark_width(source: Source) -> int:
    return px(12) if source == "stand-in" else 0
