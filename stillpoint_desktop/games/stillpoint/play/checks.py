"""A character's checks and saves, and what any of their rolls has in common."""

from collections.abc import Callable
from dataclasses import dataclass

from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.quick import pay_quick
from stillpoint_desktop.games.stillpoint.play.results import Played
from stillpoint_desktop.games.stillpoint.play.rolls import (
    TARGET,
    net_edge,
    quickening_roll,
    stirring,
)
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.games.stillpoint.values import derive_values, is_slowed
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained


@dataclass(frozen=True)
class Circumstances:
    """What bears on one roll. `difficulty` is an id, and counts in checks and saves only."""

    difficulty: str = ""
    advantages: int = 0
    disadvantages: int = 0
    quickens: bool = False

    @property
    def edge(self) -> int:
        return net_edge(self.advantages + self.quickens, self.disadvantages)


PLAIN = Circumstances()


def quickened(
    character: StillpointCharacter,
    rules: StillpointRules,
    ask: Asker,
    how: Circumstances,
    roll: Callable[[], tuple[Event, ...]],
) -> Played:
    """Pay for Quickening the roll, if that was asked, and then make it."""
    if not how.quickens:
        return Result(character, roll())
    if is_slowed(derive_values(character, rules)):
        reason = f"{character.title} is {rules.slowed.name}, and cannot {rules.quicken.name}."
        ask.insist(f"{character.id}.slowed", reason)
    paid = pay_quick(character, rules, ask, rules.quicken.cost, rules.quicken.name)
    return Result(paid.character, roll() + paid.events)


def make_check(
    character: StillpointCharacter,
    rules: StillpointRules,
    ask: Asker,
    attribute: str,
    how: Circumstances = PLAIN,
    *,
    is_save: bool = False,
) -> Played:
    values, kind = derive_values(character, rules), kinds.SAVE if is_save else kinds.CHECK
    terms = values[f"{attribute}_save"].terms if is_save else (values[attribute].as_term(),)
    target, title = Explained(TARGET, terms), f"{values[attribute].label} {kind}"
    difficulty = rules.difficulties.get(how.difficulty)
    if difficulty and difficulty.adjustment:
        target = target.plus(rule_term(difficulty.name, difficulty, "adjustment", "difficulties"))

    def roll() -> tuple[Event, ...]:
        throw = quickening_roll(rules, ask, f"{character.id}.{kind}", title, target, how.edge)
        verdict = "Success" if throw.succeeds else "Failure"
        return (throw.event(kind, title, verdict), *stirring(rules, throw))

    return quickened(character, rules, ask, how, roll)
