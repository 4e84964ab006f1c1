"""The round, whose turn it is, and the next attack."""

from functools import partial

from stillpoint_desktop.games.play.roster import Card
from stillpoint_desktop.games.table import encounter
from stillpoint_desktop.games.table.sitting import AnySitting
from stillpoint_desktop.games.table.table import Aim
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.ui.sheet.roll_button import RollButton
from stillpoint_desktop.ui.table.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import Grid, card, column, holder, row
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text, tip


def _attack(sitting: AnySitting, ask: Asker, aim: Aim) -> None:
    sitting.table.attack(sitting, ask, aim)


def _named(seat: Card) -> str:
    return seat.name + " (hidden)" * seat.is_hidden


class FightBar(PartyPanel):
    """The attacker follows the turn, and each attacker's weapon and target are remembered."""

    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self._turn: tuple[object, ...] = ()
        self._aims: dict[str, Aim] = {}
        self.heading, self.order = ElidedLabel(role="heading"), ElidedLabel(role="small")
        self.omen = label(role="small", tone="accent", wrap=True)
        self.end = button("End the fight", self.end_fight, kind="quiet")
        self.next = button("Next turn", self.next_turn, kind="primary")
        self.next.setToolTip(tip("Ctrl+Enter"))
        self.attacker, self.weapon = ChoiceField("Attacker"), ChoiceField("Weapon")
        self.target, self.edge = ChoiceField("Target"), ChoiceField("Circumstances")
        self.attacker.chosen.connect(self._show_aim)
        for field in (self.weapon, self.target, self.edge):
            field.chosen.connect(self._remember)
        self.roll = RollButton("Attack", self.attack)
        who, how = row(self.attacker, self.weapon, gap=4), row(self.edge, self.roll, gap=4)
        self.aiming = Grid(372, [holder(who), holder(row(self.target, how, gap=4))], gap=4)
        words = column(self.heading, self.order, gap=0)
        self.omen.setContentsMargins(4, 0, 0, 0)
        top = row(words, self.end, self.next, grows=words)
        top.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(card(top, self.omen, self.aiming, gap=4, margin=6)))

    def next_turn(self) -> None:
        self.model.perform(self.next.text(), encounter.next_turn)

    def end_fight(self) -> None:
        self.model.perform("End the fight", encounter.end_fight)

    def attack(self, target: str = "") -> None:
        if target:
            self.target.show_choice(target)
        if self.attacker.choice() and self.target.choice():
            aim = self._aims[self.attacker.choice()] = self._aim()
            self.edge.show_choice("")
            title = f"{self.attacker.currentText()} attacks"
            self.model.perform(title, _attack, aim=aim)
        else:
            self.model.session.complain("An attack needs a target other than the attacker.")
            self._show_aim()

    def refresh(self) -> None:
        party, cards = self.model.sitting.party, self.model.cards
        now, present = party.encounter, [c for c in cards.values() if not c.trouble]
        self._show_turn()
        self.edge.set_choices(self.model.sitting.table.edges.items())
        self.attacker.set_choices((each.id, _named(each)) for each in present)
        turn = (party.id, now.round, now.acting)
        if turn != self._turn and now.acting in cards:
            self.attacker.show_choice(now.acting)
            announce(self, self.heading.text())
        self._turn = turn
        self.aiming.setVisible(self.can_aim())
        self._show_aim()

    def can_aim(self) -> bool:
        party = self.model.sitting.party
        return bool(party.encounter.round) or any(seat.is_foe for seat in party.seats)

    def _show_turn(self) -> None:
        now, cards = self.model.sitting.party.encounter, self.model.cards
        acting = cards.get(now.acting)
        whose = f" · {_named(acting)}" + " interrupts" * bool(now.interrupter) if acting else ""
        self.heading.setText(f"Round {now.round}{whose}" if now.round else "No fight")
        ids = [place.seat for place in encounter.order_of(self.model.sitting)]
        later = ids[ids.index(now.turn) + (not now.interrupter) :] if now.turn in ids else []
        table, actor = self.model.sitting.table, self.model.sitting.actor
        names = " › ".join(_named(cards[key]) for key in later if table.takes_turns(actor(key)))
        coming = f"Then {names}" if names else "Then a new round"
        waiting = "The foes are ready." if self.can_aim() else "Add foes, then start the fight."
        self.order.setText(coming if now.round else waiting)
        self.order.setToolTip(tip(self.order.text()))
        show_text(self.omen, now.omen)
        self.end.setVisible(bool(now.round))
        self.next.setText("Next turn" if now.round else "Start the fight")

    def _show_aim(self) -> None:
        attacker, sitting = self.model.cards.get(self.attacker.choice()), self.model.sitting
        others = [c for c in self.model.cards.values() if c is not attacker and not c.trouble]
        self.roll.setEnabled(bool(attacker and others))
        if not attacker or not others or attacker.trouble:
            self.target.set_choices(())
            return
        others.sort(key=lambda c: (c.is_foe == attacker.is_foe, c.is_out, c.is_hidden))
        weapons = sitting.table.weapons(sitting.actor(attacker.id))
        last = self._aims.get(attacker.id, Aim(attacker.id, ""))
        self.weapon.set_choices((str(place), name) for place, name in enumerate(weapons))
        self.weapon.show_choice(str(last.weapon if last.weapon < len(weapons) else 0))
        self.target.set_choices((each.id, f"→ {_named(each)}") for each in others)
        standing = [each.id for each in others if not each.is_out]
        self.target.show_choice(last.target if last.target in standing else others[0].id)
        self._preview()

    def _remember(self) -> None:
        self._aims[self.attacker.choice()] = self._aim()
        self._preview()

    def _preview(self) -> None:
        self.roll.preview(self.model.deed(partial(_attack, aim=self._aim())))

    def _aim(self) -> Aim:
        weapon = int(self.weapon.choice() or 0)
        return Aim(self.attacker.choice(), self.target.choice(), weapon, self.edge.choice())
