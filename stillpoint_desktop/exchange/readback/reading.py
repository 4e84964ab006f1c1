"""From a filled-in sheet to its review."""

from collections.abc import Iterator
from functools import partial

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.exchange.boxes.conditions import Conditions
from stillpoint_desktop.exchange.boxes.declaration import Box, Numbers, boxes_of
from stillpoint_desktop.exchange.boxes.rows import Rows
from stillpoint_desktop.exchange.readback.comparison import Comparison
from stillpoint_desktop.exchange.readback.differences import EditedCopy, Stage
from stillpoint_desktop.exchange.readback.numbers import compare_numbers
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.exchange.readback.sheets import FilledSheet
from stillpoint_desktop.exchange.readback.tables import compare_rows


def review_sheet(sheet: FilledSheet) -> Review:
    """The sheet's edits, to be made to the character that it carries."""
    comparison = Comparison(sheet)
    for part in comparison.then.parts:
        match part:
            case Box():
                (comparison.prose if part.is_prose else comparison.box)(part.key, part.read)
            case Numbers():
                compare_numbers(comparison, part)
            case Conditions():
                _compare_conditions(comparison, part)
            case Rows():
                compare_rows(comparison, part)
    comparison.claim_the_rest()
    remarks = [*_about_scores(comparison), *_about_pages(sheet)]
    secret = comparison.then.withheld
    withheld = f"The {secret} was withheld from this sheet, so it is not imported." * bool(secret)
    return Review(comparison.target, comparison.differences, remarks, withheld=withheld)


def _compare_conditions(comparison: Comparison, conditions: Conditions) -> None:
    """One whose words the player left alone is not touched."""
    if (text := comparison.edit_in("conditions")) is None:
        return
    texts = str(comparison.exported["conditions"]), text
    before, after = (conditions.named_in(each, comparison.target) for each in texts)

    def write(copy: EditedCopy) -> None:
        for key, words in (before | after).items():
            if folded(before.get(key, "")) != folded(after.get(key, "")):
                change = partial(conditions.changed, words=words, is_on=key in after)
                copy.attempt("Conditions", words if key in after else f"not {words}", change)

    comparison.add("conditions", text, (Stage.LAST, write))


def _about_scores(comparison: Comparison) -> Iterator[str]:
    keys = comparison.then.score_keys if comparison.sheet.is_blank else ()
    if empty := [key for key in keys if not comparison.claim(key)]:
        cells = boxes_of(comparison.target).cells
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
