"""Where everything goes on the Pillars sheet."""

from dataclasses import replace
from functools import partial

from stillpoint_desktop.exchange.boxes.content import OTHER_ATTACKS
from stillpoint_desktop.exchange.pdf.brief import Brief, Panel
from stillpoint_desktop.exchange.pdf.design import Design, Part, rest_of, short_table
from stillpoint_desktop.exchange.pdf.fonts import ENTRY, PROSE, figure
from stillpoint_desktop.exchange.pdf.front import LONG_LIST, Band, Front, Saving, Strip, across
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pillars import art, vitals
from stillpoint_desktop.exchange.pdf.pillars.temple import MOST_COLUMNS, Temple
from stillpoint_desktop.exchange.pdf.prose import NOTES_HEIGHT, flow_field, flow_paragraphs
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.tables import TableLayout, table_of, weights_for

_ITEM = {"equipped": 20, "name": 104, "quantity": 22, "weight": 24}
_OF_SOME_ITEMS = {"uses": 30, "stops": 32, "dex_penalty": 26, "mishap": 46, "notes": 90}
_SKILLS = {"name": 86, "level": 30, "points": 34, "score": 26, "target": 38}
_SPELLS = {"name": 92, "level": 27, "mastery": 40, "cost": 37, "score": 26, "target": 35}
_LATER = {
    "left_behind": {"name": 5, "quantity": 1, "notes": 6, "left_at": 5},
    "career": {"age": 28, "track": 80, "survival": 32, "target": 44, "gains": 305, "pay": 48},
    "questions": {"text": 3, "answer": 2},
}
_WORDS = replace(ENTRY, size=9.5)
_LINE_HEIGHT = 26
_BLANK_YEARS = 16
_UNEVEN = 7  # empty rows that one list may have beside the other


def plan(sheet: Sheet) -> tuple[Front, list[Part]]:
    content = sheet.content
    weapons, gear = _weapons_and_gear(sheet)
    temple, skills, brief = Temple(sheet), table_of(sheet, "skills", _SKILLS), Brief(sheet)
    spells = [_spells(sheet)] if "spells" in content.tables else []
    panels = [Panel(sheet, key) for key in content.panels]
    lines = 2 + ("epitaph" in content.cells)
    background = Strip(sheet, 23 * lines, 28 * lines, _draw_background)
    is_uneven = abs(skills.rows_left - gear.rows_left) > _UNEVEN
    skills.is_doubled = gear.is_doubled = is_uneven
    bands: list[Band] = [
        *across(
            temple,
            background,
            Strip(sheet, *vitals.pool_heights(sheet), vitals.draw_pools),
            Strip(sheet, 24, 30, vitals.draw_figures),
            Strip(sheet, 12, 20, vitals.draw_conditions),
        ),
        *across(weapons),
        *(across(skills, gear) if is_uneven else [[(1, [skills]), (1, [gear])]]),
        *across(*spells),
        *([[(1, [each]) for each in panels]] if panels else []),
        *across(brief),
    ]
    lists = [weapons, skills, *spells]
    gear.spare = 2
    if content.is_blank:  # few who fill it in are mages, so their panels wait for page two
        for table, rows in zip((gear, *lists), (8, 3, 8, 3), strict=False):
            table.spare = rows
        for panel in panels:
            panel.put_off()
    savings: list[list[Saving]] = [
        [(background, background.put_off)],
        [(each, partial(each.put_beneath, "effect")) for each in spells if not content.is_blank],
        [(gear, partial(gear.shrink, 3))],
        [(each, partial(each.shrink, LONG_LIST)) for each in lists],
        [] if content.is_blank else [(temple, temple.lower)],
        [(brief, brief.shrink)],
        [(each, partial(each.shrink, 3)) for each in (*lists, gear)],
        [*((each, each.put_off) for each in panels), *((x, x.shrink) for x in (*lists, gear))],
    ]

    def draw_background() -> None:
        if background.is_put_off:
            _draw_background(sheet, sheet.take(background.roomy, SECTION_GAP))

    parts = [
        Part("Background", lambda: background.is_put_off, draw_background),
        Part(
            "Further attributes",
            lambda: content.score_keys[MOST_COLUMNS:],
            partial(_draw_further_scores, sheet),
        ),
        *map(rest_of, (*lists, gear)),
        *(each.as_part() for each in panels),
        brief.as_part(),
        *_story(sheet),
    ]
    return Front(sheet, bands, savings), parts


