"""Columns and ledger rules, as line art."""

from dataclasses import replace
from functools import cache

from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, INK, MUTED, WHITE, Style, colour
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.marks import Stamp
from stillpoint_desktop.exchange.pdf.pen import ARC, Pen, circle, numbers, path, polar, rectangle
from stillpoint_desktop.exchange.pdf.sheet import Look

SIENNA = colour("#8C4420")
STONE = colour("#F8F1E8")
CLAY = colour("#D3B29C")

WORDMARK = Style(DISPLAY, 20, SIENNA, "centre", tracking=7)
CAPITAL_HEIGHT = 15

_BASE_HEIGHT = 9
_VOLUTE = 6.5


def draw_block(pen: Pen, box: Box, weight: float = 0.7) -> None:
    pen.draw(rectangle(box), SIENNA, weight, STONE)


def draw_tablet(pen: Pen, box: Box) -> None:
    """A white panel with a double edge, to write in."""
    pen.draw(rectangle(box), SIENNA, 0.9, WHITE)
    pen.draw(rectangle(box.inset(2)), SIENNA, 0.25)


def draw_double_rule(pen: Pen, left: float, right: float, y: float) -> None:
    pen.rule(left, right, y, SIENNA, 0.9)
    pen.rule(left, right, y + 2, SIENNA, 0.3)


@cache
def column(width: float, height: float) -> Stamp:
    """An Ionic column, hanging from the middle of its top."""
    pen, half = Pen(), width / 2
    shaft = Box(-half + 8, 8, width - 16, height - 8 - _BASE_HEIGHT)
    pen.draw(rectangle(shaft), SIENNA, 0.7, WHITE)
    flutes = shaft.columns(*[1] * 9)[1:]
    lines = (path([(f.x, CAPITAL_HEIGHT), (f.x, shaft.bottom - 1.5)]) for f in flutes)
    pen.draw(" ".join(lines), SIENNA, 0.3)
    draw_block(pen, Box(-half + 3, 0, width - 6, 2.5))
    draw_block(pen, Box(-half + _VOLUTE, 2.5, width - 2 * _VOLUTE, 5))
    draw_block(pen, Box(shaft.x, 7.5, shaft.width, 6), 0.5)
    for egg in Box(-half + 14, 7.5, width - 28, 6).columns(*[1] * int((width - 28) / 6)):
        pen.draw(circle(egg.centre, 1.8), SIENNA, 0.4, WHITE)
    for side in (-1, 1):
        eye = (side * (half - _VOLUTE), 2.5 + _VOLUTE)
        pen.draw(circle(eye, _VOLUTE), SIENNA, 0.7, STONE)
        coil = (polar(_VOLUTE * (1 - step / 66), side * step * 15, eye) for step in range(62))
        pen.draw(path(coil), SIENNA, 0.5)
    for step, overhang in enumerate((2, 4, 6.5)):
        draw_block(
            pen, Box(shaft.x, shaft.bottom + 3 * step, shaft.width, 3).inset(-overhang, 0), 0.6
        )
    return pen.as_stamp(max(width, height) + 1)


@cache
def _key_pattern() -> Stamp:
    pen = Pen()
    inward = [(0, 8), (0, 0), (8, 0), (8, 5.4), (5.3, 5.4)]
    outward = [(5.3, 2.7), (2.7, 2.7), (2.7, 8), (10.7, 8)]
    pen.draw(path([*inward, *outward]), SIENNA, 0.6)
    return pen.as_stamp(12)


def draw_meander(pen: Pen, left: float, right: float, y: float) -> None:
    """A Greek key, about 8 points high."""
    count = round((right - left) / 10.7)
    step = (right - left) / count
    for index in range(count):
        pen.stamp(_key_pattern(), (left + index * step, y), step / 10.7)


def draw_pediment(pen: Pen, box: Box) -> None:
    cornice, gable = box.cut_bottom(4)
    middle, floor = gable.centre[0], gable.bottom
    pen.draw(path([(box.x, floor), (middle, box.y), (box.right, floor)], True), SIENNA, 0.9, STONE)
    inner = [(box.x + 46, floor - 2.5), (middle, box.y + 4), (box.right - 46, floor - 2.5)]
    pen.draw(path(inner, True), SIENNA, 0.35, WHITE)
    draw_block(pen, cornice)
    dentils = Box(box.x + 6, box.bottom, box.width - 12, 3).columns(*[1] * 76, gap=3)
    pen.draw(" ".join(map(rectangle, dentils)), SIENNA, 0.35, STONE)
    for side in (-1, 1):
        boss = (middle + side * 86, floor - gable.height * 0.26)
        pen.draw(circle(boss, 3.4), SIENNA, 0.5, STONE)
        pen.draw(circle(boss, 1.2), None, fill=SIENNA)
    title = gable.cut_bottom(gable.height * 0.62)[0].cut_left(7)[1]
    pen.write("PILLARS", replace(WORDMARK, size=min(WORDMARK.size, gable.height * 0.52)), title)


