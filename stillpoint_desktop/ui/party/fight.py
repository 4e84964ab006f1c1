"""The round, whose turn it is, and the next attack."""

from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.games.play.roster import Card
from stillpoint_desktop.ui.party.attack_set_up import AttackSetUp
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.play.ticks import Ticks
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import Grid, card, column, holder, row
from stillpoint_desktop.ui.widgets.shortcuts import shortcut_label
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text, tip


def _named(seat: Card) -> str:
    return seat.name + " (hidden)" * seat.is_hidden


class FightBar(PartyPanel):
    """The attacker follows the turn. How they attack is their own set-up, as on their sheet."""

    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self._turn: tuple[object, ...] = ()
        self._attack_shown: tuple[object, ...] = ()
        self._set_up: AttackSetUp | None = None
        self._estimate = ""
        self.heading, self.order = ElidedLabel(role="heading"), ElidedLabel(role="small")
        self.omen = label(role="small", tone="accent", wrap=True)
        self.end = button("End the fight", lambda: model.perform("end-fight"), kind="quiet")
        self.break_off = button("Break off", lambda: model.perform("break-off"), kind="quiet")
        self.break_off.setToolTip(tip("End the fight, and keep the surviving foes at the table"))
        self.next = button("Next turn", self.next_turn, kind="primary")
        self.next.setToolTip(tip(shortcut_label("Ctrl+Return")))
        self.attacker = ChoiceField("Attacker")
        self.attacker.chosen.connect(self._show_attack)
        self.roll = RollButton(model.session, "Attack", self.request)
        self._who, self._how = row(self.attacker, gap=4), row(self.roll, gap=4)
        self.aiming = Grid(372, [holder(self._who), holder(self._how)], gap=4)
        self._ticks = Ticks(model.session, lambda: self.request().who)
        self._judging = holder(column(self._ticks))
        words = column(self.heading, self.order, gap=0)
        self.omen.setContentsMargins(4, 0, 0, 0)
        top = row(words, self.break_off, self.end, self.next, grows=words)
        top.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(card(top, self.omen, self.aiming, self._judging, gap=4, margin=6)))
        model.session.runner_changed.connect(self._follow_set_up)

    def next_turn(self) -> None:
        self.model.perform("next-turn" if self.model.state.encounter.round else "start-fight")

    def request(self, target: str = "") -> Request:
        attacker = self.model.who(self.attacker.choice())
        return Request(attacker, "attack", {"target": target} if target else {})

    def attack(self, target: str = "") -> None:
        session, request = self.model.session, self.request(target)
        if target == request.who.id:
            session.complain("An attack needs a target other than the attacker.")
            return
        if target:
            session.runner.set_up(request.who, "target", target)
        session.perform(request)

    def show_estimate(self, words: str) -> None:
        """Before a fight, as the forecast itself may lie below the fold."""
        self._estimate = words
        if not self.model.state.encounter.round:
            self._show_turn()

    def can_attack(self) -> bool:
        state = self.model.state
        has_foes = any(seat.is_foe for seat in state.party.seats)
        return bool(state.combatants) and (has_foes or bool(state.encounter.round))

    def refresh(self) -> None:
        cards, now = self.model.cards, self.model.state.encounter
        present = {key: _named(each) for key, each in cards.items() if not each.trouble}
        self._show_turn()
        self.attacker.set_choices(present.items())
        turn = (self.model.party_id, now.round, now.acting)
        if turn != self._turn and now.acting in present:
            self.attacker.show_choice(now.acting)
            announce(self, self.heading.text())
        self._turn = turn
        self.aiming.setVisible(self.can_attack())
        self._judging.setVisible(self.can_attack())
        self._show_attack()

    def _show_turn(self) -> None:
        state, cards = self.model.state, self.model.cards
        now = state.encounter
        acting = cards.get(now.acting)
        whose = f" · {_named(acting)}" + " interrupts" * bool(now.interrupter) if acting else ""
        self.heading.setText(f"Round {now.round}{whose}" if now.round else "No fight")
        interrupted = state.find(now.turn) if now.interrupter else None
        later = (who for who in (interrupted, *state.still_to_act()) if who and who.takes_turns)
        names = " › ".join(_named(cards[who.id]) for who in later)
        coming = f"Then {names}" if names else "Then a new round"
        ready = "The foes are ready." if self.can_attack() else "Add foes, then start the fight."
        self.order.setText(coming if now.round else self._estimate or ready)
        self.order.setToolTip(tip(self.order.text()))
        show_text(self.omen, now.omen)
        self.end.setVisible(bool(now.round))
        has_survivors = any(each.is_foe and not each.is_out for each in cards.values())
        self.break_off.setVisible(bool(now.round) and has_survivors)
        self.next.setText("Next turn" if now.round else "Start the fight")

    def _follow_set_up(self) -> None:
        if self.isVisible():
            self._show_attack()

    def _show_attack(self) -> None:
        session, attacker = self.model.session, self.request().who
        shown = (self.model.state, attacker, session.runner.all_set_up(attacker))
        if shown == self._attack_shown or not self.can_attack():
            return
        self._attack_shown = shown
        if self._set_up is None:  # its controls can only be made once somebody is at the table
            self._set_up = AttackSetUp(session, lambda: self.request().who)
            self._who.addWidget(self._set_up.weapon.widget)
            self._how.insertWidget(0, self._set_up.target.widget, 1)
            self._how.insertWidget(1, self._set_up.circumstances)
        self._set_up.refresh()
        self.roll.refresh()
        self._ticks.show_ticks(self.roll.question.ticks if self.roll.question else ())
