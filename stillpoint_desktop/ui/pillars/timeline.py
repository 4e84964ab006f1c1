"""A career drawn as a line, with a row for each year."""

from collections import Counter

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import counted, listed, number
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Year
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.scores import aging_in
from stillpoint_desktop.ui.theme.theme import colour, font, px
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.ornaments import draw_medallion
from stillpoint_desktop.ui.widgets.painting import (
    RIGHT,
    draw_line,
    draw_plate,
    line_height,
    option_has,
    option_rect,
)
from stillpoint_desktop.ui.widgets.records import Index

_ROW, _HEAD, _AGE, _SPINE, _ROLL, _PAY = 32, 36, 24, 44, 48, 68


@frozen
class YearLine:
    """`count` is the year of service, from 1. The first year in a track is headed by it."""

    count: int
    year: Year
    deaths_undone: int
    aging: str
    is_first: bool

    @property
    def roll(self) -> str:
        year = self.year
        if year.survival is None or year.target is None:
            return ""
        sign = ">" if year.survival > year.target else "≤"  # a typed year may have lived anyway
        return f"{number(year.survival)} {sign} {number(year.target)}"

    @property
    def story(self) -> str:
        year, undone = self.year, self.deaths_undone
        gains = (f"{gain} ×{n}" if n > 1 else gain for gain, n in Counter(year.gains).items())
        parts = [
            f"Stepped back from {counted(undone, 'death')}" if undone else "",
            f"Refused by {listed(year.refused_by)}" if year.refused_by else "",
            ", ".join(gains) if year.survived else "Died",
            self.aging,
        ]
        return " · ".join(filter(None, parts))

    @property
    def pay(self) -> str:
        if self.year.gm_pays:
            return f"{self.year.pay:,} + GM" if self.year.pay else "GM pays"
        return f"{self.year.pay:,} coin" if self.year.pay else ""


def _describe(line: YearLine) -> TwoLines:
    parts = (line.roll and f"Survival {line.roll}", line.story, line.pay)
    return TwoLines(f"Age {line.year.age}, {line.year.track.name}", ". ".join(filter(None, parts)))


class _YearDelegate(QStyledItemDelegate):
    def __init__(self, view: "TimelineView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.height_of(self._view.source.records[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, box = self._view.source.records[index.row()], option_rect(option)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option_has(option, QStyle.StateFlag.State_Selected):
            draw_plate(painter, box, colour("raised"))
        if option_has(option, QStyle.StateFlag.State_HasFocus):
            draw_plate(painter, box, None, colour("edge"))
        if line.is_first:
            self._draw_head(painter, box, line)
            box.setTop(box.top() + px(_HEAD))
        self._draw_spine(painter, box, line)
        self._draw_words(painter, box, line)
        painter.restore()

    def _draw_head(self, painter: QPainter, box: QRect, line: YearLine) -> None:
        track = line.year.track
        emblem = QRect(
            box.left() + px(_AGE + (_SPINE - _HEAD) / 2), box.top(), px(_HEAD), px(_HEAD)
        )
        draw_medallion(painter, emblem, track.entry, track.name[:1], "pillars")
        words = QRect(emblem.right() + px(8), box.top(), 0, px(_HEAD))
        words.setRight(box.right())
        draw_line(painter, words, track.name, "heading")

    def _draw_spine(self, painter: QPainter, box: QRect, line: YearLine) -> None:
        """A year is a bead, and a death a cross."""
        at = QPointF(box.left() + px(_AGE + _SPINE / 2), box.top() + px(_ROW) / 2)
        bottom = box.bottom() + 1 if line.count < len(self._view.source.records) else at.y()
        painter.setPen(QPen(colour("edge"), 1.5))
        painter.drawLine(QPointF(at.x(), box.top()), QPointF(at.x(), bottom))
        reach = px(5)
        if line.year.survived:
            painter.setPen(QPen(colour("pillars"), 1.5))
            painter.setBrush(colour("pillars"))
            painter.drawEllipse(at, px(3), px(3))
            return
        painter.setPen(QPen(colour("wounds"), 2.5))
        for slant in (QPointF(reach, reach), QPointF(reach, -reach)):
            painter.drawLine(at - slant, at + slant)

    def _draw_words(self, painter: QPainter, box: QRect, line: YearLine) -> None:
        def cell(left: int, width: int) -> QRect:
            return QRect(box.left() + px(left), box.top(), px(width), px(_ROW))

        year, tone = line.year, "text" if line.year.survived else "wounds"
        draw_line(painter, cell(0, _AGE), str(year.age), "strong", "muted", RIGHT)
        pay = QRect(box.right() - px(_PAY), box.top(), px(_PAY - 4), px(_ROW))
        roll = QRect(pay.left() - px(_ROLL), box.top(), px(_ROLL), px(_ROW))
        draw_line(painter, roll, line.roll, "small", "muted", RIGHT)
        draw_line(painter, pay, line.pay, "small", "muted", RIGHT)
        painter.setFont(font("prose"))
        painter.setPen(colour(tone))
        story = self._view.story_box().translated(box.topLeft())
        painter.drawText(story, Qt.TextFlag.TextWordWrap, line.story)


class TimelineView(LinesList[YearLine]):
    """As tall as its years. One that `fills` its pane scrolls to the latest instead."""

    def __init__(self, *, fills: bool = False) -> None:
        super().__init__("Career", _describe, "No years before play")
        self._fills = fills
        self.setItemDelegate(_YearDelegate(self))
        self.setUniformItemSizes(False)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        if not fills:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.verticalScrollBar().rangeChanged.connect(self._keep_latest_in_view)

    def show_career(self, character: PillarsCharacter, rules: PillarsRules) -> None:
        undone = [step.year for step in character.step_backs]
        tracks = [None, *(year.track for year in character.career)]
        lines = [
            YearLine(n, y, undone.count(n), aging_in(character, rules, y), y.track != tracks[n - 1])
            for n, y in enumerate(character.career, 1)
        ]
        if lines != self.source.records:
            self.source.show_records(lines)
            self.scheduleDelayedItemsLayout()
            self.updateGeometry()

    def story_box(self) -> QRect:
        left = px(_AGE + _SPINE)
        width = max(px(80), self.viewport().width() - left - px(_ROLL + _PAY))
        return QRect(left, (px(_ROW) - line_height("prose")) // 2, width, 10_000)

    def height_of(self, line: YearLine) -> int:
        box = self.story_box()
        words = QFontMetrics(font("prose")).boundingRect(box, Qt.TextFlag.TextWordWrap, line.story)
        return max(px(_ROW), words.height() + 2 * box.top()) + px(_HEAD) * line.is_first

    def sizeHint(self) -> QSize:
        height = 0 if self._fills else sum(map(self.height_of, self.source.records))
        return QSize(200, (height or px(48)) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def _keep_latest_in_view(self, _least: int, most: int) -> None:
        if self.current_record() is None:
            self.verticalScrollBar().setValue(most)