def draw_frieze(pen: Pen, box: Box) -> None:
    """A band for a title, with a grooved block at each end."""
    pen.draw(rectangle(box), SIENNA, 0.8, WHITE)
    for end in (box.cut_left(34)[0], box.cut_right(34)[0]):
        draw_block(pen, end)
        grooves = end.inset(7, 4).columns(1, 1, 1, gap=4)
        pen.draw(" ".join(map(rectangle, grooves)), SIENNA, 0.4, WHITE)


@cache
def wreath() -> Stamp:
    """Laurel, pale enough to draw a face inside."""
    pen, radius = Pen(), 29
    for side in (-1, 1):
        pen.draw(path(polar(radius, side * angle) for angle in range(38, 195, 4)), CLAY, 0.6)
        for angle in range(38, 175, 19):
            root = polar(radius, side * angle)
            for lean in (-62, -128):
                heading = side * (angle + lean)
                left, right = (polar(6, heading + turn, root) for turn in (-32, 32))
                tip = polar(10, heading, root)
                leaf = f"{numbers(*root)} m {numbers(*left, *tip)} v {numbers(*right, *root)} v"
                pen.draw(leaf, CLAY, 0.5, WHITE)
    return pen.as_stamp(radius + 12)


def arch(box: Box) -> str:
    radius, (middle, _) = box.width / 2, box.centre
    spring, handle = box.y + radius, radius * ARC
    jambs = [(box.right, spring), (box.right, box.bottom), (box.x, box.bottom), (box.x, spring)]
    return (
        f"{path(jambs)} "
        f"{numbers(box.x, spring - handle, middle - handle, box.y, middle, box.y)} c "
        f"{numbers(middle + handle, box.y, box.right, spring - handle, box.right, spring)} c h"
    )


def draw_niche(pen: Pen, box: Box, thickness: float) -> None:
    """An arch of dressed stones."""
    radius = box.width / 2
    centre = (box.centre[0], box.y + radius)
    pen.draw(arch(box), SIENNA, 0.8, STONE)
    joints = [path([centre, polar(radius, angle, centre)]) for angle in range(-90, 91, 20)]
    courses = Box(box.x, centre[1], box.width, box.bottom - centre[1]).rows(1, 1, 1, 1)[1:]
    joints += [path([(box.x, course.y), (box.right, course.y)]) for course in courses]
    pen.draw(" ".join(joints), SIENNA, 0.4)
    pen.draw(arch(box.inset(thickness)), SIENNA, 0.6, WHITE)


def _draw_heading(pen: Pen, title: str, box: Box) -> None:
    line, _ = box.cut_top(box.height - 3)
    pen.write(title.upper(), Style(DISPLAY, 10, SIENNA, tracking=1.4), line)
    draw_double_rule(pen, box.x, box.right, box.bottom - 2.5)


def _draw_frame(pen: Pen, name: str, page: Box) -> Box:
    head, rest = page.cut_top(22, gap=22)
    mark, room = head.cut_left(120)
    pen.write("PILLARS", replace(WORDMARK, size=14, align="left", tracking=4), mark)
    pen.write_fitted(name, Style(DISPLAY, 13, INK, "right"), room)
    pen.rule(head.x, head.right, head.bottom, SIENNA, 0.7)
    draw_meander(pen, head.x + 0.3, head.right, head.bottom + 2.5)
    pen.rule(head.x, head.right, head.bottom + 13, SIENNA, 0.7)
    return rest


def _pip() -> Stamp:
    pen = Pen()
    pen.draw(rectangle(Box(-0.9, -0.9, 1.8, 1.8)), MUTED, 0.12, WHITE)
    return pen.as_stamp(1)


def _tick() -> Stamp:
    pen = Pen()
    pen.draw(path([(-0.55, 0), (-0.15, 0.45), (0.58, -0.5)]), INK, 0.26)
    return pen.as_stamp(1)


LOOK = Look(STONE, _draw_heading, _draw_frame, _pip(), _tick(), column_rule=CLAY)
