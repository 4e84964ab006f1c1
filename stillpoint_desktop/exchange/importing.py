"""The characters that a PDF or a Markdown file brings."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.exchange.markdown.pillars.generator import read_generated
from stillpoint_desktop.exchange.readback.forms import is_pdf
from stillpoint_desktop.exchange.readback.reading import review_sheet
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.exchange.readback.sheets import read_sheets
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.files import read_bytes


@dataclass(frozen=True)
class Arrival:
    """`character` is as the file carries it, and `as_new` brings it in with no copy to go by.

    `onto` reviews a sheet's edits against another copy of its character.
    """

    character: Character
    as_new: Review
    onto: Callable[[Character], Review] | None = None


def read_arrivals(path: Path) -> list[Arrival]:
    named_pdf = path.suffix.lower() == ".pdf"
    data = read_bytes(path, limits.PDF_BYTES if named_pdf else limits.FILE_BYTES)
    try:
        return from_pdf(data) if named_pdf or is_pdf(data) else from_markdown(data)
    except UserError as error:
        raise UserError(f"Cannot import {path.name}: {error}") from error


def from_pdf(data: bytes) -> list[Arrival]:
    arrivals: dict[str, Arrival] = {}
    for found in read_sheets(data):
        is_repeat = found.character.id in arrivals
        is_own = found.is_blank or is_repeat
        sheet = replace(found, character=found.character.but(id=new_id())) if is_own else found
        review = review_sheet(sheet)
        if is_repeat:
            review.remarks.append("The file has this character twice, so this one is a copy.")
        if review.differences or review.unread or not sheet.is_blank:
            onto = None if is_own else partial(review_sheet, sheet)
            arrivals[sheet.character.id] = Arrival(sheet.character, review, onto)
    if not arrivals:
        raise UserError("it is a blank sheet, with nothing typed in its boxes.")
    return list(arrivals.values())


def from_markdown(data: bytes) -> list[Arrival]:
    character, remarks = read_generated(data)
    return [Arrival(character, Review(character, remarks=remarks))]
