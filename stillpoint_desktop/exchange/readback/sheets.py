"""The sheets in a PDF: each one's character, what was exported, and what it says now."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Self

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.boxes.typed_text import Value, as_typed
from stillpoint_desktop.exchange.pdf.gaps import GAP
from stillpoint_desktop.exchange.pdf.hidden import PageData, SheetData, part_keys
from stillpoint_desktop.exchange.pdf.marks import DATA_KEY, PAGE_KEY
from stillpoint_desktop.exchange.readback.forms import FLATTENED, FormPage, read_pages
from stillpoint_desktop.exchange.readback.rebuilding import Remains, character_in, rebuild
from stillpoint_desktop.games.documents import FORMAT, Character
from stillpoint_desktop.library.migrations.dice import with_format_1_dice_kept

_DAMAGED = "the character hidden in the sheet is damaged."
# The boxes that held dice, and where in their text.
_FORMAT_1_DICE = (
    (re.compile(r"hit_die|.*_damage"), re.compile(r".+")),
    (re.compile(r"magic_\d+_text"), re.compile(r"(?:(?<=Hurt:)|(?<=Heals:))[^.\n]+")),
)
_PAGE_DATA = re.compile(rf"{PAGE_KEY}\d+")
# pdfium keeps only the low 16 bits of a character when the cursor passes through its field.
_CUT_EMOJI = {low: low + 0x10000 for low in range(0xF000, 0xFB00)}


@dataclass
class FilledSheet:
    """`typed` lacks the fields whose pages are gone.

    A file has no second copy of a text. So until the sheet is `completed`, what a box said before
    it was edited is "…", and a text that no page shows is empty, or "Unnamed".
    """

    character: Character
    is_blank: bool
    exported: dict[str, Value]
    pages: list[FormPage]
    typed: dict[str, Value]
    stray_pages: list[int]
    remains: Remains | None = None

    @property
    def edits(self) -> str:
        """The boxes that were changed, as one text. Empty if there are none."""
        changed = {key: x for key, x in self.typed.items() if x != self.exported.get(key)}
        return json.dumps(changed, sort_keys=True) if changed else ""

    def completed(self, known: Character) -> Self:
        """With the missing texts from another copy, at best the one that was exported."""
        if self.remains is None or known.game != self.character.game:
            return self
        character, exported = rebuild(self.remains, known)
        return replace(self, character=character, exported=exported, remains=None)


@dataclass
class _Gathered:
    data: SheetData
    pages: list[FormPage] = field(default_factory=list)
    typed: dict[str, Value] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)

    def add(self, page: FormPage, about: PageData | None) -> None:
        self.pages.append(page)
        self.typed |= page.values
        self.printed |= about.texts if about else {}


def read_sheets(data: bytes) -> list[FilledSheet]:
    pages = [(page, _take_page_data(page)) for page in read_pages(data)]
    sheets: list[_Gathered] = []
    later, strays = [], []
    for page, about in pages:
        if DATA_KEY in page.values:
            sheets.append(_Gathered(_take_sheet_data(page)))
            sheets[-1].add(page, about)
        elif page.values or about:
            later.append((page, about))
    for page, about in later:
        if owner := _owner_of(page, about, sheets):
            owner.add(page, about)
        else:
            strays.append(page.number)
    if not any(sheet.typed for sheet in sheets):
        raise UserError(FLATTENED)
    with _damage_named():
        return [_finish(sheet, strays if sheet is sheets[0] else []) for sheet in sheets]


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise UserError(_DAMAGED) from error


def _take(page: FormPage, key: str) -> str:
    return "".join(str(page.values.pop(part)) for part in part_keys(key, page.values))


def _take_sheet_data(page: FormPage) -> SheetData:
    with _damage_named():
        raw = json.loads(_take(page, DATA_KEY))
        if raw["format"] > FORMAT:
            raise UserError("it is a sheet from a newer version. Update the app.")
        return SheetData.model_validate(raw)


def _take_page_data(page: FormPage) -> PageData | None:
    """If it is damaged, the boxes can still be read."""
    if key := next(filter(_PAGE_DATA.fullmatch, page.values), None):
        with suppress(ValueError):
            return PageData.model_validate_json(_take(page, key))
    return None


def _finish(sheet: _Gathered, strays: list[int]) -> FilledSheet:
    data, typed, remains = sheet.data, sheet.typed, None
    if data.has_gaps:
        drawn = {key: text for page in sheet.pages for key, text in page.drawn.items()}
        for key in typed.keys() & set(data.emoji) - drawn.keys():
            typed[key] = str(typed[key]).translate(_CUT_EMOJI)
        remains = Remains(data, typed, drawn, sheet.printed, sheet.pages[0].picture)
        character, exported = rebuild(remains, None)
    else:
        character = character_in(data.character)
        exported = {key: value for key, value in data.values.items() if value is not None}
    if data.format == 1:
        exported, typed = _with_format_1_dice(exported), _with_format_1_dice(typed)
    return FilledSheet(character, data.blank, exported, sheet.pages, typed, strays, remains)


def _with_format_1_dice(boxes: dict[str, Value]) -> dict[str, Value]:
    """Dice on an old sheet mean what they meant to the version that made it, edited or not."""

    def kept(dice: re.Match[str]) -> str:
        return str(with_format_1_dice_kept(dice[0], "dice"))

    return boxes | {
        key: dice.sub(kept, text)
        for names, dice in _FORMAT_1_DICE
        for key, text in boxes.items()
        if isinstance(text, str) and names.fullmatch(key)
    }


def _owner_of(page: FormPage, about: PageData | None, sheets: list[_Gathered]) -> _Gathered | None:
    """Merged sheets share field names, so a page goes to the nearest that it can belong to."""

    def distance(sheet: _Gathered) -> tuple[bool, bool, int]:
        first = sheet.pages[0]
        gap = page.number - first.number
        return first.group != page.group, gap < 0, abs(gap)

    matching = (each for each in sheets if not about or about.id == each.data.character.get("id"))
    return next((each for each in sorted(matching, key=distance) if _fits(page, each)), None)


def _fits(page: FormPage, sheet: _Gathered) -> bool:
    data = sheet.data
    return all(key in data.values and key not in sheet.typed for key in page.values) and all(
        as_typed(default, value) == value
        for key, default in (page.defaults | page.drawn).items()
        if (value := data.values[key]) is not None
        if not (data.has_gaps and GAP.search(str(value)))
    )
