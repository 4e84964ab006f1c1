"""A character with its texts lifted out, each leaving a numbered gap such as "{3}".

Every string is lifted unless it is known to say nothing, so a new field is safe from the start.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice import notation
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.registry import game_named, values_of
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.layers import REMOVED, STANDARD, RuleSet
from stillpoint_desktop.rules.schema import walk
from stillpoint_desktop.rules.sources import SOURCE_NAMES

GAP = re.compile(r"(\{\d+\})")

_PROSE = ("name", "text", "notes")
_NUMBER_OR_RANDOM_ID = re.compile(r"(own_)?\d{1,9}|[0-9a-f]{8}|[0-9a-f]{16}|[0-9a-f]{32}")


@dataclass
class Lifted:
    """`bundled` has, for a gap whose text comes with the app, the path of that text.

    `dice` has, for a gap that holds labelled dice, those dice without their labels.
    """

    character: Any = None
    texts: dict[str, str] = field(default_factory=dict)
    bundled: dict[str, str] = field(default_factory=dict)
    dice: dict[str, str] = field(default_factory=dict)
    _gaps: dict[str, str] = field(default_factory=dict)

    def gap_for(self, text: str) -> str:
        if text not in self._gaps:
            self._gaps[text] = f"{{{len(self._gaps) + 1}}}"
            self.texts[self._gaps[text]] = text
        return self._gaps[text]


def lift_texts(character: Character, box_names: Collection[str]) -> Lifted:
    """The names of the sheet's boxes are no secret, and a house score's id is one of them."""
    game, lifted = game_named(character.game), Lifted()
    words, dice_fields = _vocabulary(game)
    entries = _entries_by_id(game)

    def lift(text: str, key: str, record: Mapping[str, Any]) -> str:
        if not text or text == RuleSet().name or (key == "key" and "amount" in record):
            return text
        if key in dice_fields and (bare := _unlabelled(text)):
            if bare == text:
                return text
            lifted.dice[lifted.gap_for(text)] = bare
        elif (key not in _PROSE or text in SOURCE_NAMES) and all(
            part in words or part in box_names or _NUMBER_OR_RANDOM_ID.fullmatch(part)
            for part in text.split(".")
        ):
            return text
        gap = lifted.gap_for(text)
        for path, entry in entries.get(str(record.get("entry") or record.get("id")), ()):
            if vars(entry).get(key) == text:
                lifted.bundled[gap] = f"{path}.{key}"
        return gap

    lifted.character = with_strings(character.model_dump(mode="json"), lift)
    _lift_adjusted_keys(game, lifted)
    return lifted


def _unlabelled(dice: str) -> str:
    try:
        roll = notation.read_roll(dice)
    except UserError:  # something else under the same key, such as the source of a weapon's damage
        return ""
    target = "" if roll.target is None else f"{roll.comparison}{roll.target}"
    return f"{roll.times}x" * (roll.times > 1) + roll.dice + target if roll.labels else dice


def _lift_adjusted_keys(game: AnyGame, lifted: Lifted) -> None:
    """The key of an own skill's number spells its name, so it gets that name's gap."""
    if adjustments := lifted.character["adjustments"]:
        values = values_of(without_texts(game, lifted))
        keys = {filled(key, lifted.texts, "key"): key for key in values}
        for each in adjustments:
            each["key"] = keys.get(each["key"]) or lifted.gap_for(each["key"])


def without_texts(game: AnyGame, lifted: Lifted) -> Character:
    """A character like any other, whose name is "{1}" and whose labelled dice are "d6[{2}]"."""
    rollable = {gap: f"{dice}[{gap}]" for gap, dice in lifted.dice.items()}
    data = with_strings(lifted.character, lambda text, _key, _record: rollable.get(text, text))
    gapped: Character = game.character_type.checked({**data, "portrait": ""})
    return gapped


def filled(pattern: str, texts: Mapping[str, str], key: str = "") -> str:
    """Gaps that have no text stay."""

    def text_of(gap: re.Match[str]) -> str:
        text = texts.get(gap[0], gap[0])
        return "_".join(text.casefold().split()) if key == "key" and gap[0] != pattern else text

    return GAP.sub(text_of, pattern)


def with_strings(
    data: Any,
    change: Callable[[str, str, Mapping[str, Any]], str],
    key: str = "",
    record: Mapping[str, Any] | None = None,
) -> Any:
    """JSON with each string changed, given its key and its record. A key's own key is "id"."""
    if isinstance(data, dict):
        # A reference's fallback is the rule that the reference names.
        own = {**data, "entry": record["entry"]} if key == "fallback" and record else data
        return {change(k, "id", {}): with_strings(v, change, k, own) for k, v in data.items()}
    if isinstance(data, list):
        return [with_strings(each, change, key, record) for each in data]
    return change(data, key, record or {}) if isinstance(data, str) else data


def strings_in(data: Any) -> list[tuple[str, str]]:
    """Each with its key."""
    found: list[tuple[str, str]] = []

    def note(text: str, key: str, _record: object) -> str:
        found.append((key, text))
        return text

    with_strings(data, note)
    return found


@cache
def _entries(game: AnyGame) -> list[tuple[str, Entry]]:
    return list(walk(game.rules()))


@cache
def bundled_texts(game: AnyGame) -> dict[str, str]:
    """The texts of the standard rules by path, such as "gear.longsword.name"."""
    return {
        f"{path}.{name}": text
        for path, entry in _entries(game)
        for name, text in vars(entry).items()
        if isinstance(text, str)
    }


@cache
def _entries_by_id(game: AnyGame) -> dict[str, list[tuple[str, Entry]]]:
    found: dict[str, list[tuple[str, Entry]]] = {}
    for path, entry in _entries(game):
        found.setdefault(path.rpartition(".")[2], []).append((path, entry))
    return found


@cache
def _vocabulary(game: AnyGame) -> tuple[set[str], set[str]]:
    """The app's own words (keys, choices and bundled ids), and the keys that hold dice."""
    words = {STANDARD, REMOVED, "pay", *(entry.id for _, entry in _entries(game))}
    said = game.rules().vocabulary()
    subjects = {*said.numbers, *said.rolls, *said.pools, *said.damage}
    words |= subjects | {f"own_{each}" for each in subjects}
    dice_fields: set[str] = set()
    seen: set[object] = set()
    for name, kind in _kinds_in("", tuple[game.character_type, game.rules_type], seen):  # type: ignore[name-defined]
        words.add(name)
        if get_origin(kind) is Literal:
            words.update(map(str, get_args(kind)))
        elif getattr(getattr(kind, "func", None), "__module__", "") == notation.__name__:
            dice_fields.add(name)
    return words, dice_fields


def _kinds_in(name: str, kind: object, seen: set[object]) -> Iterator[tuple[str, object]]:
    """Every type and validator below a type, with the name of its field."""
    yield name, kind
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        if kind not in seen:
            seen.add(kind)
            for inner, described in kind.model_fields.items():
                for each in (described.annotation, *described.metadata):
                    yield from _kinds_in(inner, each, seen)
    else:
        for each in get_args(kind):
            yield from _kinds_in(name, each, seen)
