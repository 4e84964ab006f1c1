"""A fillable sheet's hidden fields: the character's numbers and ids, and where its texts are.

A text is only ever on the page that shows it, so it leaves with that page or box.
"""

import json
import re
from collections.abc import Container
from itertools import count, takewhile

from pydantic import Field, JsonValue

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.names import id_from
from stillpoint_desktop.base.wording import with_stop
from stillpoint_desktop.exchange.boxes.declaration import boxes_of
from stillpoint_desktop.exchange.pdf.gaps import (
    GAP,
    Lifted,
    filled,
    lift_texts,
    strings_in,
    without_texts,
)
from stillpoint_desktop.exchange.pdf.marks import DATA_KEY, LONGEST_STRING, PAGE_KEY
from stillpoint_desktop.exchange.pdf.rules_used import rules_used
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.text import printable
from stillpoint_desktop.games.documents import FORMAT
from stillpoint_desktop.games.registry import game_named

_WORD = re.compile(r"[^\W\d_]{2}")
_LAST_COMMON = 0xFFFF


class SheetData(Frozen):
    """`values` has each box as exported: a number, words with gaps, or None for the rules' words.

    A gap's text is in a box, on a page, or `bundled` with the app; or it is an id that is
    `spelt` like another gap; or it is not in the file. `dice` are what is left of labelled dice
    without their text, and `emoji` are the boxes that had any.
    Version 0.1.0 wrote whole texts, and no gaps.
    """

    game: str
    format: int
    blank: bool
    values: dict[str, bool | str | None]
    character: dict[str, JsonValue]
    has_gaps: bool = False
    bundled: dict[str, str] = Field(default_factory=dict)
    dice: dict[str, str] = Field(default_factory=dict)
    spelt: dict[str, str] = Field(default_factory=dict)
    emoji: tuple[str, ...] = ()


class PageData(Frozen):
    """Whose page it is, and the texts that it prints outside its boxes."""

    id: str
    texts: dict[str, str]


def hidden_fields(sheet: Sheet) -> list[dict[str, str]]:
    """For each page, by name."""
    character = sheet.content.character
    boxes = {field.key: field.value for page in sheet.pages for field in page.fields}
    lifted = lift_texts(character.but(rule_set=rules_used(character)), boxes.keys())
    values = _values(sheet, boxes, lifted)
    strings = strings_in(lifted.character)
    by_id = {
        id_from(lifted.texts[g]): g for key, g in strings if key == "name" and g in lifted.texts
    }
    ids = {gap for key, gap in strings if key in ("id", "entry") and gap in lifted.texts}
    data = SheetData(
        game=character.game,
        format=FORMAT,
        blank=sheet.content.is_blank,
        values=values,
        character=lifted.character,
        has_gaps=True,
        bundled=lifted.bundled,
        dice=lifted.dice,
        spelt={
            gap: by_id[text] for gap, text in lifted.texts.items() if gap in ids and text in by_id
        },
        emoji=tuple(k for k, v in boxes.items() if ord(max(str(v) or " ")) > _LAST_COMMON),
    )
    placed = {*GAP.findall(" ".join(map(str, values.values()))), *data.bundled, *ids}
    unplaced = {gap for _, text in strings for gap in GAP.findall(text)} - placed
    # A condition's reminder prints its name, which tells it from a new one once the box is edited.
    leads = {lead for lead, _ in sheet.content.reminders}
    unplaced |= {g for g in GAP.findall(str(values["conditions"])) if lifted.texts[g] in leads}
    sought = {gap: _letters(text) for gap, text in lifted.texts.items() if gap in unplaced}
    fields = []
    for number, page in enumerate(sheet.pages, 1):
        printed = _letters("".join(page.pen.printed))
        texts = {gap: lifted.texts[gap] for gap, text in sought.items() if text and text in printed}
        fields.append(_in_parts(f"{PAGE_KEY}{number}", PageData(id=character.id, texts=texts)))
    fields[0] |= _in_parts(DATA_KEY, data)
    return fields


def part_keys(key: str, boxes: Container[str]) -> list[str]:
    """The fields that one long text runs over."""
    return [key, *takewhile(boxes.__contains__, (f"{key}_{n}" for n in count(2)))]


def _values(
    sheet: Sheet, boxes: dict[str, str | bool], lifted: Lifted
) -> dict[str, bool | str | None]:
    """Filling in a sheet for the character without its texts shows which box has which."""
    game = game_named(sheet.content.character.game)
    gapped = without_texts(game, lifted)
    patterns = boxes_of(gapped).texts()
    values: dict[str, bool | str | None] = {
        key: None if isinstance(value, str) and _WORD.search(value) else value
        for key, value in boxes.items()
    }
    for gap, dice in lifted.dice.items():
        patterns = {key: each.replace(f"{dice}[{gap}]", gap) for key, each in patterns.items()}
    further = boxes.keys() - patterns.keys()
    wholes: dict[str, str] = {}
    for key, pattern in patterns.items():
        if key not in boxes or not GAP.search(pattern):
            continue
        parts = part_keys(key, further)
        if parts[1:]:
            values |= {part: lifted.gap_for(str(boxes[part])) for part in parts}
            wholes[key] = "".join(str(values[part]) for part in parts)
        else:
            has_own_text = set(GAP.findall(pattern)) - lifted.bundled.keys()
            fitting = (
                each
                for each in (pattern, _without_second_stops(pattern, lifted))
                if has_own_text and filled(each, lifted.texts) == boxes[key]
            )
            values[key] = next(fitting, None)
    lifted.character |= wholes  # a text that runs over pages has a gap for each
    return values


def _without_second_stops(pattern: str, lifted: Lifted) -> str:
    """A reminder that ends in a full stop of its own is given no other."""
    for gap in GAP.findall(pattern):
        if with_stop(text := lifted.texts.get(gap, "")) == text:
            pattern = pattern.replace(f"{gap}.", gap)
    return pattern


def _letters(text: str) -> str:
    """What stays the same when a text is wrapped, or set in capitals."""
    return "".join(printable(text).casefold().split())


def _in_parts(key: str, data: Frozen) -> dict[str, str]:
    """Escapes keep a part's ends from being trimmed."""
    text = json.dumps(data.model_dump(mode="json"), separators=(",", ":")).replace(" ", r"\u0020")
    starts = enumerate(range(0, len(text), LONGEST_STRING), 1)
    return {key if n == 1 else f"{key}_{n}": text[at : at + LONGEST_STRING] for n, at in starts}
