"""The effects of an entry in the making, as the pickers take them and give them back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field, Kind
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effects import (
    LIMIT_FIELDS,
    Circumstance,
    ConditionRule,
    Effect,
    HasEffects,
    Usable,
)
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.layers import Raw, RuleSet

_EntryT = TypeVar("_EntryT", bound=Entry)


def picked_fields(place: Place) -> tuple[str, ...]:
    """Those that the pickers edit, and a form therefore leaves out."""
    if not issubclass(place.schema, HasEffects):
        return ()
    return ("effects", *LIMIT_FIELDS) if issubclass(place.schema, Usable) else ("effects",)


def vocabulary_for(game: AnyGame, rule_set: RuleSet, root: Place) -> Vocabulary:
    """While a set is broken, it has the standard words with its own conditions and Tempos."""
    words: Vocabulary = game.rules().vocabulary()
    with suppress(UserError):
        words = game.rules(rule_set).vocabulary()

    def names(section: str) -> dict[str, str]:
        entries = root.children[section].children if section in root.children else {}
        return {key: entry.title for key, entry in entries.items()}

    return replace(
        words,
        conditions=names("conditions") or words.conditions,
        tempos=names("tempos") or words.tempos,
    )


def effects_of(entry: Place) -> HasEffects:
    """With no other field than its limit. A value that is invalid is left out."""
    kinds = (Usable, ConditionRule, Circumstance, HasEffects)
    bare = next(kind for kind in kinds if issubclass(entry.schema, kind))(name="")
    effects = {
        key: _with_valid(Effect(), each.data | {"source": _source_of(each)})
        for key, each in entry.children["effects"].children.items()
    }
    limit = {name: entry.value(name) for name in picked_fields(entry) if name in LIMIT_FIELDS}
    return _with_valid(bare, limit).but(effects=effects)


def differences(entry: Place, wanted: HasEffects) -> Iterator[tuple[Place, Raw | None]]:
    """Each place that must change, with its new values. None takes it out."""
    had, section = effects_of(entry), entry.children["effects"]
    for name in picked_fields(entry):
        if name in LIMIT_FIELDS and getattr(wanted, name) != getattr(had, name):
            yield entry, {name: getattr(wanted, name)}
    for key in had.effects.keys() - wanted.effects.keys():
        yield section.children[key], None
    for key, effect in wanted.effects.items():
        if effect != had.effects.get(key):
            new = Place(Effect, {}, None, (*section.address, key), parent=section)
            place = section.children.get(key, new)
            values = {name: getattr(effect, name) for name in place.fields}
            changed = {name: each for name, each in values.items() if each != place.value(name)}
            yield place, changed if place.data else {"does": effect.does, **changed}


def with_effects(changes: Raw, entry: Place, wanted: HasEffects) -> Raw:
    for place, values in differences(entry, wanted):
        if values is None:
            changes = editing.without(changes, place)
        else:
            changes = editing.with_values(changes, place, values)
    return changes


def shorthand_columns(section: Place) -> dict[str, Field]:
    kinds: dict[str, Kind] = {"dice": "dice", "amount": "number", "": "switch"}
    found = section.schema.shorthands if issubclass(section.schema, HasEffects) else {}
    return {key: Field(key, each.title, kinds[each.field], low=0) for key, each in found.items()}


def with_shorthand(changes: Raw, entry: Place, name: str, figure: object) -> Raw:
    """It sets the entry's effect of that kind, or with no figure takes it out."""
    shorthand = cast("type[HasEffects]", entry.schema).shorthands[name]
    section, key = entry.children["effects"], shorthand.key_in(effects_of(entry).effects)
    if not figure:
        return editing.without(changes, section.children[key]) if key else changes
    new = Place(
        Effect, {}, None, (*section.address, editing.free_id(section, name)), parent=section
    )
    place = section.children[key] if key else new
    values = {} if key else shorthand.effect.model_dump(exclude_defaults=True)
    if shorthand.field:
        values |= {"dice": ""} if place.value("dice") else {}
        values[shorthand.field] = figure
    return editing.with_values(changes, place, values)


def _source_of(effect: Place) -> str:
    return effect.source() if effect.original is not None else effect.source_of("does")


def _with_valid(entry: _EntryT, values: Raw) -> _EntryT:
    with suppress(UserError):
        return entry.with_fields(values)
    for name, value in values.items():
        with suppress(UserError):
            entry = entry.with_fields({name: value})
    return entry
