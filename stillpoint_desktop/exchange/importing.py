"""The characters that a PDF or a Markdown file brings."""

from dataclasses import replace
from pathlib import Path

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.exchange.markdown.pillars.generator import read_generated
from stillpoint_desktop.exchange.readback.forms import is_pdf
from stillpoint_desktop.exchange.readback.reading import review_sheet
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.exchange.readback.sheets import FilledSheet, read_sheets
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.files import read_bytes
from stillpoint_desktop.library.travel.comparing import Incoming


@frozen
class Arrival:
    """`as_new` brings it in with no copy to go by. `sheet` is there if the library may have one."""

    as_new: Review
    sheet: FilledSheet | None = None

    def incoming(self, known: Character | None) -> Incoming:
        review = review_sheet(self.sheet.completed(known)) if self.sheet and known else self.as_new
        unread = [each.line for each in review.unread]
        edits = self.sheet.edits if self.sheet else ""
        return Incoming(
            review.result(), review.target, review.remarks, unread, review.withheld, edits
        )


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
            arrivals[sheet.character.id] = Arrival(review, None if is_own else sheet)
    if not arrivals:
        raise UserError("it is a blank sheet, with nothing typed in its boxes.")
    return list(arrivals.values())


def from_markdown(data: bytes) -> list[Arrival]:
    character, remarks = read_generated(data)
    return [Arrival(Review(character, remarks=remarks))]
