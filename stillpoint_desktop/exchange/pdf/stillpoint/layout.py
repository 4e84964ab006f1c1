"""Where everything goes on the STILLPOINT sheet."""

from dataclasses import replace
from functools import partial

from stillpoint_desktop.exchange.boxes.content import OTHER_ATTACKS
from stillpoint_desktop.exchange.pdf.brief import Brief, Panel
from stillpoint_desktop.exchange.pdf.design import Design, Part, rest_of, short_table
from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, ENTRY, HINT, PROSE, Style, figure
from stillpoint_desktop.exchange.pdf.front import LONG_LIST, Band, Front, Saving, Strip, across
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import circle
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.stillpoint import art, vitals
from stillpoint_desktop.exchange.pdf.tables import TableLayout, table_of, weights_for

_WEAPONS = {"name": 130, "kind": 52, "attack": 72, "damage": 62}
_GEAR = {"equipped": 20, "name": 124, "quantity": 24, "slots": 36}
_POWERS = {
    "features": {"name": 98, "text": 412},
    "magic": {"name": 98, "cost": 28, "text": 412},
}
_LEFT_BEHIND = {"name": 5, "quantity": 1, "left_at": 6}
_QUICKENING_HEIGHT, _QUICKENING_GAP = 30, 6
_CHECKS_HEIGHT = 11
_LEAST_GEAR, _BESIDE_THE_PLUCK = 4, 11


def plan(sheet: Sheet) -> tuple[Front, list[Part]]:
    tables = sheet.content.tables
    widths = weights_for(tables["weapons"], _WEAPONS)
    weapons = TableLayout(sheet, "weapons", widths, printed=tables[OTHER_ATTACKS])
    gear = table_of(sheet, "gear", _GEAR, {"uses": 32})
    uses = {"uses": 28}
    powers = [
        table_of(sheet, key, each | uses if sheet.content.is_blank else each, uses)
        for key, each in _POWERS.items()
        if key in tables
    ]
    pluck, brief = Panel(sheet, "pluck"), Brief(sheet)
    gear.is_doubled = gear.rows_left > weapons.rows_left + _BESIDE_THE_PLUCK
    checks = _CHECKS_HEIGHT * bool(sheet.content.figures)
    bands: list[Band] = [
        *across(
            Strip(sheet, 99 + checks, 128 + checks, _draw_masthead),
            Strip(sheet, 42, 60, vitals.draw_pools),
            Strip(sheet, 38, 48, vitals.draw_hush_and_conditions),
            Strip(sheet, 24, 31, vitals.draw_targets_and_supplies),
        ),
        [(5, [weapons]), (6, [pluck])] if gear.is_doubled else [(8, [weapons, pluck]), (5, [gear])],
        *across(*powers, gear if gear.is_doubled else None, brief),
    ]
    lists = [weapons, *powers]
    gear.spare = 2
    if sheet.content.is_blank:
        for table, rows in zip(lists, (2, 3, 3), strict=False):
            table.spare = rows
    savings: list[list[Saving]] = [
        [(gear, partial(gear.shrink, _LEAST_GEAR))],
        [(brief, brief.drop_glossary)],
        [(each, partial(each.shrink, LONG_LIST)) for each in lists],
        [(brief, brief.shrink)],
        [(each, partial(each.shrink, 3)) for each in lists],
        [(pluck, pluck.put_off), *((each, each.shrink) for each in (gear, *lists))],
    ]
    secret = any(sheet.content.cells[key].text for key in ("quickening", "quickening_text"))
    parts = [
        Part(
            "Quickening",
            lambda: secret,
            partial(_draw_quickening, sheet),
            0 if secret else _QUICKENING_HEIGHT + _QUICKENING_GAP,  # not for the table to see
        ),
        *map(rest_of, (*lists, gear)),
        *(
            [short_table(sheet, table_of(sheet, "left_behind", _LEFT_BEHIND))]
            if "left_behind" in tables
            else []
        ),
        pluck.as_part(),
        brief.as_part(),
    ]
    return Front(sheet, bands, savings), parts


def _draw_masthead(sheet: Sheet, box: Box) -> None:
    pen, eased = sheet.pen, sheet.eased
    side, rest = box.cut_left(eased(96, 108), gap=10)
    face = side.middle(side.width, side.width)
    radius = face.width / 2
    pen.stamp(art.dial(radius), face.centre)
    if not sheet.portrait(face.inset(7), circle(face.centre, radius - 7)):
        pen.stamp(art.stopped_hands(radius - 7), face.centre)
    title, rest = rest.cut_top(eased(23, 36), gap=2)
    scale = title.height / 46
    pen.write("STILLPOINT", replace(art.WORDMARK, size=eased(17, 21)), title.cut_bottom(3)[1])
    art.draw_movement(pen, title.right, title.centre[1] + 1, scale)
    art.draw_minute_track(pen, title.x, title.right - 104 * scale, title.bottom - 3)
    particulars, scores = rest.cut_top(eased(29, 35), gap=eased(2, 4))
    name, calling, *figures = particulars.columns(196, 84, 36, 46, 44, gap=7)
    sheet.line("name", name, style=Style(DISPLAY, eased(15, 19)))
    sheet.line("calling", calling, style=replace(ENTRY, size=11))
    for key, place in zip(("level", "hit_die", "grains"), figures, strict=True):
        sheet.line(key, place, style=figure(11))
    vitals.draw_attributes(sheet, scores)


def _draw_quickening(sheet: Sheet) -> None:
    is_long = bool(sheet.content.cells["quickening_text"].text)
    box = sheet.take(_QUICKENING_HEIGHT + 12 * is_long, _QUICKENING_GAP)
    if hint := sheet.content.hints.get("quickening"):
        sheet.pen.write(hint, replace(HINT, align="right"), box.cut_bottom(10)[0])
    name, text = box.columns(1, 2.4, gap=12)
    sheet.line("quickening", name, style=replace(PROSE, size=10))
    sheet.line("quickening_text", text, style=PROSE)


DESIGN = Design(art.LOOK, plan)
