"""Workings and Tendings as cards."""

from stillpoint_desktop.exchange.pdf.content import Cell, sources_of
from stillpoint_desktop.exchange.pdf.handouts.cards import Card
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effect_wording import described

BLANK = Card(figures=[("Quick", Cell()), ("Effect", Cell())])


def cards(character: StillpointCharacter, rules: StillpointRules) -> list[Card]:
    workings = [held.resolve(rules.workings) for held in character.workings]
    tendings = [held.resolve(rules.tendings) for held in character.tendings]
    return _cards(rules, workings, tendings)


def deck(rules: StillpointRules) -> list[Card]:
    return _cards(rules, list(rules.workings.values()), list(rules.tendings.values()))


def _cards(rules: StillpointRules, workings: list[Working], tendings: list[Tending]) -> list[Card]:
    by_tier = sorted(workings, key=lambda working: working.tier)
    return [*(_working(rules, each) for each in by_tier), *(_tending(rules, x) for x in tendings)]


def _working(rules: StillpointRules, working: Working) -> Card:
    casting = rules.casting
    figures = [("Quick", Cell(str(working.tier)))]
    if working.out_of_tick:
        cost = str(working.tier + casting.out_of_tick_cost)
        figures.append((rules.out_of_tick.name, Cell(cost)))
    risk = "1" if casting.backlash_on == 1 else f"{casting.backlash_on} or less"
    kind = f"Tier {working.tier} Working · Backlash on {risk}, {casting.backlash_die}"
    return _card(rules, working, kind, figures)


def _tending(rules: StillpointRules, tending: Tending) -> Card:
    return _card(rules, tending, "Tending", [("Quick", Cell(str(tending.cost)))])


def _card(
    rules: StillpointRules, magic: Working | Tending, kind: str, figures: list[tuple[str, Cell]]
) -> Card:
    """Dice are figures too, to be found at a glance."""
    for shorthand in magic.shorthands.values():
        if key := shorthand.key_in(magic.effects):
            effect = magic.effects[key]
            figures.append((shorthand.label, Cell(effect.dice or str(effect.amount))))
    text = described(magic, rules.vocabulary(), has_marks=False)
    return Card(magic.name, kind, figures, text, sources_of(magic, *magic.effects.values()))
