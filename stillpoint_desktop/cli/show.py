"""stillpoint show"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.characters import as_json, read_character
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.exporting import outgoing_character
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.rules.sources import SOURCE_NAMES, Source


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .spchar file")
    parser.add_argument("--secrets", action="store_true", help="include your Quickening")
    parser.add_json("print one line of JSON")


def run(arguments: Namespace) -> None:
    character = outgoing_character(read_character(arguments.file), secrets=arguments.secrets)
    if arguments.json:
        console.say_json(as_json(character))
    else:
        console.say("\n".join(_describe(character)))


def _describe(character: Character) -> Iterator[str]:
    game = game_named(character.game)
    rules = game.rules(character.rule_set)
    yield character.title
    yield f"{game.title}: {game.summary(character, rules)}"
    if character.rule_set.id != STANDARD:
        yield f"House rules: {character.rule_set.name}"
    details = game.details(character, rules)
    told_below = {fact.number for facts in details.values() for fact in facts}
    numbers = [each for each in game.values(character, rules).values() if each not in told_below]
    yield from _section("Numbers", list(_value_lines(numbers)))
    for heading, facts in details.items():
        yield from _section(heading, [_fact_line(fact) for fact in facts])
    yield from _section("Notes", character.notes.splitlines())


def _section(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"\n{heading}"
        yield indent("\n".join(lines), "  ")


def _value_lines(numbers: Sequence[Explained]) -> Iterator[str]:
    label_width = max(len(explained.label) for explained in numbers)
    value_width = max(len(explained.text) for explained in numbers)
    for explained in numbers:
        start = f"{explained.label:{label_width}}  {explained.text:>{value_width}}"
        yield f"{start}   {_terms(explained)}".rstrip()


def _terms(explained: Explained) -> str:
    return "; ".join(
        f"{term.label}: {signed(term.amount)} {_tag(term.source)}" for term in explained.terms
    )


def _fact_line(fact: Fact) -> str:
    parts = (fact.number.text if fact.number else "", "\n  ".join(fact.text.splitlines()))
    said = ", ".join(filter(None, parts))
    line = ": ".join(filter(None, (fact.label, said)))
    if fact.number:
        line += f" ({_terms(fact.number)})"
    return f"{line} {_tag(fact.source)}" if fact.source else line


def _tag(source: Source) -> str:
    return f"[{SOURCE_NAMES[source].lower()}]"
