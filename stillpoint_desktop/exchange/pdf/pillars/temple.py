"""The head of a Pillars sheet: the name, the scores and the portrait."""

from dataclasses import dataclass, replace

from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, LABEL, WHITE, Style, figure
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import circle
from stillpoint_desktop.exchange.pdf.pillars import art
from stillpoint_desktop.exchange.pdf.sheet import Sheet

MOST_COLUMNS = 8

_NICHE_WIDTH, _NICHE_WALL = 94, 7
_COLUMN_WIDTH, _MEDAL = 62, 22
_LOW_HEIGHT, _LOW_NICHE_WIDTH = 66, 60


@dataclass
class Temple:
    """A crowded page `lower`s it, and gives the room of its roof and columns to the rules."""

    sheet: Sheet
    is_low: bool = False

    def height(self, width: float) -> float:
        return _LOW_HEIGHT if self.is_low else self.sheet.eased(143, 190)

    def lower(self) -> bool:
        was_low, self.is_low = self.is_low, True
        return not was_low

    def draw(self, box: Box) -> None:
        steps, building = box.cut_bottom(7)
        upper, lower = steps.rows(1, 1)
        art.draw_block(self.sheet.pen, upper.inset(4, 0))
        art.draw_block(self.sheet.pen, lower)
        (_draw_low if self.is_low else _draw_tall)(self.sheet, building)


def _draw_tall(sheet: Sheet, box: Box) -> None:
    """The name is on the frieze, each score has a column, and the portrait stands between."""
    roof, rest = box.cut_top(sheet.eased(28, 44), gap=3)
    art.draw_pediment(sheet.pen, roof)
    frieze, hall = rest.inset(6, 0).cut_top(sheet.eased(21, 30))
    _draw_name(sheet, frieze)
    _draw_portrait(sheet, hall.middle(sheet.eased(80, _NICHE_WIDTH), hall.height).cut_top(4)[1])
    keys = sheet.content.score_keys[:MOST_COLUMNS]
    half, wing = -(-len(keys) // 2), (hall.width - _NICHE_WIDTH) / 2 - 4
    wings = (hall.cut_left(wing)[0], hall.cut_right(wing)[0])
    bays = [bay for side in wings for bay in side.columns(*[1] * half)]
    for key, bay in zip(keys, bays, strict=False):
        shaft = bay.middle(min(_COLUMN_WIDTH, bay.width - 1), bay.height)
        sheet.pen.stamp(art.column(shaft.width, shaft.height), (shaft.centre[0], shaft.y))
        above = art.CAPITAL_HEIGHT + sheet.eased(2, 9)
        plaque, below = shaft.inset(5, 0).cut_top(above)[1].cut_top(sheet.eased(36, 43))
        medal = below.cut_top(_MEDAL)[0].middle(_MEDAL, _MEDAL)
        _draw_score(sheet, key, plaque, medal, Box(shaft.right - 7, medal.y, 12, _MEDAL))


def _draw_low(sheet: Sheet, box: Box) -> None:
    niche, rest = box.inset(6, 0).cut_left(_LOW_NICHE_WIDTH, gap=6)
    _draw_portrait(sheet, niche)
    head, hall = rest.cut_top(20, gap=3)
    wordmark, frieze = head.cut_right(92)
    _draw_name(sheet, frieze)
    sheet.pen.write("PILLARS", replace(art.WORDMARK, size=14, align="right", tracking=4), wordmark)
    keys = sheet.content.score_keys[:MOST_COLUMNS]
    for key, bay in zip(keys, hall.columns(*[1] * len(keys), gap=2), strict=True):
        pair = bay.middle(min(66, bay.width - 3), bay.height)
        beside, plaque = pair.cut_right(_MEDAL)
        medal = beside.cut_bottom(_MEDAL + 5)[0].middle(_MEDAL, _MEDAL)
        _draw_score(sheet, key, plaque, medal, beside.inset(3, 0).cut_top(8)[0])


def _draw_name(sheet: Sheet, frieze: Box) -> None:
    art.draw_frieze(sheet.pen, frieze)
    label, name = frieze.inset(38, 1).cut_left(26)
    sheet.label("name", label)
    sheet.field("name", name.cut_right(26)[1], Style(DISPLAY, sheet.eased(15, 22), align="centre"))


def _draw_portrait(sheet: Sheet, niche: Box) -> None:
    art.draw_niche(sheet.pen, niche, _NICHE_WALL)
    opening = niche.inset(_NICHE_WALL + 0.3)
    if not sheet.portrait(opening, art.arch(opening), is_arch=True):
        scale = opening.width / (_NICHE_WIDTH - 2 * _NICHE_WALL)
        sheet.pen.stamp(art.wreath(), (opening.centre[0], opening.centre[1] + 4), scale)


def _draw_score(sheet: Sheet, key: str, plaque: Box, medal: Box, for_marks: Box) -> None:
    sheet.pen.draw(circle(medal.centre, 13.5), art.SIENNA, 0.7, art.STONE)
    sheet.pen.draw(circle(medal.centre, 11.5), art.SIENNA, 0.25, WHITE)
    art.draw_tablet(sheet.pen, plaque)
    title, score = plaque.inset(3).cut_top(sheet.eased(11, 13))
    sheet.label(key, title, style=Style(DISPLAY, 10.5, art.SIENNA, "centre", tracking=0.8))
    sheet.field(key, score, figure(sheet.eased(15, 19)))
    sheet.field(f"{key}_mod", medal.middle(24, 15), figure(11))
    if marks := sheet.content.cells[f"{key}_mod"].marks:
        sheet.pen.write(marks, LABEL, for_marks)
