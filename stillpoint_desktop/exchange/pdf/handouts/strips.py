"""A handout's parts as strips of known height, which can be placed once all are measured."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.exchange.boxes.topics import Paragraph
from stillpoint_desktop.exchange.pdf.fonts import READING, STRONG, Style
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.prose import hang, write_hung
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.exchange.pdf.text import leading_of, wrap


@frozen
class Strip:
    height: float
    draw: Callable[[Box], object] = lambda box: None


def total_height(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def draw_strips(strips: Iterable[Strip], room: Box) -> Box:
    """Returns the room below them."""
    for strip in strips:
        box, room = room.cut_top(strip.height)
        strip.draw(box)
    return room


def those_that_fit(strips: Iterable[Strip], height: float) -> int:
    """How many, counted from the first."""
    count = 0
    for strip in strips:
        if (height := height - strip.height) < 0:
            break
        count += 1
    return count


def paragraph_strips(
    sheet: Sheet, paragraph: Paragraph, width: float, size: float
) -> Iterator[Strip]:
    bold, plain = Style(STRONG, size), Style(READING, size)

    def draw(line: Paragraph, box: Box) -> None:
        write_hung(sheet.pen, line, box, bold, plain)

    for line in hang(*paragraph, width, bold, plain):
        yield Strip(leading_of("".join(line), plain) + 0.4, partial(draw, line))


def text_strips(sheet: Sheet, text: str, style: Style, width: float) -> Iterator[Strip]:
    def draw(line: str, box: Box) -> None:
        sheet.pen.write(line, style, box)

    for line in wrap(text, style, width):
        yield Strip(leading_of(line.text, style) + 0.4, partial(draw, line.text))
