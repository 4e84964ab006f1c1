"""One line of the table: a member or a foe, with vitals that are edited in place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from stillpoint_desktop.games.play.roster import Card, Vital
from stillpoint_desktop.games.table import moves
from stillpoint_desktop.ui.table.gauges import draw_gauge
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.table.seat_menu import fill_seat_menu
from stillpoint_desktop.ui.table.view import TableView, fill_on_show
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.painting import (
    draw_line,
    draw_plate,
    line_height,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, restyle, tip
from stillpoint_desktop.ui.widgets.trackers import AmountField, Shape


class VitalCell(QWidget):
    """`changed` carries the amount gained, or lost if negative."""

    changed = Signal(int)

    def __init__(self, shape: Shape, colour_name: str) -> None:
        super().__init__()
        self._shape, self._colour = shape, colour_name
        self._vital: Vital | None = None
        self.amount, self._most = AmountField("", "figure"), label(role="small")
        self.amount.changed.connect(self.changed)
        self.less = button("Lower", lambda: self.changed.emit(-1), kind="icon", icon="minus")
        self.more = button("Raise", lambda: self.changed.emit(1), kind="icon", icon="plus")
        line = row(self.less, STRETCH, self.amount, self._most, STRETCH, self.more, gap=0)
        line.setContentsMargins(0, 0, 0, 10)
        self.setLayout(line)

    def show_vital(self, who: str, vital: Vital) -> None:
        self._vital = vital
        self.amount.show_value(vital.value)
        self._most.setText(f"/ {vital.most}")
        name = f"{who}’s {vital.label}"
        self.amount.setAccessibleName(name)
        for verb, control in (("Lower", self.less), ("Raise", self.more)):
            control.setAccessibleName(f"{verb} {name}")
            control.setToolTip(tip(f"{verb} {name}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._vital:
            height, title = line_height("caption"), self._vital.label.upper()
            line = QRectF(10, self.height() - height, self.width() - 20, height)
            width = min(text_width(title, "caption") + 6, line.width() / 2)
            gauge = QRectF(line.left() + width, line.center().y() - px(3), 0, px(7))
            gauge.setRight(line.right())
            with painting(self) as painter:
                draw_line(painter, line, title, "caption", self._colour)
                draw_gauge(painter, gauge, self._vital, self._shape, self._colour)


class SeatRow(QFrame):
    """It stays with one seat, so that a half-typed amount never lands on someone else."""

    def __init__(
        self, model: PartyModel, view: TableView, card: Card, attack: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._model, self._card = model, card
        self._shown: tuple[object, ...] = ()
        self._is_acting = False
        self.count = label(role="strong", tone="accent")
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name, self.below = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self.cells = {key: VitalCell(*view.meters[key]) for key in model.sitting.table.vitals}
        for key, cell in self.cells.items():
            cell.changed.connect(partial(self._change, key))
            policy = cell.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # so that foes line up under members
            cell.setSizePolicy(policy)
        defence = card.numbers[0].label if card.numbers else ""
        self.defence = NumberButton("strong", defence)
        self.aim = button("Attack", lambda: attack(card.id), kind="icon", icon="crosshair")
        self.more = button("More", kind="icon", icon="ellipsis")
        fill = partial(fill_seat_menu, model=model, view=view, seat_id=card.id)
        self.more.setMenu(fill_on_show(QMenu(self), fill))
        words = holder(column(STRETCH, self.name, self.below, STRETCH, gap=0))
        self._grid = Grid(132, [words, *self.cells.values()], gap=2)
        self._end = holder(row(STRETCH, self.defence, self.aim, self.more, gap=0))
        line = row(self.count, self._grid, self._end, gap=2, grows=self._grid)
        line.setContentsMargins(8, 1, 4, 3)
        self.setLayout(line)
        self._fit_to_text()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.layout():
            self._fit_to_text()

    def _fit_to_text(self) -> None:
        """The ends have one width in every row, so that the vitals form columns."""
        self.count.setFixedWidth(px(36))
        self._end.setFixedWidth(px(152))

    def show_card(self, card: Card, count: str | None, *, is_acting: bool, can_aim: bool) -> None:
        """`count` is None outside a fight."""
        shown = (card, count, is_acting, can_aim)
        if shown == self._shown:
            return
        self._shown, self._card, self._is_acting = shown, card, is_acting
        self.count.setVisible(count is not None)
        self.count.setText(count or "–")
        self._show_words(card)
        vitals = {vital.key: vital for vital in card.vitals}
        for key, cell in self.cells.items():
            cell.setVisible(key in vitals)
            if key in vitals:
                cell.show_vital(card.name, vitals[key])
        self.defence.setVisible(bool(card.numbers))
        if card.numbers:
            self.defence.show_number(card.numbers[0])
        self.aim.setVisible(can_aim and not card.trouble)
        for control, name in ((self.aim, "Attack"), (self.more, "More for")):
            control.setAccessibleName(f"{name} {card.name}")
            control.setToolTip(tip(control.accessibleName()))
        self.setAccessibleName(card.name)
        self.setAccessibleDescription("Acting now. " * is_acting + card.in_words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            accent = accent_name(self)
            draw_plate(painter, self.rect(), colour("card"), colour("line"))
            if self._is_acting:
                draw_plate(painter, self.rect(), colour(accent, 0.1), colour(accent), 2)

    def _show_words(self, card: Card) -> None:
        marks = ["Hidden"] * card.is_hidden + list(card.states)
        self.name.setText(card.name)
        restyle(self.name, "tone", "muted" if card.is_out or card.trouble else "")
        self.below.setText(card.trouble or " · ".join(marks) or card.summary)
        tone = "bad" if card.trouble or card.states else "hush" if card.is_hidden else ""
        restyle(self.below, "tone", tone)
        for line in (self.name, self.below):
            line.setToolTip(tip(f"{card.name}\n{card.summary}\n{card.in_words}"))

    def _change(self, key: str, change: int) -> None:
        name = self.cells[key].amount.accessibleName()
        title = f"{'Raise' if change > 0 else 'Lower'} {name}"
        self._model.perform(
            title, moves.change_vital, seat_id=self._card.id, key=key, change=change
        )
