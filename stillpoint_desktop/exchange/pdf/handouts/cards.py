"""Cards to cut out, nine to a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.attribution import source_words
from stillpoint_desktop.exchange.boxes.content import Cell
from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_LABEL,
    DISPLAY,
    ENTRY,
    FAINT,
    HINT,
    INK,
    MUTED,
    READING,
    SMALLEST,
    WHITE,
    Colour,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.pen import Pen, path, rectangle
from stillpoint_desktop.exchange.pdf.sheet import Page, Sheet
from stillpoint_desktop.exchange.pdf.text import fit, leading_of, wrap
from stillpoint_desktop.rules.sources import Source

_ACROSS = _DOWN = 3
_WIDTH, _HEIGHT = 176, 236  # nine fit inside the margins of A4 and Letter
_TEXT = Style(READING, 10)
_TEXT_WIDTH, _ROOM, _BAND, _BAND_GAP = _WIDTH - 32, 121, 29, 4
_MOST_BOXES = 10
_RULED = 14.5


@frozen
class PrintedCard:
    """`kind` stands under the name, and `figures` under that. One with no name is blank.

    `credits` say which source gave which part. `boxes` are for the pencil: their label and count.
    """

    name: str = ""
    kind: str = ""
    figures: Sequence[tuple[str, Cell]] = ()
    text: str = ""
    sources: Sequence[Source] = ()
    credits: str = ""
    owner: str = ""
    boxes: tuple[str, int] | None = None


@frozen
class CardLook:
    """`frame` draws a card's edge, with an ornament in its top 34 points."""

    ink: Colour
    frame: Callable[[Pen, Box], None]


def set_cards(
    sheet: Sheet, look: CardLook, cards: Sequence[PrintedCard], blank: PrintedCard
) -> None:
    """Blank cards fill the last page."""
    each = _ACROSS * _DOWN
    faces = [face for card in cards for face in _faces(card)] or [blank]
    faces += [blank] * (-len(faces) % each)
    grid = sheet.free.middle(_ACROSS * _WIDTH, _DOWN * _HEIGHT)
    places = [box for row in grid.rows(*[1] * _DOWN) for box in row.columns(*[1] * _ACROSS)]
    for start in range(0, len(faces), each):
        if start:
            sheet.pages.append(Page())
        _draw_cuts(sheet.pen, grid)
        for card, place in zip(faces[start:], places, strict=False):
            _draw_card(sheet, look, card, place)


def _faces(card: PrintedCard) -> Iterator[PrintedCard]:
    """A text too long for one card goes on over more."""
    small = replace(_TEXT, size=SMALLEST)
    room = int(_text_height(card) / leading_of(card.text, small))
    ends = [line.end for line in wrap(card.text, small, _TEXT_WIDTH)][room - 1 : -1 : room]
    parts = list(zip([0, *ends], [*ends, len(card.text)], strict=True))
    for number, (start, end) in enumerate(parts, 1):
        kind = f"{card.kind} · {number} of {len(parts)}" if ends else card.kind
        yield replace(card, kind=kind, text=card.text[start:end])


def _text_height(card: PrintedCard) -> float:
    bands = bool(card.figures) + bool(card.boxes)
    return _ROOM - (_BAND + _BAND_GAP) * bands - _BAND_GAP * (not card.figures)


def _draw_cuts(pen: Pen, grid: Box) -> None:
    reach = grid.inset(-5)
    across = (grid.y + step * _HEIGHT for step in range(_DOWN + 1))
    down = (grid.x + step * _WIDTH for step in range(_ACROSS + 1))
    cuts = [path([(reach.x, y), (reach.right, y)]) for y in across]
    cuts += [path([(x, reach.y), (x, reach.bottom)]) for x in down]
    pen.marks.append("q [3 3] 0 d")
    pen.draw(" ".join(cuts), FAINT, 0.5)
    pen.marks.append("Q")


def _draw_card(sheet: Sheet, look: CardLook, card: PrintedCard, place: Box) -> None:
    pen, face = sheet.pen, place.inset(7)
    look.frame(pen, face)
    foot, rest = face.inset(9, 6).cut_top(28)[1].cut_bottom(11)
    name, rest = rest.cut_top(25)
    kind, rest = rest.cut_top(13, gap=1)
    if card.figures:
        band, rest = rest.cut_top(_BAND, gap=_BAND_GAP)
        _draw_figures(sheet, card.figures, band)
    else:
        if card.name:
            pen.rule(rest.x + 55, rest.right - 55, rest.y + 2.5, look.ink, 0.5)
        rest = rest.cut_top(2 * _BAND_GAP)[1]
    words, credits = rest.cut_top(_text_height(card))
    if card.boxes:
        band, credits = credits.cut_top(_BAND_GAP)[1].cut_top(_BAND)
        _draw_boxes(sheet, *card.boxes, band)
    pen.write_fitted(card.credits, replace(HINT, colour=MUTED), credits)
    pen.write_fitted(card.name, Style(DISPLAY, 16, INK, "centre"), name)
    pen.write_fitted(card.kind, replace(HINT, colour=look.ink, align="centre"), kind)
    fitted = fit(card.text, _TEXT, words.width, words.height)
    pen.write_lines(fitted, words, from_top=True)
    filled = len(fitted.lines) * fitted.leading
    for line in range(int((words.height - filled - 2) / _RULED)):
        pen.rule(words.x, words.right, words.bottom - 2 - line * _RULED, FAINT, 0.3)
    if not card.name:
        pen.rule(name.x, name.right, name.bottom, FAINT, 0.6)
    source, owner = foot.cut_right(62 if card.owner else foot.width)
    if card.owner:
        pen.write_fitted(card.owner, HINT, owner)
    pen.write(source_words(card.sources), replace(HINT, colour=MUTED, align="right"), source)


def _draw_figures(sheet: Sheet, figures: Sequence[tuple[str, Cell]], band: Box) -> None:
    sheet.pen.draw(rectangle(band), None, fill=sheet.look.tint)
    for (label, cell), box in zip(figures, band.columns(*[1] * len(figures)), strict=True):
        under, above = box.inset(1.5).cut_bottom(10)
        sheet.pen.write_fitted(cell.text, figure(13), above)
        sheet.pen.write(cell.caption(label), CENTRED_LABEL, under)


def _draw_boxes(sheet: Sheet, label: str, count: int, band: Box) -> None:
    """Too many for a row get a space to count in."""
    sheet.pen.draw(rectangle(band), None, fill=sheet.look.tint)
    under, above = band.inset(1.5).cut_bottom(10)
    sheet.pen.write(label.upper(), CENTRED_LABEL, under)
    if count > _MOST_BOXES:
        space, most = above.middle(80, 13).columns(1, 1, gap=4)
        sheet.pen.draw(rectangle(space), MUTED, 0.6, WHITE)
        sheet.pen.write(f"of {count}", ENTRY, most)
        return
    for place in above.middle(count * 13.8, above.height).columns(*[1] * count):
        sheet.pen.stamp(sheet.look.pip, place.centre, 6)
