"""Where everything goes on the Pillars sheet."""

from dataclasses import replace

from stillpoint_desktop.exchange.pdf.content import Content
from stillpoint_desktop.exchange.pdf.design import Design
from stillpoint_desktop.exchange.pdf.fonts import ENTRY, PROSE, figure
from stillpoint_desktop.exchange.pdf.pillars import art
from stillpoint_desktop.exchange.pdf.pillars.vitals import MOST_COLUMNS, draw_pools, draw_temple
from stillpoint_desktop.exchange.pdf.prose import flow_field, flow_paragraphs, paragraphs_height
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.tables import TableLayout, tables_of

_WIDTHS = {
    "skills": (180, 40, 42),
    "spells": (140, 32, 46, 46),
    "gear": (22, 140, 28, 48, 42, 35, 28, 32, 160),
    "left_behind": (5, 1, 6, 5),
    "career": (28, 80, 32, 44, 305, 48),
    "questions": (3, 2),
}
_WORDS = replace(ENTRY, size=9.5)
_MOST_FOR_REMINDERS = 100
_LINE_HEIGHT = 26


def _needs_room_for_gear(content: Content) -> bool:
    """Skills and spells give up two lines if they have no use for them."""
    rows = {key: len(table.rows) for key, table in content.tables.items()}
    learned = max(rows["skills"], rows["spells"]) if "spells" in rows else rows["skills"] / 2
    return rows["gear"] > 7 and learned < 7


def lay_out(sheet: Sheet) -> None:
    content = sheet.content
    tables = tables_of(sheet, _WIDTHS)
    draw_temple(sheet, sheet.take(206, gap=3))
    _draw_background(sheet)
    draw_pools(sheet, sheet.take(86, gap=5))
    sheet.pair("conditions", sheet.take(14, gap=5), 58, "", _WORDS)
    wanted = min(_MOST_FOR_REMINDERS, paragraphs_height(content.reminders, sheet.free, 2))
    shares = (7, 9) if _needs_room_for_gear(content) else (9, 7)
    learning, gear = sheet.take(sheet.free.height - wanted - 6, gap=6).rows(*shares, gap=6)
    if "spells" in tables:
        for key, place in zip(("skills", "spells"), learning.columns(1, 1, gap=9), strict=True):
            tables[key].fill(place)
    else:
        tables["skills"].fill(learning, across=2)
    tables["gear"].fill(gear)
    flow_paragraphs(sheet, "At the table", content.reminders, columns=2)

    sheet.turn_page()
    _draw_further_scores(sheet)
    for key, table in tables.items():
        if key == "career":
            _draw_career(sheet, table)
        else:
            table.flow(spare=0 if key == "questions" else 3)
    _draw_backstory(sheet)


def _draw_background(sheet: Sheet) -> None:
    cells = sheet.content.cells
    origin = sheet.take(_LINE_HEIGHT, gap=4).columns(3, 2.4, 1.6, 1.7, gap=9)
    for key, place in zip(
        ("social_class", "location", "wealth", "appearance"), origin, strict=True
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
    places = sheet.take(_LINE_HEIGHT, gap=5).columns(*widths, gap=9)
    for key, place in zip([*figures, *words], places, strict=True):
        if key in figures:
            sheet.line(key, place, figures[key][0], figure(11))
        else:
            sheet.line(key, place, style=_WORDS)
    if "epitaph" in cells:
        sheet.line("epitaph", sheet.take(_LINE_HEIGHT - 1, gap=5), style=PROSE)


def _draw_further_scores(sheet: Sheet) -> None:
    """Attributes from house rules, beyond those that have a column."""
    for key in sheet.content.score_keys[MOST_COLUMNS:]:
        sheet.need(_LINE_HEIGHT)
        score, modifier, _ = sheet.take(_LINE_HEIGHT, SECTION_GAP).columns(1, 1, 2, gap=9)
        sheet.line(key, score, style=figure(12))
        sheet.line(f"{key}_mod", modifier, style=figure(12))


def _draw_career(sheet: Sheet, career: TableLayout) -> None:
    is_blank = sheet.content.is_blank
    career.flow(spare=16 if is_blank else 0, even_if_empty=is_blank)
    if hint := sheet.content.hints.get("career"):
        flow_paragraphs(sheet, "Second chances", [("Stepped back", hint)])


def _draw_backstory(sheet: Sheet) -> None:
    sheet.need(6 * HEADING_HEIGHT)
    corner = sheet.free.cut_top(HEADING_HEIGHT - 4)[0].cut_right(74)[0]
    sheet.tick("backstory_approved", corner)
    flow_field(sheet, "backstory", spare=10 if sheet.content.is_blank else 2)


DESIGN = Design(art.LOOK, lay_out)
