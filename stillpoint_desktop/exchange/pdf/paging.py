"""Deciding a sheet's pages. A second one is only for what this character has to put on it."""

from collections.abc import Sequence
from dataclasses import replace

from stillpoint_desktop.exchange.pdf.closing import closing_parts, write_footers
from stillpoint_desktop.exchange.pdf.design import Design, Part
from stillpoint_desktop.exchange.pdf.fonts import HINT, SMALLEST
from stillpoint_desktop.exchange.pdf.front import Front
from stillpoint_desktop.exchange.pdf.prose import NOTES_HEIGHT, rule_for_notes
from stillpoint_desktop.exchange.pdf.sheet import Sheet

_LEFT_OUT_HEIGHT = 10
_FEW_SPARE, _MANY_SPARE = 2, 40


def set_pages(sheet: Sheet, design: Design) -> None:
    front, own = design.plan(sheet)
    parts = [*own, *closing_parts(sheet)]
    if sheet.is_one_page:
        _set_one_page(sheet, front, parts)
    else:
        _set_all(sheet, front, parts)
    write_footers(sheet)


def _set_all(sheet: Sheet, front: Front, parts: Sequence[Part]) -> None:
    """Short parts go on page one if they fit. Empty ones are worth a page only as fields."""

    def are_short() -> bool:
        return all(part.height for part in parts if part.has_content())

    short = [part for part in parts if part.height]
    filled = [part for part in short if part.has_content()]
    room, choices = sheet.free.height, (short, filled) if sheet.is_flat and filled else (short,)
    fitting = (each for each in choices if are_short() and front.fits(room - _height_of(each)))
    if foot := next(fitting, None):
        spare = _MANY_SPARE if sheet.content.is_blank else _FEW_SPARE
        front.add_spare_rows(room - _height_of(foot), spare)
        front.draw()
        if are_short():  # a text may have outgrown its box
            for part in foot:
                part.draw()
            return
    else:
        _fill_page(sheet, front)
    if not sheet.is_flat or any(part.has_content() for part in parts):
        sheet.turn_page()
        for part in parts:
            part.draw()


def _height_of(parts: Sequence[Part]) -> float:
    return sum(part.height for part in parts)


def _set_one_page(sheet: Sheet, front: Front, parts: Sequence[Part]) -> None:
    line, sheet.free = sheet.free.cut_bottom(_LEFT_OUT_HEIGHT)
    _fill_page(sheet, front)
    if titles := [part.title for part in parts if part.has_content()]:
        words = f"Left out to fit one page: {' · '.join(dict.fromkeys(titles))}."
        sheet.pen.write(words, replace(HINT, size=SMALLEST), line)


def _fill_page(sheet: Sheet, front: Front) -> None:
    """With no other page for notes, what a few spare rows leave is ruled for them."""
    room = sheet.free.height
    front.fit(room)
    left = front.add_spare_rows(room, _FEW_SPARE)
    if left < NOTES_HEIGHT or not sheet.is_one_page or sheet.content.is_blank:
        front.add_spare_rows(room, _MANY_SPARE)
    front.draw()
    rule_for_notes(sheet)
