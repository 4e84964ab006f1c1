"""Telling what a player wrote from what a viewer did to it."""

import re
import unicodedata

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import plain_dashes
from stillpoint_desktop.exchange.readback.forms import Value

_NEWLINE = re.compile(r"\r\n?|[\u2028\u2029\x0b\x0c\x85]")
_WHOLE = re.compile(r"[+-]? ?(\d{1,12}|\d{1,3}(,\d{3}){1,3})")
_DECIMAL = re.compile(r"\d{1,12}([.,]\d{1,2}|\.\d+)?|\.\d+")
_PLANE = 0xFFFF
_FIRST_RARE = 0x3000


def as_written(typed: Value, exported: Value, *, is_prose: bool = False) -> Value:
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
    text = plain_dashes(unicodedata.normalize("NFKC", text)).strip()
    return int(re.sub("[ ,]", "", text)) if _WHOLE.fullmatch(text) else None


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
    amount = number_in(text)
    if amount is None:
        raise UserError("it is not a whole number")
    if amount < least:
        raise UserError(f"it cannot be less than {least:,}")
    if amount > limits.NUMBER:
        raise UserError(f"it cannot be more than {limits.NUMBER:,}")
    return amount


def count(text: str) -> int:
    return whole(text, least=0, empty=0)


def pounds(text: str) -> float:
    figure = re.sub(r"\s*lbs?\.?$", "", text.strip(), flags=re.IGNORECASE)
    if _DECIMAL.fullmatch(figure):
        return float(figure.replace(",", "."))
    if figure and number_in(figure) is None:
        raise UserError("it is not a weight")
    return count(figure)


def names_in(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]
