"""Putting a sheet's texts back into the gaps of the character that it carries."""

import json
from base64 import b64encode
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import id_from
from stillpoint_desktop.exchange.boxes.declaration import boxes_of
from stillpoint_desktop.exchange.boxes.typed_text import OVERWRITTEN, Value
from stillpoint_desktop.exchange.pdf.gaps import (
    GAP,
    bundled_texts,
    filled,
    strings_in,
    with_strings,
)
from stillpoint_desktop.exchange.pdf.hidden import SheetData
from stillpoint_desktop.exchange.pdf.portrait import is_crop_of
from stillpoint_desktop.exchange.pdf.rules_used import rules_used
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import parse_document
from stillpoint_desktop.library.house_rules.sets import is_same

_UNTOLD = "the table agrees"

_Texts = dict[str, str]
_NAMING = ("id", "entry", "name")


@frozen
class Remains:
    """What a file still has of a sheet.

    `drawn` has the exported text of each box that no viewer has drawn again, `printed` the texts
    of gaps that are on its pages, and `picture` is the portrait as its frame has it.
    """

    data: SheetData
    typed: Mapping[str, Value]
    drawn: Mapping[str, str]
    printed: Mapping[str, str]
    picture: bytes


def character_in(data: object) -> Character:
    character = parse_document(json.dumps(data).encode())
    if not isinstance(character, Character):
        raise TypeError(character.kind)
    return character


def rebuild(remains: Remains, known: Character | None) -> tuple[Character, dict[str, Value]]:
    """The character and the boxes as exported. `known` supplies the texts that the file lacks."""
    data, game = remains.data, game_named(remains.data.game)
    patterns = {k: v for k, v in data.values.items() if isinstance(v, str) and GAP.search(v)}
    in_boxes = {g for k, p in patterns.items() if k in remains.typed for g in GAP.findall(p)}
    standard = bundled_texts(game)
    texts = {gap: standard[path] for gap, path in data.bundled.items() if path in standard}
    texts |= remains.printed
    _read_boxes(patterns, remains.drawn, texts)
    if known:
        for _ in range(2):  # the second pass finds house rules by the ids from the first
            _borrow(data.character, known.model_dump(mode="json"), texts, in_boxes)
    if not remains.drawn:  # a viewer drew every box again, so none can be said to be edited
        _read_boxes(patterns, {k: str(v) for k, v in remains.typed.items() if v}, texts)
    texts = {gap: id_from(texts[name]) for gap, name in data.spelt.items() if name in texts} | texts
    absent = {g for _, s in strings_in(data.character) for g in GAP.findall(s)} - texts.keys()
    texts |= _stand_ins(data.character, absent, in_boxes)
    texts |= {gap: dice for gap, dice in data.dice.items() if gap in absent}
    whole = with_strings(data.character, lambda pattern, key, _: filled(pattern, texts, key))
    character = character_in({**whole, "portrait": _portrait(remains, known)})
    secret_boxes = [p for key, p in patterns.items() if key in game.secrets]
    if any(pattern in absent - in_boxes for pattern in secret_boxes):
        character = game.redact(character)
    if known and _has_the_rules_of(character, known):
        character = character.but(rule_set=known.rule_set)
    derived = boxes_of(character).texts()
    exported = {
        key: remains.drawn.get(key, derived.get(key, "")) if value is None else value
        for key, value in data.values.items()
    }
    return character, exported | {key: filled(p, texts) for key, p in patterns.items()}


def _read_boxes(patterns: Mapping[str, str], boxes: Mapping[str, str], texts: _Texts) -> None:
    for key, pattern in patterns.items():
        if key in boxes:
            texts |= _match(pattern, boxes[key], texts)


def _match(pattern: str, text: str, texts: _Texts, in_boxes: Collection[str] = ()) -> _Texts:
    """What a pattern's open gaps must be to give this text, or nothing if it cannot.

    Of gaps that touch, one takes all: if possible one whose box is gone, since that is kept.
    """
    lead = ""
    runs: list[tuple[list[str], list[str]]] = []  # gaps that touch, and the words after them
    for piece in filter(None, GAP.split(pattern)):
        if GAP.fullmatch(piece) and piece not in texts:
            if not runs or runs[-1][1]:
                runs.append(([], []))
            runs[-1][0].append(piece)
        elif runs:
            runs[-1][1].append(texts.get(piece, piece))
        else:
            lead += texts.get(piece, piece)
    if not text.startswith(lead):
        return {}
    found: _Texts = {}
    rest = text[len(lead) :]
    for run in runs:
        gaps, words = run[0], "".join(run[1])
        end = len(rest) - len(words) if run is runs[-1] else rest.find(words)
        if end < 0 or not rest.startswith(words, end):
            return {}
        found |= dict.fromkeys(gaps, "") | {min(gaps, key=in_boxes.__contains__): rest[:end]}
        rest = rest[end + len(words) :]
    return found


