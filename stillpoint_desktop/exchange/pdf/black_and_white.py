"""Marks for a printer with only black: no tints, black ink, and grey for faint rules."""

import re
from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from PIL import Image

from stillpoint_desktop.exchange.pdf.fonts import Colour
from stillpoint_desktop.exchange.pdf.marks import Letters, Mark, Picture, Stamp
from stillpoint_desktop.exchange.pdf.pen import numbers

_COLOUR = re.compile(r"([\d.]+) ([\d.]+) ([\d.]+) (RG|rg)\b")
_TINT, _FAINT, _GREY = 0.85, 0.6, 0.55


def in_black_and_white(mark: Mark) -> Mark:
    if isinstance(mark, str):
        return _operators(mark)
    if isinstance(mark, Letters):
        return mark._replace(style=replace(mark.style, colour=_shade(mark.style.colour)))
    if isinstance(mark, Stamp):
        return mark._replace(operators=_operators(mark.operators))
    return _in_greys(mark)


def _shade(colour: Colour) -> Colour:
    lightness = sum(colour) / 3
    level = 1 if lightness > _TINT else _GREY if lightness > _FAINT else 0
    return level, level, level


@lru_cache(maxsize=256)
def _operators(operators: str) -> str:
    def shaded(found: re.Match[str]) -> str:
        red, green, blue = map(float, found.groups()[:3])
        return f"{numbers(*_shade((red, green, blue)))} {found[4]}"

    return _COLOUR.sub(shaded, operators)


def _in_greys(picture: Picture) -> Picture:
    jpeg = BytesIO()
    with Image.open(BytesIO(picture.jpeg)) as image:
        image.convert("L").convert("RGB").save(jpeg, "JPEG", quality=88)
    return picture._replace(jpeg=jpeg.getvalue())
