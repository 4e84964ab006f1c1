"""What ends every sheet: adjustments, the working of its numbers, the notes, and the footers."""

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.exchange.attribution import sum_of
from stillpoint_desktop.exchange.boxes.content import ADJUSTED_MARK, Content
from stillpoint_desktop.exchange.pdf.design import Part
from stillpoint_desktop.exchange.pdf.fonts import MUTED, PLAIN, SMALLEST, Style
from stillpoint_desktop.exchange.pdf.marks import FOLIO, Letters
from stillpoint_desktop.exchange.pdf.prose import (
    NOTES_HEIGHT,
    flow_field,
    flow_paragraphs,
    paragraphs_height,
    rule_for_notes,
)
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.rules.sources import STAND_IN_MARK

_FOOTNOTES = {
    STAND_IN_MARK: "Rests on a stand-in: our copy of the rulebook lacks it, so we supplied it.",
    ADJUSTED_MARK: "Adjusted: see the sheet’s Adjustments.",
}
_SUMS = "How the numbers add up"
_FOOT = Style(PLAIN, SMALLEST, MUTED)
_FOLIO = Style(PLAIN, SMALLEST, MUTED, "right")


def closing_parts(sheet: Sheet) -> list[Part]:
    """The sums earn a page only where reading back needs words that no box has."""
    content, adjustments = sheet.content, _adjustments(sheet.content)
    summed = [each for each in content.values.values() if len(each.terms) > 1]
    own = {term.label for each in summed for term in each.terms if term.source == "house"}
    has_own_terms = not sheet.is_flat and bool(own - set(content.texts().values()))
    notes = content.cells["notes"].text

    def add_up() -> None:
        sums = [(f"{each.label} {each.text}", sum_of(each)) for each in summed]
        is_optional = sums and sheet.is_flat and not notes
        if not is_optional or paragraphs_height(sums, sheet.free, 2) <= sheet.free.height:
            flow_paragraphs(sheet, _SUMS, sums, columns=2)

    def write_notes() -> None:
        if notes or not sheet.is_flat:
            flow_field(sheet, "notes", fills_page=True)
        else:
            rule_for_notes(sheet)

    return [
        Part(
            "The ends of long texts",
            lambda: sheet.cut_short,
            lambda: flow_paragraphs(sheet, "In full", sheet.cut_short),
        ),
        Part(
            "Adjustments",
            lambda: adjustments,
            lambda: flow_paragraphs(sheet, "Adjustments", adjustments),
        ),
        Part(_SUMS, lambda: has_own_terms, add_up),
        Part("Notes", lambda: notes, write_notes, 0 if notes else NOTES_HEIGHT),
    ]


def write_footers(sheet: Sheet) -> None:
    for index, page in enumerate(sheet.pages):
        printed = "".join(mark.text for mark in page.pen.marks if isinstance(mark, Letters))
        notes = [f"{mark} {meaning}" for mark, meaning in _FOOTNOTES.items() if mark in printed]
        folio, rest = sheet.foot.cut_right(130)
        page.pen.write("    ".join(notes), _FOOT, rest)
        page.pen.write(f"{FOLIO} · {index + 1} of {len(sheet.pages)}", _FOLIO, folio)


def _adjustments(content: Content) -> list[tuple[str, str]]:
    paragraphs = []
    for each in content.character.adjustments:
        if each.key in content.values:
            change = f"set to {number(each.amount)}" if each.mode == "set" else signed(each.amount)
            lead = f"{ADJUSTED_MARK} {content.values[each.key].label} {change}"
            paragraphs.append((lead, each.reason))
    return paragraphs
