"""The effects of an entry in the making, as the pickers take them and give them back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.places import Place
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


def _source_of(effect: Place) -> str:
    return effect.source() if effect.original is not None else effect.source_of("does")


def _with_valid(entry: _EntryT, values: Raw) -> _EntryT:
    with suppress(UserError):
        return entry.with_fields(values)
    for name, value in values.items():
        with suppress(UserError):
            entry = entry.with_fields({name: value})
    return entry
