"""The sheets in a PDF: each one's character, what was exported, and what it says now."""

import json
from dataclasses import dataclass, field

from pydantic import JsonValue

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.exchange.pdf.marks import DATA_KEY
from stillpoint_desktop.exchange.readback.forms import FLATTENED, FormPage, Value, read_pages
from stillpoint_desktop.exchange.readback.written import as_written
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.files import parse_document

_DAMAGED = "the character hidden in the sheet is damaged."


class _SheetData(Frozen):
    game: str
    format: int
    blank: bool
    values: dict[str, bool | str]
    character: dict[str, JsonValue]


@dataclass
class FilledSheet:
    """`typed` lacks the fields whose pages are gone."""

    character: Character
    is_blank: bool
    exported: dict[str, Value]
    pages: list[FormPage]
    typed: dict[str, Value] = field(default_factory=dict)
    stray_pages: list[int] = field(default_factory=list)


def read_sheets(data: bytes) -> list[FilledSheet]:
    pages = read_pages(data)
    sheets = [_start_sheet(page) for page in pages if DATA_KEY in page.values]
    started = {sheet.pages[0].number for sheet in sheets}
    for page in pages:
        if page.number in started or not page.values:
            continue
        if owner := _owner_of(page, sheets):
            owner.pages.append(page)
            owner.typed |= page.values
        else:
            sheets[0].stray_pages.append(page.number)
    if not any(sheet.typed for sheet in sheets):
        raise UserError(FLATTENED)
    return sheets


def _start_sheet(page: FormPage) -> FilledSheet:
    typed = dict(page.values)
    try:
        raw = json.loads(str(typed.pop(DATA_KEY)))
        hidden = json.dumps(raw["character"]).encode()
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise UserError(_DAMAGED) from error
    character = parse_document(hidden)
    if not isinstance(character, Character):
        raise UserError(_DAMAGED)
    try:
        data = _SheetData.checked(raw)
    except UserError as error:
        raise UserError(_DAMAGED) from error
    return FilledSheet(character, data.blank, data.values, [page], typed)


def _owner_of(page: FormPage, sheets: list[FilledSheet]) -> FilledSheet | None:
    """Merged sheets share field names, so a page goes to the nearest that it can belong to."""

    def distance(sheet: FilledSheet) -> tuple[bool, bool, int]:
        first = sheet.pages[0]
        gap = page.number - first.number
        return first.group != page.group, gap < 0, abs(gap)

    return next((each for each in sorted(sheets, key=distance) if _fits(page, each)), None)


def _fits(page: FormPage, sheet: FilledSheet) -> bool:
    exported = sheet.exported
    return all(key in exported and key not in sheet.typed for key in page.values) and all(
        as_written(default, exported[key]) == exported[key]
        for key, default in page.defaults.items()
    )
