"""The bundled typefaces, and the styles that text is set in."""

from functools import cache
from pathlib import Path
from typing import Literal

from reportlab.pdfbase.ttfonts import TTFont

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.frozen import frozen

Colour = tuple[float, float, float]
Align = Literal["left", "centre", "right"]

PLAIN = "Inter-Regular"
STRONG = "Inter-SemiBold"
READING = "Literata-Regular"
ITALIC = "Literata-Italic"
DISPLAY = "Alegreya-Bold"

SMALLEST = 7.0


def colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


INK = colour("#20242B")
MUTED = colour("#5A6270")
FAINT = colour("#B9BDC4")
WHITE = colour("#FFFFFF")


@frozen
class Style:
    """`tracking` is extra space after each letter, for our own capitals."""

    face: str
    size: float
    colour: Colour = INK
    align: Align = "left"
    tracking: float = 0


LABEL = Style(STRONG, SMALLEST, MUTED, tracking=0.5)
CENTRED_LABEL = Style(STRONG, SMALLEST, MUTED, "centre", tracking=0.5)
HINT = Style(ITALIC, 7.5, MUTED)
CENTRED_HINT = Style(ITALIC, 7.5, MUTED, "centre")
ENTRY = Style(PLAIN, 8.5)
PROSE = Style(READING, 9)


def figure(size: float) -> Style:
    return Style(STRONG, size, align="centre")


def font_path(face: str) -> Path:
    return asset("fonts", f"{face}.ttf")


@cache
def font(face: str) -> TTFont:
    return TTFont(face, str(font_path(face)))
