"""The small steady tag that says where a rule comes from."""

from PySide6.QtCore import QPoint, QPointF, QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from stillpoint_desktop.rules.sources import SOURCE_MEANINGS, SOURCE_NAMES, Source
from stillpoint_desktop.ui.theme.theme import colour, px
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


class SourceTag(QLabel):
    def __init__(self, source: Source | None = None) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._source: Source | None = None
        self.show_source(source)

    def show_source(self, source: Source | None) -> None:
        self._source = source
        self.setText(SOURCE_NAMES[source] if source else "")
        self.setToolTip(tip(SOURCE_MEANINGS[source]) if source else "")
        if source is None or self.parentWidget():
            self.setHidden(source is None)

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
