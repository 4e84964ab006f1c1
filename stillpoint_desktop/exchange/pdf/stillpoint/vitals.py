"""The numbers that STILLPOINT's play turns on: Attributes, pools, Hush and targets."""

from dataclasses import replace

from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_HINT,
    DISPLAY,
    FAINT,
    INK,
    LABEL,
    SMALLEST,
    Colour,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import path, polar
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.stillpoint import art
from stillpoint_desktop.exchange.pdf.text import width_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.trackers import trackers_of

_TARGETS = {
    "attack_melee": "Melee AV",
    "attack_finesse": "Finesse AV",
    "attack_ranged": "Ranged AV",
    "pluck": "",
    "tier_max": "Top Tier",
}
_PIPS_IN_A_ROW = 4
_PIP_PITCH = 15


def draw_attributes(sheet: Sheet, box: Box) -> None:
    keys = sheet.content.score_keys
    for key, place in zip(keys, box.columns(*[1] * len(keys), gap=4), strict=True):
        wheel, side = place.cut_left(min(place.height, place.width - 55), gap=3)
        sheet.pen.stamp(art.gear(wheel.width / 2, 20), wheel.centre)
        sheet.field(key, wheel.middle(33, 27), figure(19))
        title, figures = side.cut_top(14)
        sheet.label(key, title, style=Style(DISPLAY, 10, art.BRASS, tracking=0.2))
        check = sheet.content.figures.get(f"{key}_check")
        modifier, *between, save = figures.cut_bottom(2)[1].rows(*[1] * (3 if check else 2))
        sheet.pair(f"{key}_mod", modifier, 30, "Mod", figure(10.5))
        if check:
            sheet.printed_pair(check, between[0], 30, "Check", figure(10.5))
        sheet.pair(f"{key}_save", save, 30, "Save", figure(10.5))


def draw_pools(sheet: Sheet, box: Box) -> None:
    has_tendings = "tendings_max" in sheet.content.cells
    widths = (112, 172, 124, 58, 66) if has_tendings else (170, 225, 70, 70)
    grit, quick, *tendings, guard, prowess = box.columns(*widths, gap=5)
    _draw_pool(sheet, "grit", grit, art.WOUND)
    count = sheet.content.pips["quick"].count
    pips = _draw_pool(sheet, "quick", quick, art.BRASS, _PIP_PITCH * _PIPS_IN_A_ROW)
    rows = -(-count // _PIPS_IN_A_ROW)
    pitch = min(_PIP_PITCH, pips.height / max(1, rows))
    grid = pips.middle(pips.width, rows * pitch)
    for index in range(count):
        row, column = divmod(index, _PIPS_IN_A_ROW)
        cell = Box(grid.x + column * _PIP_PITCH, grid.y + row * pitch, _PIP_PITCH, pitch)
        sheet.pip("quick", index + 1, cell.middle(*[min(12.5, pitch - 0.5)] * 2))
    for place in tendings:
        _draw_pool(sheet, "tendings", place, art.BRASS, title="Tendings")
    for key, place in (("guard", guard), ("prowess", prowess)):
        art.draw_plate(sheet.pen, place, INK)
        title, rest = place.inset(4).cut_top(14)
        sheet.label(key, title, style=Style(DISPLAY, 10, INK, "centre"))
        sheet.field(key, rest, figure(sheet.eased(17, 24)))


def draw_hush_and_conditions(sheet: Sheet, box: Box) -> None:
    hush, conditions = box.columns(400, 140, gap=5)
    _draw_hush(sheet, hush)
    art.draw_plate(sheet.pen, conditions, INK)
    title, rest = conditions.inset(6, 4).cut_top(10)
    sheet.label("conditions", title.inset(2.5, 0))
    sheet.wrapping_field("conditions", rest)


def _draw_hush(sheet: Sheet, box: Box) -> None:
    """The frost thickens along the track."""
    pen, count = sheet.pen, sheet.content.pips["hush"].count
    art.draw_plate(pen, box, art.FROST)
    head, track = box.inset(9, 3.5).cut_left(78, gap=2)
    title, now = head.columns(1, 1)
    sheet.label("hush", title, style=Style(DISPLAY, 12, art.FROST, tracking=0.6))
    pen.draw(art.chamfered(now.inset(1, 2), 4), art.RIME, 0.6)
    sheet.field("hush", now.inset(3), figure(18))
    captions, track = track.cut_bottom(10)
    steps = track.columns(*[1] * count)
    pen.rule(steps[0].centre[0], steps[-1].centre[0], track.centre[1], art.RIME, 0.6)
    for number, step in enumerate(steps, 1):
        size = min(sheet.eased(11.5, 14), step.width - 2)
        reach = min(step.width, step.height + 2, 28) / 2 * (0.72 + 0.28 * number / count)
        pen.stamp(art.snowflake(14), step.centre, reach / 14, 30)
        crystal = (polar(size * 0.62, angle, step.centre) for angle in range(30, 390, 60))
        pen.draw(path(crystal, closed=True), art.FROST, 0.5, art.PALE_FROST)
        sheet.pip("hush", number, step.middle(size - 1, size - 1))
        stage = sheet.content.hints.get(f"hush_pip_{number}", "") if count <= 10 else ""
        under = Box(step.x - 11, captions.y, step.width + 22, captions.height)
        sheet.caption(
            f"{number} {stage}" if stage else str(number),
            under,
            replace(CENTRED_HINT, size=SMALLEST, colour=art.FROST),
        )


def draw_targets_and_supplies(sheet: Sheet, box: Box) -> None:
    content = sheet.content
    labels = {key: text for key, text in _TARGETS.items() if key in content.cells}
    if "tendings_max" not in content.cells and "tendings" in content.cells:
        labels["tendings"] = "Tendings"
    labels |= dict.fromkeys(trackers_of(StillpointCharacter, "supply"), "")
    labels |= {"slots_used": "Slots", "slots_max": "Of"}
    words = (f"{text or content.labels[k]} {content.cells[k].marks}" for k, text in labels.items())
    widths = (max(30, width_of(each.upper(), LABEL) + 4) for each in words)
    for (key, text), place in zip(labels.items(), box.columns(*widths, gap=4), strict=True):
        sheet.line(key, place, text, figure(sheet.eased(11, 14)))


def _draw_pool(
    sheet: Sheet, key: str, box: Box, ink: Colour, beside: float = 0, title: str = ""
) -> Box:
    """What is left, and the maximum. Returns the room `beside` them."""
    art.draw_plate(sheet.pen, box, ink)
    room, figures = box.inset(8, 4).cut_right(beside, gap=4 * bool(beside))
    head, now = figures.cut_top(14)
    sheet.label(key, head, title, Style(DISPLAY, 11.5, ink, tracking=0.5))
    most = figures.cut_right(34)[0].cut_bottom(sheet.eased(27, 34))[0]
    now = now.cut_right(46)[1]
    if sheet.content.is_pencil:
        sheet.pen.draw(art.chamfered(now.inset(-1.5, 0).cut_bottom(1.5)[1], 3), FAINT, 0.6)
    sheet.field(key, now, figure(sheet.eased(17, 26)))
    sheet.pen.draw(path([(most.x - 1, most.y + 4), (most.x - 8, most.bottom - 2)]), FAINT, 0.8)
    sheet.line(f"{key}_max", most, "Max", figure(sheet.eased(13, 16)))
    return room
