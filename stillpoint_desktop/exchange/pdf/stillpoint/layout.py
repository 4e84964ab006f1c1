"""Where everything goes on the STILLPOINT sheet."""

from dataclasses import replace

from stillpoint_desktop.exchange.pdf.design import Design
from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, ENTRY, HINT, LABEL, PROSE, Style, figure
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import circle
from stillpoint_desktop.exchange.pdf.portrait import draw_portrait
from stillpoint_desktop.exchange.pdf.prose import flow_paragraphs, paragraphs_height
from stillpoint_desktop.exchange.pdf.sheet import SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.stillpoint import art
from stillpoint_desktop.exchange.pdf.stillpoint.vitals import (
    draw_attributes,
    draw_hush,
    draw_pools,
    draw_targets,
)
from stillpoint_desktop.exchange.pdf.tables import TableLayout, tables_of
from stillpoint_desktop.exchange.pdf.text import width_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.trackers import trackers_of

_WIDTHS = {
    "weapons": (125, 55, 72, 58),
    "features": (86, 234),
    "magic": (86, 32, 202),
    "gear": (21, 122, 26, 39),
    "left_behind": (5, 1, 6),
}
_SUPPLIES_IN_A_LINE = 4
_MOST_FOR_REMINDERS = 100
_LEAST_FOR_A_TABLE = 62


def lay_out(sheet: Sheet) -> None:
    content = sheet.content
    tables = tables_of(sheet, _WIDTHS)
    _draw_masthead(sheet, sheet.take(112, gap=7))
    draw_attributes(sheet, sheet.take(68, gap=8))
    draw_pools(sheet, sheet.take(66, gap=6))
    draw_hush(sheet, sheet.take(48, gap=4))
    draw_targets(sheet, sheet.take(30, gap=5))
    wanted = min(_MOST_FOR_REMINDERS, paragraphs_height(content.reminders, sheet.free, 2))
    left, right = sheet.take(sheet.free.height - wanted - 5, gap=5).columns(8, 5, gap=14)
    _draw_abilities(
        [table for key, table in tables.items() if key not in ("gear", "left_behind")], left
    )
    _draw_gear(sheet, tables["gear"], right)
    flow_paragraphs(sheet, "At the table", content.reminders, columns=2)

    sheet.turn_page()
    _draw_quickening(sheet, sheet.take(56, SECTION_GAP))
    for table in tables.values():
        table.flow()


def _draw_masthead(sheet: Sheet, box: Box) -> None:
    pen = sheet.pen
    face, rest = box.cut_left(box.height, gap=14)
    radius = face.width / 2
    pen.stamp(art.dial(radius), face.centre)
    if not draw_portrait(sheet, face.inset(7), circle(face.centre, radius - 7)):
        pen.stamp(art.stopped_hands(radius - 7), face.centre)
    title, rest = rest.cut_top(42, gap=2)
    pen.write("STILLPOINT", art.WORDMARK, title)
    art.draw_movement(pen, title.right, title.centre[1] + 1)
    art.draw_minute_track(pen, title.x, title.right - 104, title.bottom - 3)
    name, particulars = rest.cut_top(39, gap=4)
    sheet.line("name", name, style=Style(DISPLAY, 22))
    calling, *figures = particulars.columns(3.2, 1, 1, 1, gap=10)
    sheet.line("calling", calling, style=replace(ENTRY, size=11))
    for key, place in zip(("level", "hit_die", "grains"), figures, strict=True):
        sheet.line(key, place, style=figure(11))


def _draw_abilities(tables: list[TableLayout], box: Box) -> None:
    """Each table gets the least that is useful, and shares the rest by what it holds."""
    room = box.height - 5 * (len(tables) - 1)
    wanted = [max(_LEAST_FOR_A_TABLE, table.wanted_height(box, spare=0)) for table in tables]
    if sum(wanted) <= room:
        # The first is the weapons, which need fewer spare rows.
        unit = (room - sum(wanted)) / (2 * len(tables) - 1)
        heights = [height + unit * (2 if index else 1) for index, height in enumerate(wanted)]
    else:
        over = [height - _LEAST_FOR_A_TABLE for height in wanted]
        share = (room - _LEAST_FOR_A_TABLE * len(tables)) / sum(over)
        heights = [_LEAST_FOR_A_TABLE + each * share for each in over]
    for table, place in zip(tables, box.rows(*heights, gap=5), strict=True):
        table.fill(place)


def _draw_gear(sheet: Sheet, gear: TableLayout, box: Box) -> None:
    keys = list(trackers_of(StillpointCharacter, "supply"))
    lines = [keys[at : at + _SUPPLIES_IN_A_LINE] for at in range(0, len(keys), _SUPPLIES_IN_A_LINE)]
    foot, table = box.cut_bottom(24 + 30 * len(lines), gap=1)
    gear.fill(table)
    slots, supplies = foot.cut_top(21, gap=3)
    used, most = slots.columns(3, 2)
    sheet.pair("slots_used", used, 64, "", figure(12))
    sheet.pair("slots_max", most, 26, "Of", figure(12))
    for line, strip in zip(lines, supplies.rows(*[1] * len(lines)), strict=True):
        widths = (width_of(sheet.content.labels[key].upper(), LABEL) + 10 for key in line)
        for key, place in zip(line, strip.columns(*widths, gap=4), strict=True):
            sheet.line(key, place, style=figure(12))


def _draw_quickening(sheet: Sheet, box: Box) -> None:
    if hint := sheet.content.hints.get("quickening"):
        sheet.pen.write(hint, replace(HINT, align="right"), box.cut_bottom(10)[0])
    name, text = sheet.heading("Your Quickening", box).columns(1, 2.4, gap=12)
    sheet.line("quickening", name, style=replace(PROSE, size=10))
    sheet.line("quickening_text", text, style=PROSE)


DESIGN = Design(art.LOOK, lay_out)
