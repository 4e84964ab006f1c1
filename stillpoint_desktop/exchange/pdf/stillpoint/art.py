"""Clockwork and frost, as line art."""

from dataclasses import replace
from functools import cache

from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, INK, MUTED, WHITE, Colour, Style, colour
from stillpoint_desktop.exchange.pdf.geometry import Box, Point
from stillpoint_desktop.exchange.pdf.marks import Stamp
from stillpoint_desktop.exchange.pdf.pen import Pen, circle, path, polar
from stillpoint_desktop.exchange.pdf.sheet import Look

BRASS = colour("#855C00")
PALE_BRASS = colour("#FAF4E4")
FROST = colour("#1F628F")
PALE_FROST = colour("#EDF4FA")
RIME = colour("#9DC0DA")
WOUND = colour("#A8321F")

WORDMARK = Style(DISPLAY, 21, FROST, tracking=5)


@cache
def gear(radius: float, teeth: int, spokes: int = 0) -> Stamp:
    """Without spokes, it is a rim to put something in."""
    pen, pitch = Pen(), 360 / teeth
    root = radius - min(4, 3 * radius / teeth)
    profile = ((root, -0.3), (radius, -0.15), (radius, 0.15), (root, 0.3))
    outline = [polar(r, (tooth + at) * pitch) for tooth in range(teeth) for r, at in profile]
    pen.draw(path(outline, closed=True), BRASS, 0.7, PALE_BRASS)
    inner = root - min(3, radius / 6)
    pen.draw(circle((0, 0), inner), BRASS, 0.5, WHITE)
    for spoke in range(spokes):
        angle = 360 * spoke / spokes
        flare = [(0.2, -28), (1, -5), (1, 5), (0.2, 28)]
        pen.draw(path(polar(inner * r, angle + at) for r, at in flare), BRASS, 0.45, PALE_BRASS)
    if spokes:
        pen.draw(circle((0, 0), inner * 0.3), BRASS, 0.5, PALE_BRASS)
        pen.draw(circle((0, 0), inner * 0.1), None, fill=BRASS)
    return pen.as_stamp(radius + 1)


@cache
def dial(radius: float) -> Stamp:
    """A clock's chapter ring, with an empty face."""
    pen = Pen()
    pen.draw(circle((0, 0), radius), BRASS, 0.9, WHITE)
    pen.draw(circle((0, 0), radius - 3), BRASS, 0.3)
    for minute in range(60):
        length, weight = (3, 0.3) if minute % 5 else (5.5, 0.9)
        pen.draw(
            path([polar(radius, minute * 6), polar(radius - length, minute * 6)]), BRASS, weight
        )
    return pen.as_stamp(radius + 1)


@cache
def stopped_hands(radius: float) -> Stamp:
    pen = Pen()
    for length, angle in ((0.55, -52), (0.85, 48)):
        blade = [(0.16, 180), (0.045, -90), (length, 0), (0.045, 90)]
        hand = path((polar(radius * r, angle + at) for r, at in blade), closed=True)
        pen.draw(hand, RIME, 0.6, WHITE)
    pen.draw(circle((0, 0), 2), RIME, 0.6, WHITE)
    return pen.as_stamp(radius)


@cache
def snowflake(radius: float, ink: Colour = FROST) -> Stamp:
    pen, strokes = Pen(), []
    barbs = ((0.38, 0.3), (0.6, 0.26), (0.8, 0.15)) if radius > 7 else ((0.58, 0.34),)
    for angle in range(0, 360, 60):
        strokes.append(path([(0, 0), polar(radius, angle)]))
        for along, length in barbs:
            fork = polar(radius * along, angle)
            left, right = (polar(radius * length, angle + turn, fork) for turn in (-55, 55))
            strokes.append(path([left, fork, right]))
    pen.draw(" ".join(strokes), ink, 0.5)
    if radius > 7:
        pen.draw(path((polar(radius * 0.2, a) for a in range(0, 360, 60)), True), ink, 0.5, WHITE)
    return pen.as_stamp(radius + 1)


def chamfered(box: Box, cut: float) -> str:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    corners: list[Point] = [
        *((x + cut, y), (right - cut, y), (right, y + cut), (right, bottom - cut)),
        *((right - cut, bottom), (x + cut, bottom), (x, bottom - cut), (x, y + cut)),
    ]
    return path(corners, closed=True)


def draw_plate(pen: Pen, box: Box, ink: Colour) -> None:
    """A panel like the plate of a movement."""
    pen.draw(chamfered(box, 7), ink, 0.9, WHITE)
    pen.draw(chamfered(box.inset(2.2), 6.1), ink, 0.25)


def draw_minute_track(pen: Pen, left: float, right: float, y: float) -> None:
    """A rule marked off like the edge of a dial, unrolled."""
    count = int((right - left) / 25) * 5
    places = (left + (right - left) * step / count for step in range(count + 1))
    marks = (path([(x, y), (x, y + (2 if n % 5 else 4))]) for n, x in enumerate(places))
    pen.draw(" ".join(marks), BRASS, 0.35)
    pen.rule(left, right, y, BRASS, 0.7)


def draw_movement(pen: Pen, right: float, y: float, scale: float = 1) -> None:
    """A train of wheels that the frost is taking, at full size 24 points above and below `y`."""
    flakes = ((12, 113, -1), (8, 139, 5), (5, 157, -4), (3.5, 171, 4), (2.5, 183, -2))
    parts = [(snowflake(r, FROST if r > 7 else RIME), float(x), dy, x) for r, x, dy in flakes]
    parts += [
        (gear(11, 10, 3), 88.5, 7, 8),
        (gear(17, 15, 4), 64, -4, 14),
        (gear(9, 8, 3), 46, 13, 30),
        (gear(21, 19, 5), 21.5, -1, 4),
    ]
    for stamp, x, down, degrees in parts:
        pen.stamp(stamp, (right - x * scale, y + down * scale), scale, degrees)


def _draw_heading(pen: Pen, title: str, box: Box) -> None:
    line, _ = box.cut_top(box.height - 2)
    y = line.centre[1]
    pen.stamp(gear(5, 8), (box.x + 5, y))
    words = pen.write(title, Style(DISPLAY, 12.5), line.cut_left(13)[1])
    if words.right + 20 < box.right:
        pen.rule(words.right + 6, box.right - 12, y, RIME, 0.6)
        pen.stamp(snowflake(4.5), (box.right - 4.5, y))


def _draw_frame(pen: Pen, name: str, page: Box) -> Box:
    head, rest = page.cut_top(24, gap=12)
    mark, room = head.cut_left(150)
    pen.stamp(gear(9, 8, 3), (mark.x + 9, mark.centre[1] - 1))
    pen.write("STILLPOINT", replace(WORDMARK, size=13, tracking=3), mark.cut_left(24)[1])
    pen.write_fitted(name, Style(DISPLAY, 13, INK, "right"), room)
    draw_minute_track(pen, head.x, head.right, head.bottom)
    return rest


def _disc(radius: float, stroke: Colour | None, fill: Colour) -> Stamp:
    pen = Pen()
    pen.draw(circle((0, 0), radius), stroke, 0.12, fill)
    return pen.as_stamp(1)


LOOK = Look(
    PALE_FROST, _draw_heading, _draw_frame, _disc(0.92, MUTED, WHITE), _disc(0.62, None, INK)
)
