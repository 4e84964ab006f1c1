"""What the opened row can do in one click: attacks, checks, features and magic."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QRect, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.catalogue import action_named
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.ui.party.attack_set_up import AttackSetUp
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.party.roll_tile import RollTile
from stillpoint_desktop.ui.play.chips import Chips, feature_chips, spell_chips, weapon_chips
from stillpoint_desktop.ui.play.ticks import Ticks
from stillpoint_desktop.ui.theme.theme import look, px
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, discard, holder, row
from stillpoint_desktop.ui.widgets.painting import RIGHT, draw_line, painting
from stillpoint_desktop.ui.widgets.stand_ins import Sourced


class OpenedSeat(QWidget):
    """There is one, which the list lays over the opened row. It needs somebody at the table.

    How they attack is their own set-up, as on their sheet.
    """

    reshaped = Signal()

    def __init__(self, parent: QWidget, model: PartyModel) -> None:
        super().__init__(parent)
        self._model, self._shown = model, tuple[object, ...]()
        self._weapon_ids: list[str] = []
        self._attributes: list[str] = []
        self._weapons: list[RollTile] = []
        self._checks: list[RollTile] = []
        self._set_up = AttackSetUp(model.session, self._who)
        self._flow = Flow(self._set_up.target.widget, self._set_up.circumstances, gap=4)
        self._attacks, self._chips = holder(self._flow), Chips(model.session, self._who)
        self._ticks = Ticks(model.session, self._who)
        self._spells = Chips(model.session, self._who)
        self._urgent = RollTile(model.session, self._urgent_request)
        self._first = holder(row(self._urgent, STRETCH))
        self._box = column(
            self._first, self._attacks, self._ticks, self._chips, self._spells, gap=4
        )
        self.setLayout(self._box)

    @property
    def target(self) -> str:
        return str(self._set_up.target.value) if self._model.can_attack else ""

    @property
    def is_stale(self) -> bool:
        return self._basis() != self._shown

    def sourced(self) -> Iterator[Sourced]:
        rolls = (*self._weapons[: len(self._weapon_ids)], *self._checks)
        yield from (each.target for each in rolls)
        me = self._model.state.combatant(self._model.opened)
        yield from (rule for rule in me.usables().values() if rule.can_be_used)

    def refresh(self) -> None:
        model, who = self._model, self._who()
        if not self.is_stale:
            return
        self._shown, me = self._basis(), model.state.combatant(who.id)
        self._weapon_ids = []
        self._show_urgent(me)
        self._attacks.setVisible(model.can_attack)
        if model.can_attack:
            self._show_attacks(me)
        else:
            self._ticks.refresh()
        self._show_checks(me)
        self._chips.show_chips([*weapon_chips(me), *feature_chips(me, is_stacked=True)])
        self._spells.show_chips(list(spell_chips(model.session, who)) if me.magic_names() else ())
        for part in (self._first, self._attacks, self._chips, self._spells, self._ticks):
            part.updateGeometry()  # now, or the rows would be placed and painted twice

    def indent(self, margin: int) -> None:
        """A wide margin says what each line is for."""
        if margin != self._box.contentsMargins().left():
            self._box.setContentsMargins(margin, 0, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self._box.contentsMargins().left() - 8
        if room < px(48) or event.rect().left() > room:
            return
        titles = ("FIRST", "ATTACK", "CHECK", "CAST")
        lines = (self._first, self._attacks, self._chips, self._spells)
        with painting(self) as painter:
            for title, line in zip(titles, lines, strict=True):
                if line.isVisible():
                    box = QRect(0, line.y(), room, px(32))
                    draw_line(painter, box, title, "caption", "muted", RIGHT)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.reshaped.emit()
        return super().event(event)

    def _basis(self) -> tuple[object, ...]:
        model, who = self._model, self._who()
        return model.state, who, model.session.runner.all_set_up(who), look.marks_every_stand_in

    def _who(self) -> Who:
        return self._model.who(self._model.opened)

    def _show_urgent(self, me: AnyCombatant) -> None:
        self._first.setVisible(bool(me.urgent_action))
        if me.urgent_action:
            ctx = self._model.session.runner.context(self._who())
            title = action_named(ctx, me.urgent_action).label
            self._urgent.show_roll(title, title, leads=True)

    def _urgent_request(self) -> Request:
        return Request(self._who(), self._model.state.combatant(self._model.opened).urgent_action)

    def _show_attacks(self, me: AnyCombatant) -> None:
        session, attacks = self._model.session, me.attacks()
        self._weapon_ids = [each.id for each in attacks]
        while (nth := len(self._weapons)) < len(attacks):
            made = RollTile(session, partial(self._attack, nth), "swords")
            made.pressed.connect(partial(self._take_in_hand, nth))
            self._weapons.append(made)
            self._flow.addWidget(made)
            for each in (self._set_up.target.widget, self._set_up.circumstances):
                self._flow.removeWidget(each)
                self._flow.addWidget(each)
        self._set_up.refresh()
        in_hand = session.runner.set_up_of(self._who(), "attack").get("weapon")
        for tile, attack in zip_longest(self._weapons, attacks):
            tile.setVisible(attack is not None)
            if attack:
                leads = attack.id == in_hand
                name = "Attack" if leads else f"Attack with {attack.name}"
                note = attack.trouble or attack.damage_in_words
                tile.show_roll(attack.name, name, note, leads=leads)
        rolls = (tile.question for tile in self._weapons[: len(attacks)] if tile.question)
        self._ticks.show_ticks(tick for roll in rolls for tick in roll.ticks)

    def _show_checks(self, me: AnyCombatant) -> None:
        session, names = self._model.session, me.vocabulary.saves
        self._attributes = list(names)
        if len(names) != len(self._checks):
            requests = (partial(self._check, nth) for nth in range(len(names)))
            self._checks = [RollTile(session, each) for each in requests]
            self._box.removeWidget(self._chips)
            discard(self._chips)
            self._chips = Chips(session, self._who, *self._checks)
            self._box.insertWidget(self._box.indexOf(self._spells), self._chips)
            self._chips.show()
        for tile, name in zip(self._checks, names.values(), strict=True):
            tile.show_roll(name, f"{name} check")

    def _attack(self, nth: int) -> Request:
        return Request(self._who(), "attack", {"weapon": self._weapon_ids[nth]})

    def _check(self, nth: int) -> Request:
        return Request(self._who(), "check", {"attribute": self._attributes[nth]})

    def _take_in_hand(self, nth: int) -> None:
        """The crosshairs and the shortcut then use it."""
        if not self._weapons[nth].leads:
            self._model.session.runner.set_up(self._who(), "weapon", self._weapon_ids[nth])
