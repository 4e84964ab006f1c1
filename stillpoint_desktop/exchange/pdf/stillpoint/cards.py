"""Workings, Tendings, features and states as cards."""

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.exchange.attribution import sources_of
from stillpoint_desktop.exchange.boxes.content import Cell
from stillpoint_desktop.exchange.pdf.handouts.cards import PrintedCard
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.entries import Entry

BLANK = PrintedCard(figures=[("Quick", Cell()), ("Effect", Cell())])


def cards(character: StillpointCharacter, rules: StillpointRules) -> list[PrintedCard]:
    workings = [held.resolve(rules.workings) for held in character.workings]
    tendings = [held.resolve(rules.tendings) for held in character.tendings]
    return _cards(rules, workings, tendings)


def deck(rules: StillpointRules) -> list[PrintedCard]:
    return _cards(rules, list(rules.workings.values()), list(rules.tendings.values()))


def _cards(
    rules: StillpointRules, workings: list[Working], tendings: list[Tending]
) -> list[PrintedCard]:
    by_tier = sorted(workings, key=lambda working: working.tier)
    return [*(_working(rules, each) for each in by_tier), *(_tending(rules, x) for x in tendings)]


def _working(rules: StillpointRules, working: Working) -> PrintedCard:
    casting = rules.casting
    figures = [("Quick", Cell(str(working.tier)))]
    if working.out_of_tick:
        cost = str(working.tier + casting.out_of_tick_cost)
        figures.append((rules.out_of_tick.name, Cell(cost)))
    risk = "1" if casting.backlash_on == 1 else f"{casting.backlash_on} or less"
    kind = f"Tier {working.tier} Working · Backlash on {risk}, {casting.backlash_die}"
    return _card(rules, working, kind, figures)


def _tending(rules: StillpointRules, tending: Tending) -> PrintedCard:
    return _card(rules, tending, "Tending", [("Quick", Cell(str(tending.cost)))])


def _card(
    rules: StillpointRules, magic: Working | Tending, kind: str, figures: list[tuple[str, Cell]]
) -> PrintedCard:
    """Dice are figures too, to be found at a glance."""
    for shorthand in magic.shorthands.values():
        if key := shorthand.key_in(magic.effects):
            effect = magic.effects[key]
            figures.append((shorthand.label, Cell(effect.dice or str(effect.amount))))
    text = described(magic, rules.vocabulary(), has_marks=False)
    return PrintedCard(magic.name, kind, figures, text, sources_of(magic, *magic.effects.values()))


def features(rules: StillpointRules) -> list[Feature]:
    """By Calling, then by level."""
    places = {key: place for place, key in enumerate(rules.callings)}
    return sorted(
        rules.features.values(),
        key=lambda each: (places.get(each.calling, len(places)), each.level),
    )


def feature_kind(rules: StillpointRules, feature: Feature) -> str:
    calling = rules.callings.get(feature.calling)
    return f"{calling.name} feature · level {feature.level}" if calling else "Feature"


def states(rules: StillpointRules) -> list[PrintedCard]:
    """Those that follow from the numbers."""
    stages = sorted(rules.hush_stages.values(), key=lambda stage: stage.hush)
    words, more_hush = rules.vocabulary(), Cell(signed(rules.slowed.hush_per_watch))

    def card(state: Entry, *figures: tuple[str, Cell]) -> PrintedCard:
        return PrintedCard(state.name, "State", figures, described(state, words), sources_of(state))

    return [
        card(rules.down, ("Grit", Cell("0"))),
        card(rules.slowed, ("Hush each watch", more_hush)),
        *(card(stage, ("Hush", Cell(f"{stage.hush} or more"))) for stage in stages),
        card(rules.still, ("Hush", Cell("At your limit"))),
    ]
