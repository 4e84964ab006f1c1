"""The terms that derived numbers are made of."""

from collections import defaultdict

from stillpoint_desktop.games.stillpoint.character import HeldFeature, Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.held import features_held
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Term, Values

_WEAPON_TARGETS = ("attack_melee", "attack_finesse", "attack_ranged", "damage")


def rule_term(label: str, entry: Entry, field: str, section: str = "", *, path: str = "") -> Term:
    """A number read from the rules. `section` is where the entry lives, unless at the root.

    `path` leads to another rule, for an entry that has no page of its own.
    """
    path = path or entry_path(section, entry)
    return Term(label, getattr(entry, field), entry.source_of(field), path)


def entry_path(section: str, entry: Entry) -> str:
    return f"{section}.{entry.id}" if section and entry.id else entry.id


def modifier_term(values: Values, rules: StillpointRules, attribute: str) -> Term:
    term = values[f"{attribute}_mod"].as_term(rules.attributes[attribute].name)
    return Term(term.label, term.amount, term.source, "modifiers")


def own_bonuses(
    held: Item | HeldFeature, entry: Gear | Feature, section: str
) -> dict[str, list[Term]]:
    """What one item or feature adds, by the key of the number that it adds to."""
    terms: dict[str, list[Term]] = defaultdict(list)
    path = entry_path(section, entry)
    for bonus in entry.bonuses.values():
        label = bonus.name or entry.name
        terms[bonus.target].append(Term(label, bonus.amount, bonus.source_of("amount"), path))
    for target, amount in held.bonuses.items():
        terms[target].append(Term(entry.name, amount, "house"))
    return terms


def bonus_terms(character: StillpointCharacter, rules: StillpointRules) -> dict[str, list[Term]]:
    """What features and equipped items add. A weapon helps only its own attacks."""
    terms: dict[str, list[Term]] = defaultdict(list)
    for held in features_held(character, rules):
        for target, found in own_bonuses(held, held.resolve(rules.features), "features").items():
            terms[target] += found
    for item in character.items:
        gear = item.resolve(rules.gear)
        for target, found in own_bonuses(item, gear, "gear").items():
            if item.equipped and not (gear.is_weapon and target in _WEAPON_TARGETS):
                terms[target] += found
    return terms
