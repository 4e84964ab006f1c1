"""Topics, set in two columns at the largest size that fits the page."""

from collections.abc import Iterator, Sequence
from functools import partial

from stillpoint_desktop.exchange.boxes.topics import Scale, Topic
from stillpoint_desktop.exchange.pdf.fonts import (
    FAINT,
    MUTED,
    PLAIN,
    SMALLEST,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.strips import Strip, draw_strips, paragraph_strips
from stillpoint_desktop.exchange.pdf.pen import rectangle
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, PADDING, Sheet
from stillpoint_desktop.exchange.pdf.text import width_of

_GUTTER, _TOPIC_GAP, _WIDEST_GAP = 16, 4, 22
_LONGEST_LABEL = 130


def set_topics(sheet: Sheet, topics: Sequence[Topic], largest: float = 10) -> None:
    """What does not fit one page even in small type runs on to another."""
    width = (sheet.free.width - _GUTTER) / 2
    if not any(topic.parts for topic in topics):
        return
    for quarters in range(round(largest * 4), round(SMALLEST * 4) - 1, -1):
        size = quarters / 4
        blocks = [list(_strips(sheet, t, width, size)) for t in topics if t.parts]
        halves = [(blocks[:cut], blocks[cut:]) for cut in range(len(blocks), -1, -1)]
        best = min(halves, key=lambda sides: max(map(_height, sides)))
        if (height := max(map(_height, best))) <= sheet.free.height:
            airy = min(sheet.free.height, height + _WIDEST_GAP * (len(blocks) // 2 - 1) / 2)
            room = sheet.take(max(height, airy), _TOPIC_GAP)
            for side, column in zip(best, room.columns(1, 1, gap=_GUTTER), strict=True):
                _spread(side, column)
            return
    _run_on(sheet, [strip for block in blocks for strip in block])


def _height(blocks: Sequence[Sequence[Strip]]) -> float:
    return sum(strip.height for block in blocks for strip in block)


def _spread(blocks: Sequence[Sequence[Strip]], column: Box) -> None:
    gap = min(_WIDEST_GAP, (column.height - _height(blocks)) / max(1, len(blocks) - 1))
    for block in blocks:
        column = draw_strips(block, column).cut_top(gap)[1]


def _run_on(sheet: Sheet, strips: Sequence[Strip]) -> None:
    columns = sheet.free.columns(1, 1, gap=_GUTTER)
    for strip in strips:
        is_heading = strip.height == HEADING_HEIGHT
        columns = [box for box in columns if box.height >= strip.height * (3 if is_heading else 1)]
        if not columns:
            sheet.turn_page()
            columns = sheet.free.columns(1, 1, gap=_GUTTER)
        box, columns[0] = columns[0].cut_top(strip.height)
        strip.draw(box)
    sheet.take(sheet.free.height - (columns[0].height if len(columns) > 1 else 0))


def _strips(sheet: Sheet, topic: Topic, width: float, size: float) -> Iterator[Strip]:
    yield Strip(HEADING_HEIGHT, partial(sheet.heading, topic.title))
    for part in topic.parts:
        yield Strip(size * 0.3)
        if isinstance(part, Scale):
            yield from _scale_strips(sheet, part, width, size)
        else:
            yield from paragraph_strips(sheet, part, width, size)
    yield Strip(_TOPIC_GAP)


def _scale_strips(sheet: Sheet, table: Scale, width: float, size: float) -> Iterator[Strip]:
    label, value = Style(PLAIN, max(SMALLEST, size - 1), MUTED, "centre"), figure(size + 1)
    widths = [max(width_of(a, label), width_of(b, value)) + 2 * PADDING for a, b in table.steps]
    if not widths:
        return
    if max(widths) * len(widths) <= width:
        widths = [max(widths)] * len(widths)
    if max(widths) > _LONGEST_LABEL:
        yield from paragraph_strips(sheet, table.as_paragraph, width, size)
        return
    yield from paragraph_strips(sheet, (table.title, ""), width, size)

    def draw(start: int, end: int, box: Box) -> None:
        head, body = box.inset(0, 1).rows(1, 1.15)
        sheet.pen.draw(rectangle(head), None, fill=sheet.look.tint)
        sheet.pen.rule(box.x, box.right, body.bottom, FAINT)
        for strip, style, side in ((head, label, 0), (body, value, 1)):
            cells = strip.columns(*widths[start:end])
            for step, cell in zip(table.steps[start:end], cells, strict=True):
                sheet.pen.write(step[side], style, cell)

    for start, end in _rows(widths, width):
        yield Strip(size * 2.7 + 2, partial(draw, start, end))


def _rows(widths: Sequence[float], room: float) -> list[tuple[int, int]]:
    """The fewest rows of equal counts that fit."""
    count = len(widths)
    for lines in range(1, count + 1):
        each = -(-count // lines)
        rows = [(start, start + each) for start in range(0, count, each)]
        if all(sum(widths[start:end]) <= room for start, end in rows):
            break
    return rows
