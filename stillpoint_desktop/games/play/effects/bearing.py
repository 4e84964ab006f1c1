"""The effects that hold for someone just now, other than on numbers and rolls."""

from collections.abc import Sequence

from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.effects import PROTECTIONS, Does


def carriers_on(state: AnyState, who: AnyCombatant) -> Sequence[Carrier]:
    around = party_rules_of(state.party.game).circumstances(state, who)
    return [*who.carriers(), *around] if around else who.carriers()


def cause_of(state: AnyState, who: AnyCombatant, does: Does) -> str:
    """The name of what makes them act first, say, or "" if nothing does."""
    for carrier in carriers_on(state, who):
        if any(carrier.passive(does)):
            return carrier.rule.name
    return ""


def lessened(state: AnyState, who: AnyCombatant, kind: str, amount: int) -> tuple[int, str]:
    """The damage that gets through, and what stopped the rest. What soaks it up wears down."""
    notes = []
    for carrier in carriers_on(state, who):
        for key, effect in carrier.rule.effects_at("always").items():
            stopped = amount if effect.does == "block" else min(amount, effect.amount)
            if effect.does in PROTECTIONS and effect.on in ("", kind) and stopped > 0:
                amount -= stopped
                notes.append(f"{stopped} stopped by {carrier.rule.name}")
                if effect.does == "soak":
                    _wear_down(who, carrier, key, effect.amount - stopped)
    return amount, ", ".join(notes)


def _wear_down(who: AnyCombatant, carrier: Carrier, key: str, left: int) -> None:
    if row := carrier.condition:
        effects = dict(carrier.rule.effects)
        effects[key] = effects[key].but(amount=left)
        worn = row.with_effects(who.known_conditions, effects)
        who.sheet = who.sheet.with_condition(worn)


def sort_the_waiting(state: AnyState, *, reverse: bool = False) -> None:
    """Of those whose turn is yet to come, some are always first and some last."""
    places = state.places()
    is_plain = not any(carriers_on(state, who) for who in state.combatants)
    if is_plain and not reverse and not any(place.always_first for place in places):
        return
    ids, turn = [place.seat for place in places], state.encounter.turn
    start = ids.index(turn) + 1 if turn in ids else 0
    ranked = []
    for place in places[start:][:: -1 if reverse else 1]:
        who = state.find(place.seat)
        is_first = bool(who and cause_of(state, who, "act_first"))
        is_last = bool(who and not is_first and cause_of(state, who, "act_last"))
        marked = place if place.always_first == is_first else place.but(always_first=is_first)
        ranked.append((is_last - is_first, marked))
    waiting = (place for _, place in sorted(ranked, key=lambda each: each[0]))
    state.encounter = state.encounter.but(order=(*places[:start], *waiting))
