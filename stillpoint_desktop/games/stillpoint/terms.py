"""The terms that derived numbers are made of."""

from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.games.carriers import Carrier, condition_carriers
from stillpoint_desktop.games.stillpoint.character import Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.held import features_held
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Term, Values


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


@remembered
def carriers_of(character: StillpointCharacter, rules: StillpointRules) -> list[Carrier]:
    """Features, equipped items and conditions, as far as they have effects."""
    features = ((held, held.resolve(rules.features)) for held in features_held(character, rules))
    found = [Carrier(held.id, rule, entry_path("features", rule)) for held, rule in features]
    found += (gear_carrier(item, rules) for item in character.items if item.is_in_use)
    carriers = [each for each in found if each.rule.effects]
    return carriers + condition_carriers(character, rules.conditions)


def gear_carrier(item: Item, rules: StillpointRules) -> Carrier:
    gear = item.resolve(rules.gear)
    return Carrier(item.id, gear, entry_path("gear", gear), gear.is_weapon)
