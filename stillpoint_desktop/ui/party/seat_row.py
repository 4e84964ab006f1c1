"""One line of the party’s page: a member or a foe, with vitals that are edited in place."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.base.wording import percent
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.roster import Card, Vital
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.ui.party.fight import FightBar
from stillpoint_desktop.ui.party.gauges import draw_gauge
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.party.seat_menu import fill_seat_menu, read_about
from stillpoint_desktop.ui.play.chips import (
    Chips,
    condition_chips,
    feature_chips,
    fill_condition_menu,
    spell_chips,
)
from stillpoint_desktop.ui.play.menus import Dialogs, menu_filled_on_show
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.painting import (
    draw_line,
    line_height,
    painting,
    stamp_plate,
    text_width,
)
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, restyle, tip
from stillpoint_desktop.ui.widgets.trackers import AmountField


class VitalCell(QWidget):
    """`changed` carries the amount gained, or lost if negative: a number or dice."""

    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._who = ""
        self._vital: Vital | None = None
        self.amount, self._most = AmountField("", "figure"), label(role="small")
        self.amount.changed.connect(self.changed)
        self.less = button("Lower", lambda: self.changed.emit(-1), kind="icon", icon="minus")
        self.more = button("Raise", lambda: self.changed.emit(1), kind="icon", icon="plus")
        line = row(self.less, STRETCH, self.amount, self._most, STRETCH, self.more, gap=0)
        line.setContentsMargins(0, 0, 0, 10)
        self.setLayout(line)

    def show_vital(self, who: str, vital: Vital) -> None:
        if (who, vital) == (self._who, self._vital):
            return
        self._who, self._vital = who, vital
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
                draw_line(painter, line, title, "caption", self._vital.colour)
                draw_gauge(painter, gauge, self._vital)


class SeatRow(QFrame):
    """It stays with one seat, so that a half-typed amount never lands on someone else."""

    def __init__(self, model: PartyModel, card: Card, fight: FightBar, dialogs: Dialogs) -> None:
        super().__init__()
        self._model, self._card, self._fight = model, card, fight
        self._shown: tuple[object, ...] = ()
        self._is_acting = False
        self.count = label(role="strong", tone="accent")
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name, self.below = ElidedLabel(role="strong"), ElidedLabel(role="small")
        sheet_type: type[Character] = model.state.game.character_type
        self.cells = {key: VitalCell() for key in trackers_of(sheet_type, "vital")}
        for key, cell in self.cells.items():
            cell.changed.connect(partial(self._change, key))
            policy = cell.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # so that foes line up under members
            cell.setSizePolicy(policy)
        defence = card.numbers[0].label if card.numbers else ""
        self.defence = NumberButton("strong", defence)
        self.aim = button("Attack", lambda: fight.attack(card.id), kind="icon", icon="crosshair")
        self.more = button("More", kind="icon", icon="ellipsis")
        fill = partial(fill_seat_menu, model=model, seat_id=card.id, dialogs=dialogs)
        self.more.setMenu(menu_filled_on_show(self, fill))
        who = partial(model.who, card.id)
        self.chips = Chips(model.session, who)
        self.add = button("Add a condition", kind="icon", icon="condition-plus")
        self.add.setMenu(
            menu_filled_on_show(self, lambda menu: fill_condition_menu(menu, model.session, who()))
        )
        names = column(STRETCH, self.name, self.below, STRETCH, gap=0)
        words = holder(row(names, self.add, gap=0, grows=names))
        self._grid = Grid(132, [words, *self.cells.values()], gap=2)
        self._end = holder(row(STRETCH, self.defence, self.aim, self.more, gap=0))
        line = row(self.count, self._grid, self._end, gap=2, grows=self._grid)
        self._box = column(line, self.chips, gap=0)
        self.setLayout(self._box)
        self._fit_to_text()

    def enterEvent(self, event: QEnterEvent) -> None:
        """The crosshair's odds are worked out only for the row under the pointer."""
        self._show_odds()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._card.trouble:
            read_about(self, self._model, self._card.id)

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
        who = self._model.state.find(card.id)
        shown = (card, count, is_acting, can_aim, who and who.sheet)
        if self.underMouse():
            self._show_odds()
        if shown == self._shown:
            return
        if is_acting != self._is_acting:
            self.update()
        self._shown, self._card, self._is_acting = shown, card, is_acting
        self.count.setVisible(count is not None)
        self.count.setText(count or "–")
        self._show_words(card, who.state_words() if who else [])
        # Someone with a sheet has their features there, until it is their turn.
        features = feature_chips(who) if who and (is_acting or card.has_stat_block) else ()
        casts = who and is_acting and who.magic_names()
        spells = spell_chips(self._model.session, self._model.who(card.id)) if casts else ()
        self.chips.show_chips([*condition_chips(who), *features, *spells] if who else [])
        self._box.setContentsMargins(8, 1, 4, 3 if self.chips.isHidden() else 0)
        self.add.setVisible(who is not None)
        self.add.setAccessibleName(f"Add a condition to {card.name}")
        vitals = {vital.key: vital for vital in card.vitals}
        for key, cell in self.cells.items():
            cell.setVisible(key in vitals)
            if key in vitals:
                cell.show_vital(card.name, vitals[key])
        self.defence.setVisible(bool(card.numbers))
        if card.numbers:
            self.defence.show_number(card.numbers[0])
        self.aim.setVisible(can_aim and not card.trouble)
        self.aim.setAccessibleName(f"Attack {card.name}")
        self.more.setAccessibleName(f"More for {card.name}")
        self.more.setToolTip(tip(self.more.accessibleName()))
        self.setAccessibleName(card.name)
        self.setAccessibleDescription(
            "Acting now. " * is_acting + card.in_words + f". {card.growth}" * bool(card.growth)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            accent = accent_name(self)
            stamp_plate(painter, self.rect(), colour("card"), colour("line"))
            if self._is_acting:
                stamp_plate(painter, self.rect(), colour(accent, 0.1), colour(accent), 2)

    def _show_words(self, card: Card, states: list[str]) -> None:
        marks = ["Hidden"] * card.is_hidden + states + [card.growth] * bool(card.growth)
        self.name.setText(card.name)
        restyle(self.name, "tone", "muted" if card.is_out or card.trouble else "")
        self.below.setText(card.trouble or " · ".join(marks) or card.summary)
        tone = "bad" if card.trouble or states else "hush" if card.is_hidden else ""
        restyle(self.below, "tone", tone or "good" * bool(card.growth))
        for line in (self.name, self.below):
            line.setToolTip(tip(f"{card.name}\n{card.summary}\n{card.in_words}"))

    def _show_odds(self) -> None:
        roll = self._model.session.runner.preview(self._fight.request(self._card.id))
        words = self.aim.accessibleName()
        if roll and roll.target and roll.chance is not None:
            words = f"{roll.label}: {roll.target.text} ({percent(roll.chance)})"
        self.aim.setToolTip(tip(words))

    def _change(self, key: str, change: int | str) -> None:
        self._model.perform("track", self._card.id, tracker=key, change=change)
