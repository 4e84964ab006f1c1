"""Everything that is wrong with a rule set, by entry and cause."""

import re
from dataclasses import field
from difflib import get_close_matches
from functools import lru_cache

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules.places import Address, Place
from stillpoint_desktop.reference.fields import fields_of
from stillpoint_desktop.rules.layers import REMOVED, BrokenRulesError, Raw, RuleSet, build_rules
from stillpoint_desktop.rules.schema import branches

_ID = re.compile(r"[\w-]{1,100}")
_NOT_A_TABLE = "it must be a table of keys and values"


@frozen
class Fault:
    address: Address
    cause: str

    def __str__(self) -> str:
        return f"{'.'.join(self.address)}: {self.cause}"

    def where(self, root: Place) -> str:
        """The place by the names that the editor shows."""
        place = root.nearest(self.address)
        words = [step.title for step in place.trail if not (step.many and step.has_ranges)]
        for key in self.address[len(place.address) :][:1]:
            words.append(place.fields[key].title if key in place.fields else key)
        return " › ".join(words)


@frozen
class _Content:
    """Equal for sets with the same rules, whatever they are called."""

    text: str
    rule_set: RuleSet = field(compare=False)


def faults_of(game: AnyGame, rule_set: RuleSet) -> list[Fault]:
    return list(_faults_of(game, _Content(repr((rule_set.extras, rule_set.changes)), rule_set)))


@lru_cache(maxsize=16)
def _faults_of(game: AnyGame, content: _Content) -> list[Fault]:
    rule_set = content.rule_set
    faults: list[Fault] = []
    sifted = rule_set.but(changes=_sift(game.rules_type, rule_set.changes, (), faults))
    try:
        build_rules(game.rules_type, game.layers, sifted)
    except BrokenRulesError as error:
        told = {fault.address for fault in faults}
        for path, _, cause in (line.partition(": ") for line in error.faults):
            if (address := tuple(path.split("."))) not in told:
                faults.append(Fault(address, cause))
    return faults


def readable(game: AnyGame, rule_set: RuleSet) -> RuleSet:
    """The set without its unknown keys and its values of the wrong type."""
    return rule_set.but(changes=_sift(game.rules_type, rule_set.changes, (), []))


def _sift(schema: type[Frozen], changes: Raw, at: Address, faults: list[Fault]) -> Raw:
    fields, parts, kept = fields_of(schema), branches(schema), {}
    for key, value in changes.items():
        address = (*at, key)
        if key in parts and isinstance(value, dict):
            sift = _sift_section if parts[key].many else _sift
            kept[key] = sift(parts[key].entry_type, value, address, faults)
        elif key in parts:
            faults.append(Fault(address, _NOT_A_TABLE))
        elif key not in fields:
            alike = get_close_matches(key[:100], [*fields, *parts], n=1)
            hint = f" (is it “{alike[0]}”?)" if alike else ""
            faults.append(Fault(address, f"unknown key{hint}"))
        elif not fields[key].takes(value):
            faults.append(Fault(address, f"it must be {fields[key].needs}"))
        else:
            kept[key] = value
            if key == "name" and fields[key].is_required and not value.strip():
                faults.append(Fault(address, "it cannot be blank"))
    return kept


def _sift_section(schema: type[Frozen], changes: Raw, at: Address, faults: list[Fault]) -> Raw:
    if len(changes) > limits.LIST_ENTRIES:
        faults.append(Fault(at, f"more than the limit of {limits.LIST_ENTRIES:,} entries"))
        return {}
    kept: Raw = {}
    for key, value in changes.items():
        address = (*at, key)
        if not _ID.fullmatch(key):
            faults.append(Fault(address, "an id is 1 to 100 letters, digits, _ or -"))
        elif not isinstance(value, dict):
            faults.append(Fault(address, _NOT_A_TABLE))
        elif REMOVED not in value:
            kept[key] = _sift(schema, value, address, faults)
        elif value[REMOVED] is True and len(value) == 1:
            kept[key] = value
        else:
            faults.append(Fault((*address, REMOVED), "it must be true, and stand alone"))
    return kept
