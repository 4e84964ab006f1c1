"""Drawing lines, shapes and text, with y running down the page."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from stillpoint_desktop.exchange.pdf import text as typesetting
from stillpoint_desktop.exchange.pdf.fonts import INK, Colour, Style
from stillpoint_desktop.exchange.pdf.geometry import Box, Point
from stillpoint_desktop.exchange.pdf.marks import Letters, Mark, Picture, Stamp
from stillpoint_desktop.exchange.pdf.text import Fitted

ARC = 0.5523  # how far along its tangents a Bézier quarter circle has its handles
_BASELINE_DROP = 0.32  # ems below the middle of a line, which leaves room for descenders
_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}


def numbers(*amounts: float) -> str:
    return ("%.2f " * len(amounts) % amounts)[:-1]


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Degrees run clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def path(points: Iterable[Point], closed: bool = False) -> str:
    first, *others = (numbers(*point) for point in points)
    return f"{first} m " + " ".join(f"{point} l" for point in others) + (" h" if closed else "")


def rectangle(box: Box) -> str:
    return f"{numbers(box.x, box.y, box.width, box.height)} re"


def circle(centre: Point, radius: float) -> str:
    (x, y), r, k = centre, radius, radius * ARC
    quarters = (
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y),
    )
    return f"{numbers(x + r, y)} m " + " ".join(f"{numbers(*q)} c" for q in quarters) + " h"


class Pen:
    """Collects marks, the words among them, and the characters that it had no font for."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.printed: list[str] = []
        self.undrawn: set[str] = set()

    def draw(
        self,
        shape: str,
        stroke: Colour | None = INK,
        weight: float = 0.6,
        fill: Colour | None = None,
    ) -> None:
        setup = f"{numbers(*stroke)} RG {weight} w " if stroke else ""
        setup += f"{numbers(*fill)} rg " if fill else ""
        self.marks.append(f"{setup}{shape} {'B' if stroke and fill else 'S' if stroke else 'f'}")

    def rule(
        self, left: float, right: float, y: float, colour: Colour, weight: float = 0.4
    ) -> None:
        self.draw(path([(left, y), (right, y)]), colour, weight)

    def as_stamp(self, reach: float) -> Stamp:
        """What has been drawn, which must be line art alone."""
        return Stamp("\n".join(map(str, self.marks)), reach)

    def stamp(self, stamp: Stamp, at: Point, scale: float = 1, degrees: float = 0) -> None:
        cos, sin = (scale * turn(math.radians(degrees)) for turn in (math.cos, math.sin))
        with self._transformed(cos, sin, -sin, cos, *at):
            self.marks.append(stamp)

    def picture(self, picture: Picture, box: Box, outline: str) -> None:
        self.marks.append(f"q {outline} W n")
        with self._transformed(box.width, 0, 0, -box.height, box.x, box.bottom):
            self.marks.append(picture)
        self.marks.append("Q")

    def write(self, text: str, style: Style, box: Box) -> Box:
        """One line, centred in the box's height. Returns the part of the box that it took."""
        text = typesetting.printable(text)
        self.printed.append(text)
        natural = typesetting.width_of(text, style)
        width = min(natural, box.width)
        x = box.x + (box.width - width) * _ALIGNED[style.align]
        baseline = box.centre[1] + style.size * _BASELINE_DROP
        if natural > box.width + 0.01:
            # Shaping a whole line can make it a little wider than its words were.
            with self._transformed(width / natural, 0, 0, 1, x, 0):
                self._set(text, style, 0, baseline)
        elif text:
            self._set(text, style, x, baseline)
        return Box(x, box.y, width, box.height)

    def write_fitted(self, text: str, style: Style, box: Box) -> None:
        """Wrapped and shrunk to the box, and cut short if need be."""
        self.write_lines(typesetting.fit(text, style, box.width, box.height), box)

    def write_lines(self, fitted: Fitted, box: Box, from_top: bool = False) -> None:
        style = fitted.style
        y = box.y if from_top else box.centre[1] - len(fitted.lines) * fitted.leading / 2
        follows_script = style.align == "left" and len(fitted.lines) > 1
        for line in fitted.lines:
            turned = follows_script and typesetting.is_right_to_left(line)
            line_box = Box(box.x, y, box.width, fitted.leading)
            self.write(line, replace(style, align="right") if turned else style, line_box)
            y += fitted.leading

    def _set(self, text: str, style: Style, x: float, baseline: float) -> None:
        pieces = typesetting.runs(text, style.face)
        if pieces is None:
            self._set_outlines(text, style, x, baseline)
            return
        for piece, face in pieces:
            piece_style = style if face == style.face else replace(style, face=face)
            self.marks.append(Letters(piece, piece_style, x, baseline))
            x += typesetting.width_of(piece, piece_style)

    def _set_outlines(self, text: str, style: Style, x: float, baseline: float) -> None:
        shaped = typesetting.shaped(text, style.face)
        self.undrawn |= typesetting.undrawable(text, style.face)
        scale = style.size * shaped.ems_per_unit
        self.marks.append(f"{numbers(*style.colour)} rg")
        for glyph, across, down in shaped.glyphs:
            self.stamp(glyph, (x + across * scale, baseline + down * scale), scale)

    @contextmanager
    def _transformed(self, *matrix: float) -> Iterator[None]:
        self.marks.append(f"q {' '.join(f'{each:.4f}' for each in matrix)} cm")
        yield
        self.marks.append("Q")
