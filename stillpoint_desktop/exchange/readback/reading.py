"""From a filled-in sheet to its review. Each game's `fields.READER` knows its own boxes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.exchange.readback.comparison import Comparison, content_of
from stillpoint_desktop.exchange.readback.differences import rules_of
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.exchange.readback.sheets import FilledSheet
from stillpoint_desktop.games.documents import Character


@dataclass(frozen=True)
class Reader:
    """`start` readies a blank sheet's character, and `withheld` names a secret that one lacks."""

    compare: Callable[[Comparison], None]
    start: Callable[[Any, Any], Character]
    withheld: Callable[[Any], str] = lambda _: ""


def review_sheet(sheet: FilledSheet) -> Review:
    """The sheet's edits, to be made to the character that it carries."""
    reader = cast("Reader", import_module(f"{__package__}.{sheet.character.game}.fields").READER)
    target = sheet.character
    if sheet.is_blank:
        target = reader.start(target, rules_of(target))
    comparison = Comparison(sheet, target)
    comparison.box("name", lambda c, text: c.but(name=text))
    reader.compare(comparison)
    comparison.prose("notes", lambda c, text: c.but(notes=text))
    comparison.claim_the_rest()
    remarks = [*_about_scores(comparison), *_about_pages(sheet)]
    secret = reader.withheld(target)
    withheld = f"The {secret} was withheld from this sheet, so it is not imported." * bool(secret)
    return Review(target, comparison.differences, remarks, withheld=withheld)


def _about_scores(comparison: Comparison) -> Iterator[str]:
    keys = comparison.then.score_keys if comparison.sheet.is_blank else ()
    if empty := [key for key in keys if not comparison.claim(key)]:
        cells = content_of(comparison.target).cells
        scores = listed(f"{comparison.label(k)} {cells[k].text}" for k in empty)
        yield f"Scores that were left empty start as {scores}."


def _about_pages(sheet: FilledSheet) -> Iterator[str]:
    if missing := len(sheet.exported.keys() - sheet.typed.keys()):
        boxes = counted(missing, "box", "boxes")
        yield f"The file lacks {boxes} of this sheet. What they held is taken as unchanged."
    if drawn := [str(page.number) for page in sheet.pages if page.is_drawn_on]:
        yield f"What was drawn on page {listed(drawn)} cannot be read."
    if sheet.stray_pages:
        pages = listed(map(str, sheet.stray_pages))
        yield f"The boxes on page {pages} belong to no sheet in this file, and were not read."
