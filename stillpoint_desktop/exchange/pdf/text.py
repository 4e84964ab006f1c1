"""Measuring, wrapping and fitting text, in any script."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.pdf.fonts import PLAIN, SMALLEST, Style, font
from stillpoint_desktop.rules.sources import STAND_IN_MARK

if TYPE_CHECKING:
    from stillpoint_desktop.exchange.pdf.shaping import Shaped

ELLIPSIS = "…"

_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), 0xAD, 0xFEFF, 0x2028, 0x2029]) | {9: " "}
_WORD = re.compile(rf"[\S\xa0]+( {STAND_IN_MARK})?\s*|\s+")  # the mark never starts a line
_LONGEST_WORD = 60


class WrappedLine(NamedTuple):
    """`end` is where the next line starts in the wrapped text."""

    text: str
    end: int


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    style: Style
    leading: float
    is_whole: bool = True


def printable(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_CONTROLS))


def runs(text: str, face: str) -> list[tuple[str, str]] | None:
    """Printable text as pieces with the bundled face of each, or None if it needs shaping."""
    if text.isascii():
        return [(text, face)]
    pieces = []
    for found, characters in groupby(text, lambda character: _face_for(character, face)):
        if found is None:
            return None
        pieces.append(("".join(characters), found))
    return pieces


@cache
def _face_for(character: str, face: str) -> str | None:
    if unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf", "Co"):
        return None
    return next((f for f in (face, PLAIN) if ord(character) in font(f).face.charToGlyph), None)


def shaped(text: str, face: str) -> "Shaped":
    try:
        from stillpoint_desktop.exchange.pdf.shaping import shape
    except ImportError as error:
        raise UserError(f"Drawing “{text[:20]}” needs Qt, which did not load: {error}") from error
    return shape(text, face)


def undrawable(text: str, face: str) -> set[str]:
    """The characters of some shaped text that no font has."""
    from stillpoint_desktop.exchange.pdf.shaping import can_draw

    foreign = (each for each in set(text) if not each.isspace() and not _face_for(each, face))
    return {each for each in foreign if not can_draw(each, face)}


def width_of(text: str, style: Style) -> float:
    return _width_in_ems(text, style.face) * style.size + style.tracking * len(text)


@lru_cache(maxsize=16384)
def _width_in_ems(text: str, face: str) -> float:
    text = printable(text)
    if (pieces := runs(text, face)) is None:
        return shaped(text, face).width
    return sum(font(found).stringWidth(piece, 1) for piece, found in pieces)


@lru_cache(maxsize=512)
def leading_of(text: str, style: Style) -> float:
    """Other scripts reach further above and below the line."""
    return style.size * (1.25 if runs(printable(text), style.face) is not None else 1.7)


def is_right_to_left(text: str) -> bool:
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def wrap(text: str, style: Style, width: float) -> Iterator[WrappedLine]:
    end = 0
    for paragraph in text.splitlines(keepends=True):
        line, used, is_turned = "", 0.0, is_right_to_left(paragraph)
        for piece in _pieces(paragraph, style, width):
            if line and used + width_of(piece.rstrip(), style) > width and piece.strip():
                yield WrappedLine(_directed(line, is_turned), end)
                line, used = "", 0.0
            line, used, end = line + piece, used + width_of(piece, style), end + len(piece)
        yield WrappedLine(_directed(line, is_turned), end)


def _directed(line: str, is_turned: bool) -> str:
    """A line runs the way its paragraph does, whichever script it happens to start in."""
    mark = "\N{RIGHT-TO-LEFT MARK}" if is_turned else "\N{LEFT-TO-RIGHT MARK}"
    return mark * (is_right_to_left(line) != is_turned) + line.rstrip()


def _pieces(paragraph: str, style: Style, width: float) -> Iterator[str]:
    """Words, or the letters of one that is too long for a line."""
    for match in _WORD.finditer(paragraph):
        word = match[0]
        if len(word) <= _LONGEST_WORD and width_of(word.rstrip(), style) <= width:
            yield word
            continue
        letter = ""
        for character in word:
            if letter and not unicodedata.category(character).startswith("M"):
                yield letter
                letter = ""
            letter += character
        yield letter


@lru_cache(maxsize=2048)
def height_of(text: str, style: Style, width: float, most_lines: int) -> float:
    lines = [line.text for line in islice(wrap(text, style, width), most_lines)]
    return len(lines) * leading_of("".join(lines), style)


def fit(text: str, style: Style, width: float, height: float) -> Fitted:
    """The largest setting that fits a box. Failing that, its beginning at the smallest size."""
    while True:
        most = max(1, int(height / (style.size * 1.25) + 0.01))
        lines = [line.text for line in islice(wrap(text, style, width), most + 1)]
        leading = leading_of("".join(lines), style)
        if len(lines) * leading <= height + 0.01 and not _splits_number(text, lines):
            return Fitted(tuple(lines), style, leading)
        if style.size <= SMALLEST:
            room = max(1, int(height / leading))
            if len(lines) <= room:
                return Fitted(tuple(lines), style, leading)
            last = next(wrap(lines[room - 1] or " ", style, width - width_of(ELLIPSIS, style)))
            return Fitted((*lines[: room - 1], last.text + ELLIPSIS), style, leading, False)
        style = replace(style, size=max(SMALLEST, round(style.size * 0.92, 1)))


def _splits_number(text: str, lines: list[str]) -> bool:
    return len(lines) > 1 and text[1:].isdigit()