def _weapons_and_gear(sheet: Sheet) -> tuple[TableLayout, TableLayout]:
    """They share the rows of one table. Plain dice show only where they are fields, or all."""
    table = sheet.content.tables["gear"]
    texts = {
        column.key: [table.cell(row, place).text for row in range(len(table.rows))]
        for place, column in enumerate(table.columns)
    }
    armed = [row for row, text in enumerate(texts["attack"]) if text]
    others = [row for row, text in enumerate(texts["attack"]) if not text]
    damage = {"damage": 56}
    if any(texts["damage"][row] != texts["deals"][row] for row in armed):
        damage = {"deals": 56} | ({} if sheet.is_flat else damage)
    fighting = (
        _ITEM
        | damage
        | {"attack": 50, "parry": 50, "least_str": 40, "grip": 84, "mishap": 46, "notes": 70}
    )
    carrying = _ITEM | {"stops": 32, "dex_penalty": 26}
    return (
        TableLayout(
            sheet,
            "gear",
            weights_for(table, fighting, _OF_SOME_ITEMS, armed),
            title="Weapons",
            rows=armed,
            printed=sheet.content.tables[OTHER_ATTACKS],
        ),
        TableLayout(
            sheet,
            "gear",
            weights_for(table, carrying, _OF_SOME_ITEMS | {"damage": 44, "least_str": 40}, others),
            rows=others,
        ),
    )


def _spells(sheet: Sheet) -> TableLayout:
    always = _SPELLS | {"effect": 280} | ({"hit": 30} if sheet.content.is_blank else {})
    return table_of(sheet, "spells", always, {"hit": 30})


def _story(sheet: Sheet) -> list[Part]:
    content, cells = sheet.content, sheet.content.cells
    tables = {k: table_of(sheet, k, each) for k, each in _LATER.items() if k in content.tables}
    career = tables["career"]

    def draw_career() -> None:
        career.flow(spare=_BLANK_YEARS * content.is_blank, even_if_empty=content.is_blank)
        if hint := content.hints.get("career"):
            flow_paragraphs(sheet, "Second chances", [("Stepped back", hint)])

    return [
        *([short_table(sheet, tables["left_behind"])] if "left_behind" in tables else []),
        Part(
            career.title,
            lambda: career.rows_left or content.is_blank or "career" in content.hints,
            draw_career,
        ),
        short_table(sheet, tables["questions"]),
        Part(
            "Backstory",
            lambda: cells["backstory"].text,
            partial(_draw_backstory, sheet),
            0 if cells["backstory"].text else NOTES_HEIGHT + SECTION_GAP,
        ),
    ]


def _draw_background(sheet: Sheet, box: Box) -> None:
    cells = sheet.content.cells
    origin, build, *last = box.rows(*[1] * (2 + ("epitaph" in cells)), gap=2)
    places = origin.columns(3, 2.4, 1.6, 1.7, gap=9)
    for key, place in zip(
        ("social_class", "location", "wealth", "appearance"), places, strict=True
    ):
        sheet.line(key, place, style=_WORDS)
    stature = None if sheet.content.is_blank else sheet.content.hints.get("height_hands")
    figures = {
        "age": ("", 30),
        "height_hands": (f"Hands · {stature}" if stature else "Height, hands", 72),
        "weight_lb": ("Weight, lb", 60),
        "rank": ("", 32),
        "unspent_points": ("", 66),
    }
    words = [key for key in ("craft", "schools") if key in cells]
    widths = [*(width for _, width in figures.values()), *[220 / len(words)] * len(words)]
    for key, place in zip([*figures, *words], build.columns(*widths, gap=9), strict=True):
        if key in figures:
            sheet.line(key, place, figures[key][0], figure(11))
        else:
            sheet.line(key, place, style=_WORDS)
    for place in last:
        sheet.line("epitaph", place, style=PROSE)


def _draw_further_scores(sheet: Sheet) -> None:
    """Attributes from house rules, beyond those that have a column."""
    for key in sheet.content.score_keys[MOST_COLUMNS:]:
        sheet.need(_LINE_HEIGHT)
        score, modifier, _ = sheet.take(_LINE_HEIGHT, SECTION_GAP).columns(1, 1, 2, gap=9)
        sheet.line(key, score, style=figure(12))
        sheet.line(f"{key}_mod", modifier, style=figure(12))


def _draw_backstory(sheet: Sheet) -> None:
    has_text = bool(sheet.content.cells["backstory"].text)
    if sheet.is_flat and not has_text and sheet.free.height < NOTES_HEIGHT:
        return
    sheet.need(6 * HEADING_HEIGHT if has_text else NOTES_HEIGHT)
    corner = sheet.free.cut_top(HEADING_HEIGHT - 4)[0].cut_right(74)[0]
    sheet.tick("backstory_approved", corner)
    flow_field(sheet, "backstory", spare=10 if sheet.content.is_blank else 2)


DESIGN = Design(art.LOOK, plan)
