"""Telling what a player wrote from what a viewer did to it."""

import re
import unicodedata

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.typed_numbers import read_number, read_written_whole, without_unit

Value = str | bool

TICKED = "ticked"
OVERWRITTEN = "…"  # for a text that was only in a box, which has been edited

_NEWLINE = re.compile(r"\r\n?|[\u2028\u2029\x0b\x0c\x85]")
_PLANE = 0xFFFF
_FIRST_RARE = 0x3000


def as_typed(typed: Value, exported: Value, *, is_prose: bool = False) -> Value:
    """The exported value itself if only the viewer changed it, and otherwise the edit."""
    if isinstance(typed, bool) or isinstance(exported, bool):
        return typed if type(typed) is type(exported) else exported
    if typed == exported or _essence(typed, is_prose) == _essence(exported, is_prose):
        return exported
    cut = {ord(each) & _PLANE: each for each in exported if ord(each) > _PLANE}
    mended = {low: each for low, each in cut.items() if low >= _FIRST_RARE}
    typed = _NEWLINE.sub("\n", typed).translate(
        {low: each for low, each in mended.items() if chr(low) not in exported}
    )
    return typed if is_prose else typed.strip()


def _essence(text: str, is_prose: bool) -> str:
    # pdfium keeps only the low 16 bits of a character when the cursor passes through its field.
    text = "".join(chr(ord(each) & _PLANE) for each in text)
    text = unicodedata.normalize("NFC", _NEWLINE.sub("\n", text))
    lines = text.strip().split("\n") if is_prose else [text]
    return "\n".join(" ".join(line.split()) for line in lines)


def number_in(text: str) -> int | None:
    try:
        return read_written_whole(text)
    except UserError:
        return None


def says_the_same(one: Value, other: Value) -> bool:
    if isinstance(one, bool) or isinstance(other, bool):
        return one == other
    return one == other or (number_in(one) is not None and number_in(one) == number_in(other))


def whole(text: str, *, least: int = -limits.NUMBER, empty: int | None = None) -> int:
    """`empty` is what a cleared box stands for, if it can stand for anything."""
    if not text.strip():
        if empty is None:
            raise UserError("it cannot be empty")
        return empty
    return read_written_whole(text, least)


def count(text: str) -> int:
    return whole(text, least=0, empty=0)


def pounds(text: str) -> float:
    figure = without_unit(text, "lb")
    return float(read_number(figure, 0)) if figure else 0.0


def names_in(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]
