"""Rules in layers: the book, essential stand-ins, extras, and a table's own differences."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

import tomli
from pydantic import Field, JsonValue, ValidationError

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen, Text, describe_faults
from stillpoint_desktop.rules.effect_choices import Vocabulary, faults_of_rules
from stillpoint_desktop.rules.schema import BOOKKEEPING, branches, broken_references, constructed
from stillpoint_desktop.rules.sources import Source

Raw = dict[str, Any]

STANDARD = "standard"
FOES = "foes"  # a section of every game's rules
REMOVED = "removed"


class Rules(Frozen):
    """The root of a game's schema. Each field is an entry, or a dict of entries by id."""

    def vocabulary(self) -> Vocabulary:
        """What this game's effects can be about."""
        return Vocabulary()

    def faults(self) -> Iterator[str]:
        """What is wrong between entries, as 'path: cause'. References are checked already."""
        yield from ()


class RuleSet(Frozen):
    """A table's differences from the bundled rules, in the shape of those rules.

    A copy that `is_partial` left some of them behind, so it never stands in for the whole set.
    """

    id: Text = STANDARD
    name: Text = "Standard rules"
    extras: bool = True
    changes: dict[str, JsonValue] = Field(default_factory=dict)
    is_partial: bool = False


@frozen
class Layer:
    """A folder of TOML files, whose entries have `source` unless they name their own."""

    folder: str
    source: Source
    is_extra: bool = False


class BrokenRulesError(UserError):
    def __init__(self, rule_set: RuleSet, faults: Sequence[str]) -> None:
        super().__init__(f"The rule set “{rule_set.name}” is broken: {faults[0]}")
        self.faults = tuple(faults)


RulesT = TypeVar("RulesT", bound=Rules)


def build_rules(schema: type[RulesT], layers: Sequence[Layer], rule_set: RuleSet) -> RulesT:
    merged = merge_layers(schema, layers, rule_set)
    missing = list(broken_references(schema, merged))
    try:
        rules = schema.model_validate(merged)
    except ValidationError as error:
        raise BrokenRulesError(rule_set, describe_faults(error) + missing) from error
    if faults := missing or [*rules.faults(), *faults_of_rules(rules, rules.vocabulary())]:
        raise BrokenRulesError(rule_set, faults)
    return rules


def bundled_rules(schema: type[RulesT], layers: Sequence[Layer], *, extras: bool) -> RulesT:
    """The rules with no house changes. Tests validate them, so that each start need not."""
    return constructed(schema, merge_layers(schema, layers, RuleSet(extras=extras)))


def merge_layers(schema: type[Rules], layers: Sequence[Layer], rule_set: RuleSet) -> Raw:
    """The rules as plain data, unchecked. Parts of it are shared, so it must not be altered."""
    wanted = tuple(layer for layer in layers if rule_set.extras or not layer.is_extra)
    bundled = _without_stranded_foes(_bundled(schema, wanted), rule_set.changes)
    return _merge(schema, bundled, rule_set.changes, "house")


def _without_stranded_foes(bundled: Raw, changes: Raw) -> Raw:
    """One of our foes goes if it names what the table removed, unless the table changed it.

    The table cannot be left to mend it, since a set travels without its changes to foes.
    """
    sections = (each for name, each in changes.items() if name != FOES and isinstance(each, dict))
    entries = (pair for section in sections for pair in section.items())
    removed = {key for key, entry in entries if isinstance(entry, dict) and entry.get(REMOVED)}
    if not removed or FOES not in bundled:
        return bundled
    own = changes[FOES] if isinstance(changes.get(FOES), dict) else {}
    foes = bundled[FOES].items()
    return bundled | {FOES: {k: x for k, x in foes if k in own or removed.isdisjoint(_words(x))}}


def _words(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = [*value, *(each for key, each in value.items() if key != "id")]
    if isinstance(value, list):
        for each in value:
            yield from _words(each)
    elif isinstance(value, str):
        yield value


@cache
def _bundled(schema: type[Rules], layers: tuple[Layer, ...]) -> Raw:
    merged: Raw = {}
    for layer in layers:
        for raw in _read_layer(layer.folder):
            merged = _merge(schema, merged, raw, layer.source)
    return merged


@cache
def _read_layer(folder: str) -> tuple[Raw, ...]:
    paths = sorted(asset("rules", folder).glob("*.toml"))
    return tuple(tomli.loads(path.read_text(encoding="utf-8")) for path in paths)


def _merge(schema: type[Frozen], below: Raw, above: Raw, source: Source) -> Raw:
    merged = dict(below)
    for name, value in above.items():
        branch = branches(schema).get(name)
        if branch is None or not isinstance(value, dict):
            merged[name] = value
        elif branch.many:
            merged[name] = _merge_section(branch.entry_type, below.get(name, {}), value, source)
        else:
            merged[name] = _merge_entry(branch.entry_type, name, below.get(name), value, source)
    return merged


def _merge_section(schema: type[Frozen], below: Raw, above: Raw, source: Source) -> Raw:
    merged = dict(below)
    for key, value in above.items():
        if not isinstance(value, dict):
            merged[key] = value
        elif value.get(REMOVED) is True:
            merged.pop(key, None)
        else:
            merged[key] = _merge_entry(schema, key, below.get(key), value, source)
    return merged


def _merge_entry(
    schema: type[Frozen], key: str, below: Raw | None, above: Raw, inherited: Source
) -> Raw:
    fields = dict(above)
    source, sources = fields.pop("source", inherited), fields.pop("sources", {})
    if inherited == "house":  # a table's file cannot pass its entries off as the book's
        source, sources = inherited, {}
    merged = _merge(schema, below or {}, fields, source)
    if below is None:
        return {**merged, "id": key, "source": source, "sources": sources}
    changed = dict.fromkeys(fields.keys() - branches(schema).keys(), source)
    sources = {**below["sources"], **changed, **sources}
    given = merged.keys() - branches(schema).keys() - BOOKKEEPING
    has_stand_ins = any(sources.get(name, below["source"]) == "stand-in" for name in given)
    if below["source"] != "stand-in" or has_stand_ins:
        source = below["source"]
    return {**merged, "id": key, "source": source, "sources": sources}
