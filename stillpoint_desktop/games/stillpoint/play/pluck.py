"""The Pluck: taking something from the Still."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from stillpoint_desktop.base.wording import counted, percent, signed
from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.checks import PLAIN, Circumstances, quickened
from stillpoint_desktop.games.stillpoint.play.quick import require_able
from stillpoint_desktop.games.stillpoint.play.results import Played
from stillpoint_desktop.games.stillpoint.play.rolls import (
    TARGET,
    face_chance,
    quickening_roll,
    stirring,
)
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.world import PluckResult
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.sources import marked

NEW_SCENE = Event(kind=kinds.NEW_SCENE, text="New scene: greed is reset")


@dataclass(frozen=True)
class Lift:
    """What is being Plucked and where, by id, and whether a careful minute is taken."""

    thing: str = ""
    tempo: str = ""
    is_careful: bool = False


def pluck_target(character: StillpointCharacter, rules: StillpointRules, lift: Lift) -> Explained:
    """Greed is read from `plucks_this_scene`, which counts everyone's tries."""
    changes = (term for term in _changes(rules, lift, character.plucks_this_scene) if term.amount)
    return Explained(TARGET, (*derive_values(character, rules)["pluck"].terms, *changes))


def pluck_result(rules: StillpointRules, target: int, face: int) -> PluckResult:
    table = rules.pluck_results
    if face <= rules.checks.perfect_beat:
        return table.in_order[-1]
    return table.in_order[0] if face >= rules.checks.hush_stirs else table.row_for(target - face)


def pluck_odds(
    rules: StillpointRules, target: int, edge: int
) -> list[tuple[PluckResult, Fraction]]:
    """The chance of each result, best first."""
    results = {face: pluck_result(rules, target, face) for face in range(1, 21)}

    def chance_of(result: PluckResult) -> Fraction:
        return face_chance(edge, lambda face: results[face] is result)

    return [(result, chance_of(result)) for result in reversed(rules.pluck_results.in_order)]


def describe_odds(rules: StillpointRules, target: int, edge: int = 0) -> str:
    odds = pluck_odds(rules, target, edge)
    words = " · ".join(f"{result.name} {percent(chance)}" for result, chance in odds)
    return marked(words, rules.pluck_results.source)


def pluck(
    character: StillpointCharacter,
    rules: StillpointRules,
    ask: Asker,
    lift: Lift,
    how: Circumstances = PLAIN,
) -> Played:
    require_able(character, rules, ask)
    target = pluck_target(character, rules, lift)

    def is_taken(face: int) -> bool:
        return pluck_result(rules, target.value, face).outcome in ("clean", "noisy")

    def roll() -> tuple[Event, ...]:
        throw = quickening_roll(rules, ask, "pluck", "Pluck", target, how.edge, is_taken)
        result = pluck_result(rules, target.value, throw.roll.total)
        event = throw.event(kinds.PLUCK, "Pluck", result.name)
        text = f"Pluck: {result.name}, margin {signed(target.value - throw.roll.total)}"
        event = event.but(text=f"{text}. {result.text}" if result.text else text)
        return (event, *stirring(rules, throw), *_calls(result, lift))

    played = quickened(character, rules, ask, how, roll)
    greedier = played.character.but(plucks_this_scene=character.plucks_this_scene + 1)
    return Result(greedier, played.events)


def new_scene(character: StillpointCharacter, _rules: StillpointRules, _ask: Asker) -> Played:
    return Result(character.but(plucks_this_scene=0), (NEW_SCENE,))


def _changes(rules: StillpointRules, lift: Lift, earlier: int) -> Iterator[Term]:
    if thing := rules.pluck_objects.get(lift.thing):
        yield rule_term(thing.name, thing, "adjustment", "pluck_objects")
    if tempo := rules.tempos.get(lift.tempo):
        yield rule_term(f"{tempo.name} zone", tempo, "pluck_adjustment", "tempos")
    if lift.is_careful:
        yield rule_term("A careful minute", rules.pluck, "careful")
    greed = rule_term(f"Greed ({counted(earlier, 'earlier Pluck')})", rules.pluck, "greed")
    yield Term(greed.label, greed.amount * earlier, greed.source, greed.entry)


def _calls(result: PluckResult, lift: Lift) -> Iterator[Event]:
    for is_due, call in (
        (result.outcome == "thaw", "what does the Thaw set loose?"),
        (result.outcome == "noisy", "did anything hear?"),
        (lift.is_careful, "does the careful minute bring Hush?"),
    ):
        if is_due:
            yield Event(kind=kinds.TICKWARDEN, text=f"Tickwarden: {call}")
