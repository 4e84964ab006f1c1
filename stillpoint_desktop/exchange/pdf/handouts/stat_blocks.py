"""A foe's stat block, with boxes for the wounds and uses of each one of its kind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.boxes.topics import Paragraph
from stillpoint_desktop.exchange.pdf.fonts import (
    CENTRED_LABEL,
    DISPLAY,
    FAINT,
    HINT,
    INK,
    ITALIC,
    LABEL,
    MUTED,
    PLAIN,
    SMALLEST,
    STRONG,
    WHITE,
    Style,
    figure,
)
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.strips import (
    Strip,
    draw_strips,
    paragraph_strips,
    text_strips,
    those_that_fit,
    total_height,
)
from stillpoint_desktop.exchange.pdf.pen import Pen, path, rectangle
from stillpoint_desktop.exchange.pdf.prose import rule_for_notes
from stillpoint_desktop.exchange.pdf.sheet import SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.text import width_of

_ACROSS, _DOWN = 9, 6
_SIZE = 8.5
_NAME_WIDTH, _WIDEST_LABEL, _TRACK_GAP = 78, 90, 10
_BOX, _ROW, _GROUP, _GROUP_GAP = 11.4, 14, 5, 2.5
_MOST_BOXES, _SPACE = 99, 110
_MOST_FIGURES = 10
_IN_A_BOX = Style(PLAIN, SMALLEST, MUTED, "centre")


@frozen
class Track:
    """Boxes to cross off from the left. They count down from `most`, unless it `rises`.

    `used` are crossed already, and a bar stands before each box whose number is in `bars`.
    """

    label: str
    most: int
    used: int = 0
    bars: Sequence[int] = ()
    rises: bool = False


@frozen
class PrintedBlock:
    """`key` says what the bars on its tracks mean."""

    figures: Sequence[tuple[str, str]]
    lines: Sequence[Paragraph]
    tracks: Sequence[Track]
    key: str = ""


@frozen
class Individual:
    """`aside` goes under the name."""

    name: str
    aside: str
    tracks: Sequence[Track]


def set_stat_block(
    sheet: Sheet,
    panel: Callable[[Pen, Box], None],
    heading: tuple[str, str, str],
    block: PrintedBlock,
    individuals: Sequence[Individual],
) -> None:
    """`heading` is its name, its source and its notes. Only a very long block is split."""
    (name, source, notes), width = heading, sheet.free.width - 2 * _ACROSS
    strips = [
        *text_strips(sheet, notes, Style(ITALIC, _SIZE, MUTED), width),
        Strip(3),
        *_figure_strips(sheet, block.figures),
        *(strip for line in block.lines for strip in paragraph_strips(sheet, line, width, _SIZE)),
        Strip(3),
        *(_individual(sheet, each, width) for each in individuals),
        *text_strips(sheet, block.key, replace(HINT, align="right"), width),
    ]
    title = Strip(19, partial(_draw_title, sheet, name, source))
    edges = 2 * _DOWN + title.height
    whole = total_height(strips) + edges
    if sheet.free.height < (whole if whole < sheet.foot.y / 2 else sheet.foot.y / 4):
        rule_for_notes(sheet)
        sheet.turn_page()
    while True:
        count = max(1, those_that_fit(strips, sheet.free.height - edges))
        box = sheet.take(total_height(strips[:count]) + edges, SECTION_GAP)
        panel(sheet.pen, box)
        draw_strips([title, *strips[:count]], box.inset(_ACROSS, _DOWN))
        if not (strips := strips[count:]):
            return
        title = replace(title, draw=partial(_draw_title, sheet, f"{name}, continued", source))
        sheet.turn_page()


def _draw_title(sheet: Sheet, name: str, source: str, box: Box) -> None:
    aside, rest = box.cut_right(110)
    sheet.pen.write_fitted(name, Style(DISPLAY, 14), rest)
    sheet.pen.write(source, replace(HINT, align="right"), aside)


def _figure_strips(sheet: Sheet, figures: Sequence[tuple[str, str]]) -> Iterator[Strip]:
    def draw(shown: Sequence[tuple[str, str]], box: Box) -> None:
        band = box.cut_bottom(3)[1]
        sheet.pen.draw(rectangle(band), None, fill=sheet.look.tint)
        for (label, text), cell in zip(shown, band.columns(*[1] * len(shown)), strict=True):
            under, above = cell.inset(1.5).cut_bottom(9)
            sheet.pen.write(text, figure(11.5), above)
            sheet.pen.write(label.upper(), CENTRED_LABEL, under)

    for start in range(0, len(figures), _MOST_FIGURES):
        yield Strip(29, partial(draw, figures[start : start + _MOST_FIGURES]))


def _individual(sheet: Sheet, who: Individual, width: float) -> Strip:
    """Short tracks share a row, and a long one runs over several."""
    room = width - _NAME_WIDTH
    tracks = [track for track in who.tracks if track.most > 0]
    indent = max((_label_width(track) for track in tracks if _is_long(track, room)), default=0)
    placed: list[tuple[Track, Box, float]] = []
    x, y = 0.0, -_ROW
    for track in tracks:
        label = _label_width(track)
        if not x or x + label + _length(track.most) > room:
            x, y, label = 0, y + _ROW, max(label, indent)
        rows = 1 if track.most > _MOST_BOXES else -(-track.most // _boxes_in(room - x - label))
        placed.append((track, Box(x, y, room - x, _ROW), label))
        x, y = x + label + _length(track.most) + _TRACK_GAP, y + (rows - 1) * _ROW

    def draw(box: Box) -> None:
        pen = sheet.pen
        pen.rule(box.x, box.right, box.y, FAINT)
        name, rest = box.inset(0, 2).cut_left(_NAME_WIDTH - 4, gap=4)
        if who.aside:
            aside, name = name.cut_bottom(9)
            pen.write(who.aside, HINT, aside)
        pen.write_fitted(who.name, Style(STRONG, 8), name)
        for track, place, label in placed:
            row = place._replace(x=rest.x + place.x, y=rest.y + place.y)
            _draw_track(pen, track, *row.cut_left(label))

    least = 20 * (width_of(who.name, Style(STRONG, SMALLEST)) > _NAME_WIDTH - 4) or 11
    return Strip(max(y + _ROW, least + 9 * bool(who.aside)) + 4, draw)


def _label_width(track: Track) -> float:
    return min(_WIDEST_LABEL, width_of(track.label.upper(), LABEL)) + 4


def _is_long(track: Track, room: float) -> bool:
    return _length(track.most) > room / 3


def _length(count: int) -> float:
    return _SPACE if count > _MOST_BOXES else count * _BOX + (count - 1) // _GROUP * _GROUP_GAP


def _boxes_in(width: float) -> int:
    return max(count for count in range(1, _MOST_BOXES + 1) if _length(count) <= width + 0.01)


def _draw_track(pen: Pen, track: Track, label: Box, row: Box) -> None:
    pen.write(track.label.upper(), LABEL, label.cut_right(4)[1])
    if track.most > _MOST_BOXES:
        space, most = row.inset(0, 1.3).cut_left(_SPACE - 45, gap=3)
        pen.draw(rectangle(space), MUTED, 0.5, WHITE)
        now = track.used if track.rises else track.most - track.used
        pen.write(str(now) * bool(track.used), _IN_A_BOX, space.cut_left(24)[0])
        pen.write(f"of {track.most}", Style(PLAIN, 8), most)
        return
    across, bars = _boxes_in(row.width), []
    for index in range(track.most):
        down, along = divmod(index, across)
        x = row.x + along * _BOX + along // _GROUP * _GROUP_GAP
        box = Box(x, row.y + down * _ROW, _BOX, _ROW).middle(_BOX, _BOX)
        figure_in_box = index + 1 if track.rises else track.most - index
        pen.draw(rectangle(box), MUTED, 0.4, WHITE)
        pen.write(str(figure_in_box), _IN_A_BOX, box)
        if index < track.used:
            pen.draw(path([(box.x, box.bottom), (box.right, box.y)]), INK, 1)
        if figure_in_box in track.bars:
            bars.append(path([(box.x, box.y - 1.2), (box.x, box.bottom + 1.2)]))
    if bars:
        pen.draw(" ".join(bars), INK, 1.8)
