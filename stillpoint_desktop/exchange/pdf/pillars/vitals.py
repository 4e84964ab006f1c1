"""The numbers that Pillars' play turns on: a temple of scores, and the two pools."""

from stillpoint_desktop.exchange.pdf.fonts import (
    DISPLAY,
    FAINT,
    HINT,
    LABEL,
    WHITE,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import circle, path
from stillpoint_desktop.exchange.pdf.pillars import art
from stillpoint_desktop.exchange.pdf.portrait import draw_portrait
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.trackers import trackers_of

MOST_COLUMNS = 8

_NICHE_WIDTH, _NICHE_WALL = 98, 7
_COLUMN_WIDTH = 62
_PIPS_IN_A_ROW, _PIPS_IN_A_GROUP = 20, 5
_TITLE = Style(DISPLAY, 11, art.SIENNA, tracking=1.2)


def draw_temple(sheet: Sheet, box: Box) -> None:
    """The name is on the frieze, each score has a column, and the portrait stands between."""
    pen = sheet.pen
    roof, rest = box.cut_top(46, gap=3)
    art.draw_pediment(pen, roof)
    frieze, rest = rest.inset(6, 0).cut_top(32)
    steps, hall = rest.cut_bottom(7)
    art.draw_frieze(pen, frieze)
    label, name = frieze.inset(38, 1).cut_left(26)
    sheet.label("name", label)
    sheet.field("name", name.cut_right(26)[1], Style(DISPLAY, 22, align="centre"))
    upper, lower = steps.rows(1, 1)
    art.draw_block(pen, upper.inset(-2, 0))
    art.draw_block(pen, lower.inset(-6, 0))

    niche = hall.middle(_NICHE_WIDTH, hall.height).cut_top(4)[1]
    art.draw_niche(pen, niche, _NICHE_WALL)
    opening = niche.inset(_NICHE_WALL + 0.3)
    if not draw_portrait(sheet, opening, art.arch(opening), is_arch=True):
        pen.stamp(art.wreath(), (opening.centre[0], opening.centre[1] + 4))
    keys = sheet.content.score_keys[:MOST_COLUMNS]
    half, wing = -(-len(keys) // 2), (hall.width - _NICHE_WIDTH) / 2 - 4
    wings = (hall.cut_left(wing)[0], hall.cut_right(wing)[0])
    bays = [bay for side in wings for bay in side.columns(*[1] * half)]
    for key, bay in zip(keys, bays, strict=False):
        _draw_score(sheet, key, bay.middle(min(_COLUMN_WIDTH, bay.width - 1), bay.height))


def draw_pools(sheet: Sheet, box: Box) -> None:
    *pools, purse = box.columns(214, 214, 96, gap=7)
    for key, place in zip(trackers_of(PillarsCharacter, "vital"), pools, strict=True):
        _draw_pool(sheet, key, place)
    art.draw_tablet(sheet.pen, purse)
    lines = {
        "wound_penalty": ("Wounds", 48),
        "armour": ("", 48),
        "dex_penalty": ("Gear DEX", 48),
        **dict.fromkeys(trackers_of(PillarsCharacter, "supply"), ("", 26)),
    }
    for key, place in zip(lines, purse.inset(7, 6).rows(*[1] * len(lines)), strict=True):
        text, width = lines[key]
        sheet.pair(key, place, width, text, figure(12))


def _draw_score(sheet: Sheet, key: str, box: Box) -> None:
    sheet.pen.stamp(art.column(box.width, box.height), (box.centre[0], box.y))
    plaque, below = box.inset(5, 0).cut_top(art.CAPITAL_HEIGHT + 15)[1].cut_top(44)
    medal = below.cut_top(22)[0].middle(22, 22)
    sheet.pen.draw(circle(medal.centre, 13.5), art.SIENNA, 0.7, art.STONE)
    sheet.pen.draw(circle(medal.centre, 11.5), art.SIENNA, 0.25, WHITE)
    art.draw_tablet(sheet.pen, plaque)
    title, score = plaque.inset(3).cut_top(13)
    sheet.label(key, title, style=Style(DISPLAY, 10.5, art.SIENNA, "centre", tracking=0.8))
    sheet.field(key, score, figure(20))
    sheet.field(f"{key}_mod", medal.middle(24, 15), figure(11))
    if marks := sheet.content.cells[f"{key}_mod"].marks:
        sheet.pen.write(marks, LABEL, Box(box.right - 7, medal.y, 12, medal.height))


def _draw_pool(sheet: Sheet, key: str, box: Box) -> None:
    art.draw_tablet(sheet.pen, box)
    figures, pips = box.inset(8, 5).cut_top(37, gap=2)
    title, now, most = figures.columns(74, 78, 44, gap=5)
    name, hint = title.cut_top(22)
    sheet.label(key, name, style=_TITLE)
    sheet.field(key, now, figure(26))
    sheet.pen.draw(path([(most.x, now.y + 3), (most.x - 7, now.bottom - 3)]), FAINT, 0.8)
    sheet.line(f"{key}_max", most.cut_left(3)[1], "Max", figure(16))
    count = sheet.content.pips[key].count
    if count:
        sheet.pen.write("Tick what is lost", HINT, hint)
    groups = pips.columns(*[1] * (_PIPS_IN_A_ROW // _PIPS_IN_A_GROUP), gap=4)
    places = [cell for group in groups for cell in group.columns(*[1] * _PIPS_IN_A_GROUP)]
    pitch = min(12, pips.height / max(1, -(-count // _PIPS_IN_A_ROW)))
    for index in range(count):
        row, column = divmod(index, _PIPS_IN_A_ROW)
        cell = Box(places[column].x, pips.y + row * pitch, places[column].width, pitch)
        sheet.pip(key, index + 1, cell.middle(8.6, 8.6))
