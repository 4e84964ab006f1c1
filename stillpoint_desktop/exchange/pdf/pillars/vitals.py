"""The numbers that Pillars' play turns on: the two pools, and the figures under them."""

from dataclasses import replace
from itertools import pairwise

from stillpoint_desktop.exchange.boxes.content import Pips
from stillpoint_desktop.exchange.pdf.fonts import (
    DISPLAY,
    FAINT,
    HINT,
    MUTED,
    PLAIN,
    SMALLEST,
    STRONG,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import path, rectangle
from stillpoint_desktop.exchange.pdf.pillars import art
from stillpoint_desktop.exchange.pdf.sheet import PADDING, Sheet
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.trackers import trackers_of

_PIPS_IN_A_ROW, _PIPS_IN_A_GROUP = 20, 5
_ZONE_WIDTH = 54
_ZONE = Style(STRONG, SMALLEST, MUTED)
_TITLE = Style(DISPLAY, 11, art.SIENNA, tracking=1.2)


def pool_heights(sheet: Sheet) -> tuple[float, float]:
    """Tight and roomy."""
    rows = max(len(_rows_of(pips)) for pips in sheet.content.pips.values())
    return 38 + 10.5 * rows, 46 + 12.5 * rows


def draw_pools(sheet: Sheet, box: Box) -> None:
    keys = trackers_of(PillarsCharacter, "vital")
    for key, place in zip(keys, box.columns(*[1] * len(keys), gap=7), strict=True):
        _draw_pool(sheet, key, place)


def draw_figures(sheet: Sheet, box: Box) -> None:
    """Those that a fight needs besides the weapons', and coin."""
    style, printed = figure(sheet.eased(11, 13)), list(sheet.content.figures)
    fields = {"wound_penalty": "Wounds", "armour": "", "dex_penalty": "Gear DEX"}
    fields |= dict.fromkeys(trackers_of(PillarsCharacter, "supply"), "")
    places = box.columns(*[1] * (len(fields) + len(printed)), gap=6)
    for name, place in zip([*fields, *printed], places, strict=True):
        if name in fields:
            sheet.line(name, place, fields[name], style)
        else:
            sheet.figure(name, place, style)


def draw_conditions(sheet: Sheet, box: Box) -> None:
    label, rest = box.cut_left(_ZONE_WIDTH + 4)
    sheet.label("conditions", label.inset(PADDING, 0).cut_top(12)[0])
    sheet.pen.rule(box.x, box.right, box.bottom, FAINT, 0.6)
    sheet.wrapping_field("conditions", rest)


def _draw_pool(sheet: Sheet, key: str, box: Box) -> None:
    """Each state of wounds begins a row of pips, under its name."""
    pen, eased, pips = sheet.pen, sheet.eased, sheet.content.pips[key]
    art.draw_tablet(pen, box)
    figures, grid = box.inset(8, 4.5).cut_top(eased(27, 34), gap=1)
    title, now, most = figures.columns(128, 72, 40, gap=5)
    name, hint = title.rows(3, 2)
    sheet.label(key, name, style=_TITLE)
    lost = sheet.content.was.get(f"{key}_pips")
    pen.write(
        ("Tick what is lost" + f": {lost} so far" * bool(lost)) * bool(pips.count), HINT, hint
    )
    if sheet.content.is_pencil:
        pen.draw(rectangle(now.cut_right(6)[1].inset(0, 1.5)), art.CLAY, 0.6)
    sheet.field(key, now.cut_right(8)[1].inset(0, 2), figure(eased(18, 24)))
    pen.draw(path([(most.x, now.y + 3), (most.x - 7, now.bottom - 3)]), FAINT, 0.8)
    sheet.line(f"{key}_max", most.cut_left(3)[1], "Max", figure(eased(13, 16)))
    for numbers in _rows_of(pips):
        row, grid = grid.cut_top(eased(10.5, 12.5))
        label, track = row.cut_left(_ZONE_WIDTH if pips.zones else 0)
        pen.write(pips.zones.get(numbers[0], ""), _ZONE, label)
        groups = track.columns(*[1] * (_PIPS_IN_A_ROW // _PIPS_IN_A_GROUP), gap=3)
        cells = [cell for group in groups for cell in group.columns(*[1] * _PIPS_IN_A_GROUP)]
        for number, cell in zip(numbers, cells, strict=False):
            sheet.pip(key, number, cell.middle(8.6, 8.6))
        if pips.zones and numbers[-1] == pips.count:
            rest = track.cut_left(cells[len(numbers) - 1].right - track.x, gap=4)[1]
            pen.write(sheet.content.hints[key], replace(_ZONE, face=PLAIN, align="right"), rest)


def _rows_of(pips: Pips) -> list[range]:
    starts = sorted({1, *pips.zones, pips.count + 1})
    return [
        range(first, min(end, first + _PIPS_IN_A_ROW))
        for start, end in pairwise(starts)
        for first in range(start, end, _PIPS_IN_A_ROW)
    ]