def _borrow(gapped: Any, known: Any, texts: _Texts, in_boxes: Collection[str]) -> None:
    """Take each missing text from the same place in another copy of the character."""
    if isinstance(gapped, str) and isinstance(known, str):
        if known and GAP.search(gapped):
            texts |= _match(gapped, known, texts, in_boxes)
    elif isinstance(gapped, dict) and isinstance(known, dict):
        if len(gapped) == len(known):  # an id of the user's own, such as an effect's, by its place
            ids = zip(gapped, known, strict=True)
            named = {texts.get(key, key) for key in gapped}
            texts |= {
                g: k for g, k in ids if GAP.fullmatch(g) and g not in texts and k not in named
            }
        for key, value in gapped.items():
            if key != "key" or GAP.fullmatch(str(value)):  # a key respells the name in it
                _borrow(value, known.get(texts.get(key, key)), texts, in_boxes)
    elif isinstance(gapped, list) and isinstance(known, list):
        for ours, theirs in _pairs(gapped, known, texts):
            _borrow(ours, theirs, texts, in_boxes)


def _pairs(gapped: list[Any], known: list[Any], texts: _Texts) -> Iterator[tuple[Any, Any]]:
    """Rows with their likest counterparts. Two that are named differently are never one."""
    ours = [dict(_leaves(with_strings(r, lambda s, k, _: filled(s, texts, k)))) for r in gapped]
    theirs = [dict(_leaves(row)) for row in known]
    ranked = []
    for i, row in enumerate(ours):
        names = {
            path: value
            for path, value in row.items()
            if path and path[-1] in (*_NAMING, "key") and len(path) <= 2
            if not GAP.search(str(value))
        }
        for j, other in enumerate(theirs):
            same_id = bool(names.get(("id",))) and names[("id",)] == other.get(("id",))
            if same_id or names.items() <= other.items():
                ranked.append((-len(names), -len(row.items() & other.items()), abs(i - j), i, j))
    left, right = set(range(len(ours))), set(range(len(theirs)))
    for *_, i, j in sorted(ranked):
        if i in left and j in right:
            left.remove(i)
            right.remove(j)
            yield gapped[i], known[j]


def _leaves(data: Any, path: tuple[object, ...] = ()) -> Iterator[tuple[tuple[object, ...], Any]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(value, (*path, key))
    else:
        yield path, data


def _stand_ins(gapped: Any, absent: Collection[str], in_boxes: Collection[str]) -> _Texts:
    """Names and ids differ from one another, as they tell rows apart."""
    texts = {gap: OVERWRITTEN if gap in in_boxes else "" for gap in absent}
    strings = [(key, gap) for key, gap in strings_in(gapped) if gap in absent]
    names = dict.fromkeys(gap for key, gap in strings if key == "name")
    names.pop(set_name := gapped["rule_set"]["name"], None)
    for word, is_boxed in ((OVERWRITTEN, True), ("Unnamed", False)):
        gaps = (gap for gap in names if (gap in in_boxes) == is_boxed)
        texts |= {gap: word if n == 1 else f"{word} {n}" for n, gap in zip(count(1), gaps)}
    texts |= {gap: f"own_{gap[1:-1]}" for key, gap in strings if key in ("id", "entry")}
    # An effect that lost its "only if" would hold always.
    texts |= {gap: _UNTOLD for key, gap in strings if key == "only_if" and not texts[gap]}
    return texts | ({set_name: "House rules"} if set_name in absent else {})


def _portrait(remains: Remains, known: Character | None) -> str:
    """A picture that was lost, or grew too large in some tool, costs only the portrait."""
    if not remains.data.character.get("portrait"):
        return ""
    picture = remains.picture if len(remains.picture) <= limits.PORTRAIT_BYTES else b""
    if known and (not picture or is_crop_of(picture, known.portrait)):
        return known.portrait
    return b64encode(picture).decode()


def _has_the_rules_of(character: Character, known: Character) -> bool:
    ours = character.rule_set
    return ours.id == known.rule_set.id and is_same(
        ours, rules_used(character.but(rule_set=known.rule_set))
    )
