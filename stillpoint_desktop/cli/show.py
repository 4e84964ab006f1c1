"""stillpoint show"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from textwrap import indent

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.as_json import combatant_as_json, party_as_json
from stillpoint_desktop.cli.who import add_who, opened
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.roster import cards_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.exporting import outgoing_character
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.rules.sources import SOURCE_NAMES, Source


def configure(parser: Parser) -> None:
    add_who(parser)
    parser.add_argument(
        "--secrets",
        action="store_true",
        help="include Quickenings, hidden foes and GM notes",
    )
    parser.add_json("print one line of JSON")


def run(arguments: Namespace) -> None:
    with opened(arguments.who) as found:
        state, who = found.state, found.state.find(found.who.id)
    if arguments.json:
        secrets = arguments.secrets
        console.say_json(combatant_as_json(who) if who else party_as_json(state, secrets=secrets))
    elif who:
        character = outgoing_character(who.sheet, secrets=arguments.secrets)
        console.say("\n".join(_describe(character, who)))
    else:
        console.say("\n".join(_describe_party(state, secrets=arguments.secrets)))


def _describe_party(state: AnyState, *, secrets: bool) -> Iterator[str]:
    party, now = state.party, state.encounter
    cards = {card.id: card for card in cards_of(state) if secrets or not card.is_hidden}
    yield party.title
    trackers = party_rules_of(party.game).tracker_words(state)
    yield from _section(state.game.title, [f"{label}: {text}" for label, text in trackers.items()])
    order = [
        f"{'→' if place.seat == now.acting else ' '} {cards[place.seat].name}  {place.count}"
        for place in state.places()
        if place.seat in cards
    ]
    yield from _section(f"Round {now.round}", [*order, *now.omen.splitlines()])
    for heading, is_foe in (("Party", False), ("Foes", True)):
        side = (card for card in cards.values() if card.is_foe == is_foe)
        yield from _section(heading, [f"{card.name}: {card.in_words}" for card in side])
    yield from _section("Notes", party.notes.splitlines() if secrets else [])


def _describe(character: Character, who: AnyCombatant) -> Iterator[str]:
    game, rules = game_named(character.game), who.rules
    summary = "Stat block" if who.stat_block else game.summary(character, rules)
    yield character.title
    yield f"{game.title}: {summary}"
    if character.rule_set.id != STANDARD:
        yield f"House rules: {character.rule_set.name}"
    details = game.details(character, rules)
    told_below = {fact.number for facts in details.values() for fact in facts}
    numbers = [each for each in game.values(character, rules).values() if each not in told_below]
    yield from _section("Numbers", list(_value_lines(numbers)))
    for heading, facts in details.items():
        yield from _section(heading, [_fact_line(fact) for fact in facts])
    notes = who.stat_block.text if who.stat_block else character.notes
    yield from _section("Notes", notes.splitlines())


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
