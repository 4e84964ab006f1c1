"""The numbers that STILLPOINT's play turns on: Attributes, pools, Hush and targets."""

from dataclasses import replace

from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_HINT,
    DISPLAY,
    FAINT,
    INK,
    Colour,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import path, polar
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.stillpoint import art

_TARGETS = {
    "attack_melee": "Melee AV",
    "attack_finesse": "Finesse AV",
    "attack_ranged": "Ranged AV",
    "pluck": "",
    "tier_max": "Top Tier",
    "tendings": "",
}
_TARGET_WIDTHS = {"pluck": 44, "tier_max": 46, "tendings": 72}
_PIPS_IN_A_ROW = 4


def draw_attributes(sheet: Sheet, box: Box) -> None:
    keys = sheet.content.score_keys
    for key, place in zip(keys, box.columns(*[1] * len(keys), gap=8), strict=True):
        wheel, side = place.cut_left(place.height, gap=4)
        sheet.pen.stamp(art.gear(wheel.width / 2, 24), wheel.centre)
        sheet.field(key, wheel.middle(42, 36), figure(24))
        title, figures = side.cut_top(3)[1].cut_top(16)
        sheet.label(key, title, style=Style(DISPLAY, 11, art.BRASS, tracking=0.4))
        modifier, save = figures.cut_top(44)[0].rows(1, 1)
        sheet.pair(f"{key}_mod", modifier, 32, "Mod", figure(12))
        sheet.pair(f"{key}_save", save, 32, "Save", figure(12))


def draw_pools(sheet: Sheet, box: Box) -> None:
    grit, quick, guard, prowess = box.columns(170, 205, 70, 70, gap=6)
    _draw_pool(sheet, "grit", _plate(sheet, "grit", grit, art.WOUND))
    pips, figures = _plate(sheet, "quick", quick, art.BRASS).cut_right(72, gap=6)
    _draw_pool(sheet, "quick", figures)
    count = sheet.content.pips["quick"].count
    rows = -(-count // _PIPS_IN_A_ROW)
    grid = Box(pips.x, quick.y, pips.width, quick.height).middle(pips.width, rows * 14)
    for index in range(count):
        row, column = divmod(index, _PIPS_IN_A_ROW)
        cell = Box(grid.x + column * 18, grid.y + row * 14, 18, 14)
        sheet.pip("quick", index + 1, cell.middle(12.5, 12.5))
    for key, place in (("guard", guard), ("prowess", prowess)):
        sheet.field(key, _plate(sheet, key, place, INK, centred=True), figure(24))


def draw_hush(sheet: Sheet, box: Box) -> None:
    """The frost thickens along the track."""
    pen, count = sheet.pen, sheet.content.pips["hush"].count
    art.draw_plate(pen, box, art.FROST)
    head, track = box.inset(9, 5).cut_left(92, gap=2)
    title, now = head.columns(1, 1)
    sheet.label("hush", title, style=Style(DISPLAY, 12, art.FROST, tracking=0.6))
    pen.draw(art.chamfered(now.inset(2), 4), art.RIME, 0.6)
    sheet.field("hush", now.inset(3), figure(20))
    track, captions = track.cut_top(28)
    steps = track.columns(*[1] * count)
    pen.rule(steps[0].centre[0], steps[-1].centre[0], track.centre[1], art.RIME, 0.6)
    for number, step in enumerate(steps, 1):
        size = min(14, step.width - 2)
        reach = min(step.width / 2, 9.5 + 5 * number / count)
        pen.stamp(art.snowflake(14), step.centre, reach / 14, 30)
        crystal = (polar(size * 0.62, angle, step.centre) for angle in range(30, 390, 60))
        pen.draw(path(crystal, closed=True), art.FROST, 0.5, art.PALE_FROST)
        sheet.pip("hush", number, step.middle(size - 1, size - 1))
        stage = sheet.content.hints.get(f"hush_pip_{number}", "") if count <= 10 else ""
        under = Box(step.x - 9, captions.y, step.width + 18, captions.height)
        sheet.caption(
            f"{number} · {stage}" if stage else str(number),
            under,
            replace(CENTRED_HINT, colour=art.FROST),
        )


def draw_targets(sheet: Sheet, box: Box) -> None:
    targets = {key: text for key, text in _TARGETS.items() if key in sheet.content.cells}
    widths = [_TARGET_WIDTHS.get(key, 63) for key in targets]
    *places, conditions = box.columns(*widths, box.width - sum(widths) - 6 * len(widths), gap=6)
    for (key, text), place in zip(targets.items(), places, strict=True):
        sheet.line(key, place, text, figure(14))
    sheet.line("conditions", conditions)


def _plate(sheet: Sheet, key: str, box: Box, ink: Colour, centred: bool = False) -> Box:
    art.draw_plate(sheet.pen, box, ink)
    title, rest = box.inset(9, 5).cut_top(15)
    style = (
        Style(DISPLAY, 11, ink, "centre", 0.2) if centred else Style(DISPLAY, 12, ink, tracking=0.6)
    )
    sheet.label(key, title.inset(-4, 0) if centred else title, style=style)
    return rest


def _draw_pool(sheet: Sheet, key: str, box: Box) -> None:
    most, now = box.cut_right(40, gap=10)
    sheet.field(key, now, figure(26))
    sheet.pen.draw(path([(most.x - 1, box.y + 2), (most.x - 9, box.bottom - 4)]), FAINT, 0.8)
    sheet.line(f"{key}_max", most, "Max", figure(16))
