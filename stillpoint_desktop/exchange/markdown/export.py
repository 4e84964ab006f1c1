"""A character of any game as Markdown."""

from collections.abc import Iterable, Iterator

from stillpoint_desktop.exchange.attribution import attributed, sum_of
from stillpoint_desktop.exchange.markdown.text import block, inline
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.exporting import outgoing_character
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.rules.sources import SOURCE_MEANINGS, STAND_IN_MARK


def as_markdown(character: Character, *, secrets: bool = False) -> str:
    game = game_named(character.game)
    character = outgoing_character(character, secrets=secrets)
    rules = game.rules(character.rule_set)
    values, details = game.values(character, rules), game.details(character, rules)
    told = [fact.number for facts in details.values() for fact in facts]
    parts = [
        f"# {inline(character.title)}",
        inline(f"{game.title}: {game.summary(character, rules)}"),
        "## Numbers",
        "\n".join(_number_rows(each for each in values.values() if each not in told)),
    ]
    for heading, facts in details.items():
        parts += [f"## {inline(heading)}", "\n".join(map(_item, facts))]
    if character.notes.strip():
        parts += ["## Notes", block(character.notes)]
    if any(each.has_stand_in for each in values.values()) or any(
        fact.source == "stand-in" for facts in details.values() for fact in facts
    ):
        parts += ["---", f"{STAND_IN_MARK} Rests on a stand-in. {SOURCE_MEANINGS['stand-in']}"]
    return "\n\n".join(parts) + "\n"


def _number_rows(numbers: Iterable[Explained]) -> Iterator[str]:
    yield "| Number | Value | How it adds up |"
    yield "|---|--:|---|"
    for explained in numbers:
        yield f"| {inline(explained.label)} | {_figure(explained)} | {_working(explained)} |"


def _figure(explained: Explained) -> str:
    return f"{explained.text} {STAND_IN_MARK}" if explained.has_stand_in else explained.text


def _working(explained: Explained) -> str:
    if len(explained.terms) == 1:
        return inline(attributed(explained.terms[0].label, explained.terms[0].source))
    return inline(sum_of(explained))


def _item(fact: Fact) -> str:
    lead = f"**{label}**" if (label := inline(fact.label)) else ""
    figure = f"{_figure(fact.number)} · {_working(fact.number)}" if fact.number else ""
    said = ", ".join(filter(None, (figure, block(fact.text, "  "))))
    line = ": ".join(filter(None, (lead, said)))
    return f"- {attributed(line, fact.source) if fact.source else line}"
