"""How a character or a foe fares, going by the worse of Fatigue and Body."""

from bisect import bisect_left
from dataclasses import replace
from typing import Literal, get_args

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.explained import Explained, Term

WoundState = Literal["Fit", "Hurt", "Gravely hurt", "Unconscious", "Dying", "Dead"]

_BEST_FIRST: tuple[WoundState, ...] = get_args(WoundState)
OUT_OF_ACTION = _BEST_FIRST[3:]


@frozen
class Health:
    fatigue: int
    fatigue_max: int
    body: int
    body_max: int
    alive: bool = True

    def less(self, fatigue: int, body: int = 0) -> "Health":
        return replace(self, fatigue=self.fatigue - fatigue, body=self.body - body)


def wound_state(rules: PillarsRules, health: Health) -> WoundState:
    if not health.alive:
        return "Dead"
    pools = ((health.fatigue, health.fatigue_max), (health.body, health.body_max))
    return max((_pool_state(rules, *pool) for pool in pools), key=_BEST_FIRST.index)


def wound_penalty(rules: PillarsRules, health: Health) -> Explained:
    state, wounds = wound_state(rules, health), rules.wounds
    field = "hurt_penalty" if state == "Hurt" else "grave_penalty"
    term = Term(state, getattr(wounds, field), wounds.source_of(field), "wounds")
    return Explained("Wound penalty", () if state == "Fit" else (term,), is_modifier=True)


def effect_of(rules: PillarsRules, health: Health) -> str:
    """What a wound state means, in a few words."""
    effects = {
        "Fit": "no penalty",
        "Unconscious": "cannot act",
        "Dying": "a death save each turn",
        "Dead": "beyond healing",
    }
    penalty = f"{signed(wound_penalty(rules, health).value)} to rolls"
    return effects.get(wound_state(rules, health), penalty)


def thresholds(rules: PillarsRules, most: int) -> dict[WoundState, int]:
    """The amount at which each state begins as a pool falls. Some pools skip a state."""
    lowest = -rules.wounds.dead_multiple * max(1, most)
    amounts = range(max(most, lowest), lowest - 1, -1)

    def rank(now: int) -> int:
        return _BEST_FIRST.index(_pool_state(rules, now, most))

    starts = (amounts[bisect_left(amounts, n, key=rank)] for n in range(len(_BEST_FIRST)))
    return {_pool_state(rules, now, most): now for now in starts}


def _pool_state(rules: PillarsRules, now: int, most: int) -> WoundState:
    wounds, most = rules.wounds, max(1, most)
    if now <= -wounds.dead_multiple * most:
        return "Dead"
    if now <= -wounds.dying_multiple * most:
        return "Dying"
    if now <= wounds.unconscious_at:
        return "Unconscious"
    if now <= wounds.grave_at:
        return "Gravely hurt"
    return "Hurt" if now * 100 <= most * wounds.hurt_percent else "Fit"
