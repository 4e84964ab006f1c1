"""The shape of anything that is done in play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from stillpoint_desktop.games.documents import CharacterT, Document
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.questions import Question, RollQuestion


@dataclass(frozen=True)
class Result(Generic[CharacterT]):
    character: CharacterT
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Outcome:
    """What a deed changes, in any number of documents."""

    changes: tuple[Document, ...] = ()
    events: tuple[Event, ...] = ()


Action = Callable[[CharacterT, RulesT, Asker], Result[CharacterT]]
Deed = Callable[[Asker], Outcome]


def outcome_of(result: Result[CharacterT]) -> Outcome:
    """A character's result, with its events in that character's name."""
    character = result.character
    events = (e.but(subject=character.id, who=character.title) for e in result.events)
    return Outcome((character,), tuple(events))


def with_amount_rolls(outcome: Outcome, rolls: Iterable[Event]) -> Outcome:
    """Log the dice that were typed for amounts, in the name of what they led to and as secret."""
    first = next(iter(outcome.events), Event(kind="", text="", private=True))
    is_secret = first.private or bool(first.told)
    owned = (
        roll.but(subject=first.subject, who=first.who, party=first.party, private=is_secret)
        for roll in rolls
    )
    return Outcome(outcome.changes, (*owned, *outcome.events))


def first_roll(deed: Callable[[Asker], object]) -> RollQuestion | None:
    """The first roll with odds that a deed would ask for, to show them beforehand."""
    asker = Asker(fills=_all_but_rolls_with_odds)
    try:
        deed(asker)
    except UnansweredError as stop:
        if isinstance(stop.question, RollQuestion):
            return stop.question
    return None


def _all_but_rolls_with_odds(question: Question) -> bool:
    return not (isinstance(question, RollQuestion) and question.chance is not None)
