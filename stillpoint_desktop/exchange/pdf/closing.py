"""What ends every sheet: adjustments, the working of its numbers, the notes, and the footers."""

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.exchange.pdf.content import ADJUSTED_MARK, Content, sum_of
from stillpoint_desktop.exchange.pdf.fonts import MUTED, PLAIN, SMALLEST, Style
from stillpoint_desktop.exchange.pdf.marks import FOLIO, Letters
from stillpoint_desktop.exchange.pdf.prose import flow_field, flow_paragraphs
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.rules.sources import STAND_IN_MARK

_FOOTNOTES = {
    STAND_IN_MARK: "Rests on a stand-in: our copy of the rulebook lacks it, so we supplied it.",
    ADJUSTED_MARK: "Adjusted: see the sheet’s Adjustments.",
}
_FOOT = Style(PLAIN, SMALLEST, MUTED)
_FOLIO = Style(PLAIN, SMALLEST, MUTED, "right")


def close_sheet(sheet: Sheet) -> None:
    flow_paragraphs(sheet, "In full", sheet.cut_short)
    flow_paragraphs(sheet, "Adjustments", _adjustments(sheet.content))
    flow_paragraphs(sheet, "How the numbers add up", _sums(sheet.content), columns=2)
    flow_field(sheet, "notes", fills_page=True)
    write_footers(sheet)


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


def _sums(content: Content) -> list[tuple[str, str]]:
    return [
        (f"{explained.label} {explained.text}", sum_of(explained))
        for explained in content.values.values()
        if len(explained.terms) > 1
    ]
