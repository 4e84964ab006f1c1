"""A document as labelled lines in its game's own terms, so that two versions can be compared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.documents import Character, Document, Draft, HouseRules
from stillpoint_desktop.games.drafting import StepProgress, run_draft
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import Fact

GENERAL = "General"


class Line(NamedTuple):
    """`identity` tells apart two things that read the same, such as two pictures."""

    section: str
    label: str
    text: str
    is_secret: bool = False
    identity: str = ""


Outline = list[Line]


def of_character(game: AnyGame, character: Character) -> Outline:
    shared = _lines_of(game, game.redact(character))
    public = set(shared)
    return [line._replace(is_secret=line not in public) for line in _lines_of(game, character)]


def of_draft(game: AnyGame, draft: Draft) -> Outline:
    progress = run_draft(game, draft)
    steps = [Line("Steps", each.step.title, _state_of(each)) for each in progress.steps.values()]
    return steps + of_character(game, progress.character)


def of_rules(_: AnyGame, rules: HouseRules) -> Outline:
    general = {"name": rules.name, "for_new_characters": rules.for_new_characters}
    applied = _rule_lines(rules.rule_set)
    pending = [x for x in _rule_lines(rules.pending) if x not in applied] if rules.pending else []
    return [
        *_flattened(general),
        *applied,
        *(Line("Not applied yet", f"{x.section} › {x.label}", x.text) for x in pending),
    ]


def of_fields(_: AnyGame, document: Document) -> Outline:
    fields = document.model_dump(mode="json", exclude={"format", "kind", "game", "id", "rule_set"})
    return [Line(GENERAL, "Rules", document.rule_set.name), *_flattened(fields)]


def _rule_lines(rule_set: RuleSet) -> Outline:
    return list(_flattened({"extras": rule_set.extras, **rule_set.changes}))


def _lines_of(game: AnyGame, character: Character) -> Outline:
    rules = game.rules(character.rule_set)
    general = [
        Line(GENERAL, "Name", character.name),
        Line(GENERAL, "In brief", game.summary(character, rules)),
        Line(GENERAL, "Rules", character.rule_set.name),
        Line(
            GENERAL, "Portrait", "A picture" * bool(character.portrait), False, character.portrait
        ),
        Line(GENERAL, "Notes", character.notes),
    ]
    values = game.values(character, rules).values()
    return [
        *(line for line in general if line.text),
        *(Line("Numbers", value.label, value.text) for value in values),
        *_fact_lines(game.details(character, rules)),
        *(Line("Saved rolls", saved.name, saved.dice) for saved in character.saved_rolls),
    ]


def _fact_lines(sections: Mapping[str, Sequence[Fact]]) -> Iterator[Line]:
    for heading, facts in sections.items():
        for fact in facts:
            parts = (fact.number.text if fact.number else "", fact.text)
            yield Line(heading, fact.label, " · ".join(filter(None, parts)) or "Yes")


def _state_of(step: StepProgress) -> str:
    answered = sum(bool(asked.answer) for asked in step.asked)
    return "Done" if step.is_done else f"{answered} answered" if answered else "Not begun"


def _flattened(data: Mapping[str, object]) -> Iterator[Line]:
    for key, value in data.items():
        for path, text in _leaves(value, (key.replace("_", " ").capitalize(),)):
            section, *rest = path if len(path) > 1 else (GENERAL, *path)
            yield Line(section, " › ".join(rest), text)


def _leaves(value: object, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    children: Iterable[tuple[object, object]]
    if isinstance(value, dict):
        children = value.items()
    elif isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
        children = enumerate(value, 1)
    else:
        yield path, _in_words(value)
        return
    for key, child in children:
        yield from _leaves(child, (*path, str(key).replace("_", " ").capitalize()))


def _in_words(value: object) -> str:
    match value:
        case bool():
            return "Yes" if value else "No"
        case int():
            return number(value)
        case list():
            return ", ".join(map(_in_words, value)) or "None"
    return str(value)
