"""A document as labelled lines in its game's own terms, so that two versions can be compared."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from stillpoint_desktop.games.documents import Character, Draft
from stillpoint_desktop.games.drafting import StepProgress, run_draft
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.rules.questions import Fact

GENERAL = "General"


class OutlineLine(NamedTuple):
    """`identity` tells apart two things that read the same, such as two pictures."""

    section: str
    label: str
    text: str
    is_secret: bool = False
    identity: str = ""


Outline = list[OutlineLine]


def of_character(game: AnyGame, character: Character) -> Outline:
    public = set(_lines_of(game, game.redact(character)))
    return [line._replace(is_secret=line not in public) for line in _lines_of(game, character)]


def of_draft(game: AnyGame, draft: Draft) -> Outline:
    progress = run_draft(game, draft)
    steps = [
        OutlineLine("Steps", each.step.title, _state_of(each)) for each in progress.steps.values()
    ]
    return steps + of_character(game, progress.character)


def _lines_of(game: AnyGame, character: Character) -> Outline:
    rules = game.rules(character.rule_set)
    general = [
        OutlineLine(GENERAL, "Name", character.name),
        OutlineLine(GENERAL, "In brief", game.summary(character, rules)),
        OutlineLine(GENERAL, "Rules", character.rule_set.name),
        OutlineLine(
            GENERAL, "Portrait", "A picture" * bool(character.portrait), False, character.portrait
        ),
        OutlineLine(GENERAL, "Notes", character.notes),
    ]
    values = game.values(character, rules).values()
    return [
        *(line for line in general if line.text),
        *(OutlineLine("Numbers", value.label, value.text) for value in values),
        *_fact_lines(game.details(character, rules)),
        *(OutlineLine("Saved rolls", saved.name, saved.dice) for saved in character.saved_rolls),
    ]


def _fact_lines(sections: Mapping[str, Sequence[Fact]]) -> Iterator[OutlineLine]:
    for heading, facts in sections.items():
        for fact in facts:
            parts = (fact.number.text if fact.number else "", fact.text)
            yield OutlineLine(heading, fact.label, " · ".join(filter(None, parts)) or "Yes")


def _state_of(step: StepProgress) -> str:
    answered = sum(bool(asked.answer) for asked in step.asked)
    return "Done" if step.is_done else f"{answered} answered" if answered else "Not begun"
