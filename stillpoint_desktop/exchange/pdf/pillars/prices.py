"""The price list: the shop's shelves in columns, and the author's licence."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import number, shortened
from stillpoint_desktop.exchange.attribution import attributed
from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_HINT,
    FAINT,
    HINT,
    LABEL,
    MUTED,
    PLAIN,
    SMALLEST,
    STRONG,
    Style,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.strips import (
    Strip,
    draw_strips,
    text_strips,
    those_that_fit,
    total_height,
)
from stillpoint_desktop.exchange.pdf.pen import rectangle
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, PADDING, Sheet
from stillpoint_desktop.exchange.pdf.text import fit
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.shop import price_text, shelves_of
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effect_wording import described

_GUTTER, _LINES_KEPT, _LONGEST_TITLE = 16, 3, 24
_TALLEST_BLOCK = 0.7  # of a page
_NAME, _FIGURE = Style(PLAIN, 8), Style(PLAIN, 8, align="right")
_NOTE = replace(HINT, size=SMALLEST)
_SMALL_PRINT = Style(PLAIN, SMALLEST, MUTED)
_KEY = (
    "The figures are the author’s unless marked. Any part of a coin in a total costs a whole one."
)


@frozen
class _Column:
    title: str
    width: float
    field: str
    text: Callable[[Gear], str]


_COLUMNS = (
    _Column("Damage", 44, "damage", lambda gear: gear.damage),
    _Column("Min STR", 40, "least_str", lambda gear: number(gear.least_str)),
    _Column("Stops", 34, "stops", lambda gear: number(gear.stops)),
    _Column("DEX", 24, "dex_penalty", lambda gear: number(-gear.dex_penalty)),
    _Column("lb", 28, "weight", lambda gear: f"{gear.weight:,.10g}"),
)
_PRICE = _Column("Coin", 34, "price", price_text)


def draw_price_list(sheet: Sheet, rules: PillarsRules) -> None:
    """Shelves with figures come first. Those with only prices are narrower, and start a page."""
    sheet.pen.write(_KEY, CENTRED_HINT, sheet.take(10, gap=4))
    shelves = shelves_of(rules)
    plain = {title: wares for title, wares in shelves.items() if _shown(wares) == [_PRICE]}
    with_figures = {title: wares for title, wares in shelves.items() if title not in plain}
    _set_shelves(sheet, with_figures, rules.vocabulary(), across=2)
    if plain:
        sheet.need(sheet.foot.y / 3)
        _set_shelves(sheet, plain, rules.vocabulary(), across=3)
    notice = _notice(sheet)
    sheet.need(total_height(notice))
    draw_strips(notice, sheet.free)


def _shown(wares: Sequence[Gear]) -> list[_Column]:
    return [*(c for c in _COLUMNS if any(getattr(gear, c.field) for gear in wares)), _PRICE]


def _set_shelves(
    sheet: Sheet, shelves: Mapping[str, Sequence[Gear]], words: Vocabulary, across: int
) -> None:
    """A shelf is split only if no column could hold it."""
    columns = sheet.free.columns(*[1] * across, gap=_GUTTER)
    blocks = []
    for title, wares in shelves.items():
        shown, width, heading = _shown(wares), columns[0].width, shortened(title, _LONGEST_TITLE)
        rows = [strip for gear in wares for strip in _row(sheet, gear, shown, words, width)]
        while rows:
            head = [Strip(HEADING_HEIGHT, partial(sheet.heading, heading)), _head(sheet, shown)]
            count = those_that_fit(rows, sheet.foot.y * _TALLEST_BLOCK)
            blocks.append([*head, *rows[:count], Strip(6)])
            rows, heading = rows[count:], f"{shortened(title, _LONGEST_TITLE)}, continued"
    while blocks:
        counts = _counts(blocks, across, sheet.free.height)
        tallest = 0.0
        for count, column in zip(
            counts, sheet.free.columns(*[1] * across, gap=_GUTTER), strict=True
        ):
            strips, blocks = [strip for block in blocks[:count] for strip in block], blocks[count:]
            draw_strips(strips, column)
            tallest = max(tallest, total_height(strips))
        sheet.take(tallest)
        if blocks:
            sheet.turn_page()


def _counts(blocks: Sequence[Sequence[Strip]], across: int, height: float) -> list[int]:
    """How many blocks go in each column of this page, as level as they can be."""
    wholes = [Strip(total_height(block)) for block in blocks]
    counts: list[int] = []
    for limit in (*range(0, int(height), 4), height):
        counts = []
        for _ in range(across):
            counts.append(those_that_fit(wholes[sum(counts) :], limit))
        if sum(counts) == len(blocks):
            break
    return counts


def _cells(shown: Sequence[_Column], row: Box) -> tuple[Box, list[Box]]:
    figures, name = row.inset(PADDING, 0).cut_right(sum(column.width for column in shown))
    return name, [box.cut_left(3)[1] for box in figures.columns(*(c.width for c in shown))]


def _head(sheet: Sheet, shown: Sequence[_Column]) -> Strip:
    def draw(box: Box) -> None:
        sheet.pen.draw(rectangle(box), None, fill=sheet.look.tint)
        for column, cell in zip(shown, _cells(shown, box)[1], strict=True):
            sheet.pen.write(column.title.upper(), replace(LABEL, align="right"), cell)

    return Strip(10, draw)


def _row(
    sheet: Sheet, gear: Gear, shown: Sequence[_Column], words: Vocabulary, width: float
) -> Iterator[Strip]:
    """One strip, so that it stays with its note, unless that is very long."""
    sources = {gear.source, *(gear.source_of(column.field) for column in shown)} - {"author"}
    room = _cells(shown, Box(0, 0, width, 0))[0].width
    name = fit(attributed(gear.name, *sources), _NAME, room, 60)
    height = len(name.lines) * name.leading + 2 * (len(shown) == 1)
    grip = (
        "Two hands." * gear.two_handed,
        f"{gear.two_handed_damage} with no shield." * bool(gear.two_handed_damage),
        "Damage as with bare hands." * (gear.harm == "bare hands" and not gear.damage),
    )
    note = " ".join(filter(None, [*grip, described(gear, words)]))
    lines = list(text_strips(sheet, note, _NOTE, width - 4 * PADDING))

    def draw(box: Box) -> None:
        pen = sheet.pen
        pen.rule(box.x, box.right, box.y, FAINT, 0.3)
        top, rest = box.cut_top(0.7)[1].cut_top(height)
        place, cells = _cells(shown, top)
        pen.write_lines(name, place)
        for column, cell in zip(shown, cells, strict=True):
            if column is _PRICE:
                pen.write(column.text(gear), replace(_FIGURE, face=STRONG), cell)
            elif getattr(gear, column.field):
                pen.write(column.text(gear), _FIGURE, cell)
        draw_strips(lines[:_LINES_KEPT], rest.inset(2 * PADDING, 0))

    yield Strip(height + 1.4 + total_height(lines[:_LINES_KEPT]), draw)
    for line in lines[_LINES_KEPT:]:
        yield Strip(line.height, partial(_indented, line))


def _indented(line: Strip, box: Box) -> None:
    line.draw(box.inset(2 * PADDING, 0))


def _notice(sheet: Sheet) -> list[Strip]:
    width = sheet.free.width
    strips = [Strip(HEADING_HEIGHT + 2, partial(sheet.heading, "Licence"))]
    for paragraph in asset("licences", "Pillars.txt").read_text("utf-8").split("\n\n"):
        strips += [*text_strips(sheet, " ".join(paragraph.split()), _SMALL_PRINT, width), Strip(2)]
    return strips
