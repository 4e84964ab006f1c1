"""Running text that flows from page to page: long fields, and fixed paragraphs."""

from collections.abc import Sequence

from stillpoint_desktop.exchange.pdf.fonts import FAINT, PLAIN, PROSE, STRONG, Style
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, PADDING, SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.text import Fitted, leading_of, width_of, wrap

_RULED = 15.5
_FEWEST_LINES = 3
NOTES_HEIGHT = HEADING_HEIGHT + 2 * _RULED + 0.1
_LEAD = Style(STRONG, 7.5)
_SMALL_PRINT = Style(PLAIN, 7.5)
_GUTTER = 14


def flow_field(sheet: Sheet, key: str, spare: int = 2, fills_page: bool = False) -> None:
    """Fields named "key", "key_2" and so on, whose texts add up to exactly the whole."""
    label, text = sheet.content.labels[key], sheet.content.cells[key].text
    sheet.need(HEADING_HEIGHT + (_FEWEST_LINES if text else 1) * _RULED)
    lines = list(wrap(text, PROSE, sheet.free.width - 2 * PADDING))
    start, part = 0, 1
    while True:
        sheet.free = sheet.heading(label if part == 1 else f"{label}, continued", sheet.free)
        room = int(sheet.free.height / _RULED + 0.01)
        shown, lines = lines[:room], lines[room:]
        count = room if fills_page else min(room, len(shown) + spare)
        box = sheet.take(count * _RULED, SECTION_GAP)
        _rule(sheet.pen, box, count)
        end = shown[-1].end if shown else start
        fitted = Fitted(tuple(line.text for line in shown), PROSE, _RULED)
        name = key if part == 1 else f"{key}_{part}"
        sheet.set_field(name, label, text[start:end], box, fitted, is_prose=True)
        if not lines:
            return
        start, part = end, part + 1
        sheet.turn_page()


def rule_for_notes(sheet: Sheet) -> None:
    """What is left of the page, if that is worth writing on."""
    if sheet.free.height >= NOTES_HEIGHT:
        count = int((sheet.free.height - HEADING_HEIGHT) / _RULED)
        _rule(sheet.pen, sheet.heading("Notes", sheet.free), count)


def _rule(pen: Pen, box: Box, count: int) -> None:
    for number in range(1, count + 1):
        pen.rule(box.x, box.right, box.y + number * _RULED, FAINT, 0.3)


def paragraphs_height(paragraphs: Sequence[tuple[str, str]], within: Box, columns: int) -> float:
    """What `flow_paragraphs` takes, with its heading."""
    lines, leading = _set(paragraphs, within, columns)
    return HEADING_HEIGHT + PADDING + _depth(lines, columns) * leading + 0.1


def flow_paragraphs(
    sheet: Sheet, title: str, paragraphs: Sequence[tuple[str, str]], columns: int = 1
) -> None:
    """Small print in balanced columns. Each paragraph opens with a few words in bold."""
    if not paragraphs:
        return
    lines, leading = _set(paragraphs, sheet.free, columns)
    sheet.need(HEADING_HEIGHT + PADDING + min(_FEWEST_LINES, _depth(lines, columns)) * leading)
    while True:
        sheet.free = sheet.heading(title, sheet.free).cut_top(PADDING)[1]
        depth = min(int(sheet.free.height / leading), _depth(lines, columns))
        boxes = sheet.take(depth * leading, SECTION_GAP).columns(*[1] * columns, gap=_GUTTER)
        for filled, box in enumerate(boxes, 1):
            end = _column_end(lines, depth, (columns - filled) * depth)
            shown, lines = lines[:end], lines[end:]
            for row, (lead, text) in zip(box.rows(*[1] * depth), shown, strict=False):
                write_hung(sheet.pen, (lead, text), row.inset(PADDING, 0))
        if not lines:
            return
        sheet.turn_page()
        title = title.removesuffix(", continued") + ", continued"


def _column_end(lines: Sequence[tuple[str, str]], depth: int, room_after: int) -> int:
    """Between paragraphs, if the other columns can take what that leaves over."""
    ends = range(min(depth, len(lines)), max(1, len(lines) - room_after) - 1, -1)
    return next((end for end in ends if end == len(lines) or lines[end][0]), depth)


def _set(
    paragraphs: Sequence[tuple[str, str]], within: Box, columns: int
) -> tuple[list[tuple[str, str]], float]:
    """The lines, and their leading."""
    width = within.columns(*[1] * columns, gap=_GUTTER)[0].width - 2 * PADDING
    lines = [line for lead, text in paragraphs for line in hang(lead, text, width)]
    return lines, 0.6 + max(leading_of(lead + text, _SMALL_PRINT) for lead, text in lines)


def hang(
    lead: str, text: str, width: float, bold: Style = _LEAD, plain: Style = _SMALL_PRINT
) -> list[tuple[str, str]]:
    """Only the first line has a lead. The others hang under it."""
    lead = " ".join(lead.split()) + "  "
    if width_of(lead, bold) > width / 2:
        leads = [(line.text, "") for line in wrap(lead, bold, width)]
    elif first := next(wrap(text, plain, width - width_of(lead, bold)), None):
        leads, text = [(lead, first.text)], text[first.end :]
    else:
        leads = [(lead, "")]
    return leads + [("", line.text) for line in wrap(text, plain, width - _GUTTER / 2)]


def write_hung(
    pen: Pen, line: tuple[str, str], box: Box, bold: Style = _LEAD, plain: Style = _SMALL_PRINT
) -> None:
    lead, text = line
    taken = pen.write(lead, bold, box).width if lead else _GUTTER / 2
    pen.write(text, plain, box.cut_left(taken)[1])


def _depth(lines: Sequence[tuple[str, str]], columns: int) -> int:
    return -(-len(lines) // columns)
