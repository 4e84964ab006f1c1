"""How everyone fights in a forecast. A game's package has its own as `tactics.TACTICS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from importlib import import_module
from random import Random
from typing import Any, Generic, cast

from pydantic import JsonValue

from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.play.combatant import Attack, CombatantT
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.games.play.state import AnyState

Plan = tuple[str, dict[str, JsonValue]]  # an action and its arguments

_FOR_EVERY_GAME = (
    "The party gangs up on the foe with the least {pool} left. Each foe picks a target at random.",
    "Everyone can reach everyone, hidden foes join in, and nobody flees.",
    "A feature that offers itself is taken, unless it takes over another’s harm.",
)


class Tactics(ABC, Generic[CombatantT]):
    """`pool` is the tracker that blows wear down, and `own_words` state the game's `plans`."""

    pool: str
    own_words: tuple[str, ...]

    def in_words(self, anyone: CombatantT) -> list[str]:
        first, *others = (line.format(pool=anyone.label_of(self.pool)) for line in _FOR_EVERY_GAME)
        return [first, *self.own_words, *others]

    def target_for(self, me: CombatantT, opposed: Sequence[CombatantT], rng: Random) -> CombatantT:
        if me.is_foe:
            return rng.choice(opposed)
        return min(opposed, key=lambda who: who.amount_of(self.pool))

    def takes(self, offered: Request) -> bool:
        return offered.action == "use" and "amount" not in offered.arguments

    @abstractmethod
    def plans(self, state: AnyState, me: CombatantT, target: CombatantT, /) -> Iterator[Plan]:
        """What to do with a turn, best first. The first that the rules allow is done."""


def middling(dice: str) -> float:
    """Halfway between the least and the most, which is enough to choose by."""
    return sum(bounds(dice)) / 2 if dice else 0


def promise_of(attack: Attack) -> float:
    return middling(attack.damage) * max(1, attack.target.value)


def tactics_of(game_id: str) -> Tactics[Any]:
    return cast(
        "Tactics[Any]", import_module(f"stillpoint_desktop.games.{game_id}.tactics").TACTICS
    )
