"""Which cards a deck has, for some characters or for a whole rule set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.attribution import sources_of
from stillpoint_desktop.exchange.boxes.content import Cell
from stillpoint_desktop.exchange.pdf.handouts.cards import PrintedCard
from stillpoint_desktop.exchange.pdf.handouts.design import handouts_of
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import game_named, rules_of
from stillpoint_desktop.library.exporting import outgoing
from stillpoint_desktop.rules.effect_choices import PER, UNTIL, Vocabulary
from stillpoint_desktop.rules.effect_wording import described, times_in_words
from stillpoint_desktop.rules.effects import ConditionRule, Usable
from stillpoint_desktop.rules.layers import RuleSet

DeckKind = Literal["cards", "features", "conditions"]

_ROUNDS = ("Rounds left", 8)
_BLANK_USES = 5


@frozen
class Deck:
    """`holds` names what its cards are of, and `blank` fills its last page."""

    title: str
    holds: str
    cards: Sequence[PrintedCard]
    blank: PrintedCard


def deck_of(
    kind: DeckKind, game_id: str, rule_set: RuleSet, characters: Sequence[Character]
) -> Deck:
    """What these characters have, or without any, all that the rule set has.

    Anyone can come by a condition, so that deck always has all of the rule set's.
    """
    handouts, rules = handouts_of(game_id), game_named(game_id).rules(rule_set)
    characters = [outgoing(each) for each in characters]
    if kind == "conditions":
        cards = [*_conditions(rules, characters), *handouts.states(rules)]
        return Deck("Condition cards", "conditions", cards, PrintedCard(boxes=_ROUNDS))
    if kind == "features":
        cards = [replace(card, owner=c.title) for c in characters for card in _features_of(c)]
        cards = cards if characters else list(_all_features(game_id, rules))
        blank = PrintedCard(boxes=("Uses", _BLANK_USES))
        return Deck("Feature cards", "features or items with effects", cards, blank)
    cards = [replace(x, owner=c.title) for c in characters for x in handouts.cards(c, rules_of(c))]
    cards = cards if characters else list(handouts.deck(rules))
    return Deck(handouts.cards_title, handouts.magic, cards, handouts.blank_card)


def _as_combatant(character: Character) -> AnyCombatant:
    who: AnyCombatant = party_rules_of(character.game).party_of_one(character).combatants[0]
    return who


def _features_of(character: Character) -> Iterator[PrintedCard]:
    who, kind_of = _as_combatant(character), handouts_of(character.game).feature_kind
    for feature in who.features().values():
        yield _usable(feature, kind_of(who.rules, feature), who.vocabulary)
    for gear in (each for each in who.item_rules().values() if each.does_something):
        yield _usable(gear, "Item", who.vocabulary)


def _all_features(game_id: str, rules: Any) -> Iterator[PrintedCard]:
    handouts, words = handouts_of(game_id), rules.vocabulary()
    for feature in handouts.features(rules):
        yield _usable(feature, handouts.feature_kind(rules, feature), words)
    for gear in party_rules_of(game_id).gear(rules).values():
        if isinstance(gear, Usable) and gear.does_something:
            yield _usable(gear, "Item", words)


def _usable(rule: Usable, kind: str, words: Vocabulary) -> PrintedCard:
    return PrintedCard(
        rule.name,
        kind,
        [(words.pools[words.cost_pool], Cell(str(rule.cost)))] * bool(rule.cost),
        described(rule, words),
        sources_of(rule, *rule.effects.values()),
        boxes=(f"{times_in_words(rule.uses)} {PER[rule.per]}", rule.uses) if rule.uses else None,
    )


def _conditions(rules: Any, characters: Sequence[Character]) -> Iterator[PrintedCard]:
    """Those that a character has and the rules do not list come after the others."""
    listed: list[ConditionRule] = list(rules.conditions.values())
    for rule in listed:
        yield _condition(rule, rule.until, rules.vocabulary())
    for who in map(_as_combatant, characters):
        for held, rule in who.conditions():
            if rule not in listed:
                yield replace(_condition(rule, held.until, who.vocabulary), owner=who.name)


def _condition(rule: ConditionRule, until: str, words: Vocabulary) -> PrintedCard:
    is_open = until == "ended"
    return PrintedCard(
        rule.name,
        "Condition" if is_open else f"Condition · {UNTIL[until]}",
        text=described(rule, words),
        sources=sources_of(rule, *rule.effects.values()),
        boxes=_ROUNDS if is_open else None,
    )
