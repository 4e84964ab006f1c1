"""The steps of creation, as a table of contents."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    SMOOTH,
    draw_line,
    draw_plate,
    line_height,
    option_has,
    option_rect,
)
from stillpoint_desktop.ui.widgets.records import Index

_ROW, _BEAD = 48, 24


class _StepDelegate(QStyledItemDelegate):
    """Numbered beads on a thread. Where the list is narrow, they are all that shows."""

    def __init__(self, view: "Contents") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lines, box = self._view.source.lines(index.row()), option_rect(option)
        is_open = option_has(option, QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if is_open or option_has(option, QStyle.StateFlag.State_MouseOver):
            draw_plate(painter, box, colour("raised", 1 if is_open else 0.5))
        if option_has(option, QStyle.StateFlag.State_HasFocus):
            draw_plate(painter, box, None, colour("edge"))
        bead = QRect(box.left() + px(9), box.center().y() - px(11), px(_BEAD), px(_BEAD))
        self._draw_bead(painter, box, bead, index.row())
        words = box.adjusted(px(_BEAD + 18), px(6), -4, -px(6))
        if words.width() > px(_ROW):
            top = words.adjusted(0, 0, 0, -line_height("small") * bool(lines.below))
            draw_line(painter, top, lines.title, "strong", "muted" if lines.is_faded else "text")
            draw_line(painter, words.adjusted(0, top.height(), 0, 0), lines.below, "small", "muted")
        painter.restore()

    def _draw_bead(self, painter: QPainter, box: QRect, bead: QRect, position: int) -> None:
        steps, accent, thread = (
            self._view.source.records,
            accent_name(self._view),
            bead.center().x(),
        )
        if position:
            painter.fillRect(thread, box.top(), 1, bead.top() - box.top(), colour("edge"))
        if position < len(steps) - 1:
            painter.fillRect(
                thread, bead.bottom(), 1, box.bottom() - bead.bottom() + 1, colour("edge")
            )
        if steps[position].is_done:
            draw_plate(painter, bead, colour(accent), radius=bead.width() / 2)
            icon("check", "on_accent").paint(painter, bead.adjusted(px(5), px(5), -px(5), -px(5)))
        else:
            ring = colour("edge" if steps[position].waits_for else accent)
            draw_plate(painter, bead, None, ring, 1.4, bead.width() / 2)
            draw_line(painter, bead, str(position + 1), "caption", "text", CENTRE)


class Contents(LinesList[StepProgress]):
    def __init__(self, model: DraftModel) -> None:
        super().__init__("Steps", self._describe)
        self._draft = model
        self.setItemDelegate(_StepDelegate(self))

    def _describe(self, progress: StepProgress) -> TwoLines:
        step, model = progress.step, self._draft
        if progress.is_done and step.brief:
            return TwoLines(step.title, step.brief(model.progress.character, model.rules))
        return TwoLines(step.title, is_faded=bool(progress.waits_for))
