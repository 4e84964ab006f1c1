"""The editor's table of contents, in the chapters of the reference."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules.places import Address
from stillpoint_desktop.reference.guide import guide_for
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import accent_name, colour, font, metrics, px
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines, draw_row_plate
from stillpoint_desktop.ui.widgets.painting import (
    LEFT,
    SMOOTH,
    draw_line,
    draw_stand_in_mark,
    line_height,
    option_rect,
)
from stillpoint_desktop.ui.widgets.records import Index

_WRAPPED = LEFT.value | Qt.TextFlag.TextWordWrap.value


def chapters_of(game: AnyGame) -> dict[str, str]:
    """Each topic with its chapter, in order."""
    topics = game.rules_type.model_fields
    listed = {key: title for title, keys in guide_for(game.id).topics.items() for key in keys}
    return {key: listed.get(key, "More rules") for key in (*listed, *topics) if key in topics}


class Contents(LinesList[Address]):
    """A topic `is_indented`, and takes one line. Its `below` is in its tooltip, and as a mark."""

    def __init__(self, describe: Callable[[Address], TwoLines]) -> None:
        super().__init__("Topics", describe, "Nothing matches")
        self.setUniformItemSizes(False)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setItemDelegate(_Delegate(self))


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: Contents) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        lines = self._view.source.lines(index.row())
        if lines.is_heading:
            return QSize(0, line_height("heading") + 16)
        room = _words_in(QRect(0, 0, self._view.viewport().width(), 0))
        title = metrics(_role(lines)).boundingRect(room, _WRAPPED, lines.title[:120]).height()
        return QSize(0, max(32, title + 12 + line_height("small") * (not lines.is_indented)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lines, box = self._view.source.lines(index.row()), option_rect(option)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if lines.is_heading:
            draw_line(
                painter, box.adjusted(8, 12, 0, 0), lines.title, "heading", accent_name(self._view)
            )
        else:
            draw_row_plate(painter, box, option)
            self._draw_topic(painter, box, lines)
        painter.restore()

    def _draw_topic(self, painter: QPainter, box: QRect, lines: TwoLines) -> None:
        words = _words_in(box).adjusted(0, 6, 0, -6)
        if not lines.is_indented:
            below = words.adjusted(0, words.height() - line_height("small"), 0, 0)
            draw_line(painter, below, lines.below, "small", "muted")
            words.setBottom(below.top())
        painter.setFont(font(_role(lines)))
        painter.setPen(colour("text"))
        painter.drawText(words, _WRAPPED, lines.title[:120])
        end = QRect(box.right() - px(22), box.center().y() - px(7), px(16), px(16))
        if lines.icon:
            icon(lines.icon, lines.colour).paint(painter, end)
        elif lines.is_indented and lines.below:
            draw_stand_in_mark(painter, QRectF(end).center())


def _words_in(box: QRect) -> QRect:
    return box.adjusted(8, 0, -px(24), 0)


def _role(lines: TwoLines) -> str:
    return "body" if lines.is_indented else "strong"
