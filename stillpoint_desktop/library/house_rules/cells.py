"""Reading values as books print them and spreadsheets copy them."""

import re
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.typed_numbers import plain_number_text, read_number, read_written_whole
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field

_END = r"([+-]?\d[\d,.']*?)"
_RANGE = re.compile(rf"{_END}(?: ?(?:-|to|\.\.) ?{_END})?")
_AND_UP = re.compile(rf"{_END} ?(?:\+|or (?:more|higher|above)|and up)|(?:≥|>=) ?{_END}")
_AND_DOWN = re.compile(rf"{_END} ?or (?:less|lower|below)|(?:≤|<=) ?{_END}")
_NOTHING = ("", "-", "none")
_SWITCHES = {
    **dict.fromkeys(("yes", "y", "true", "x", "✓", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0", *_NOTHING), False),
}


def read_range(text: str) -> tuple[int | None, int | None]:
    """An open end, as in "18+", is None."""
    plain = plain_number_text(text).lower()
    if match := _RANGE.fullmatch(plain):
        return _face(match[1]), _face(match[2] or match[1])
    if match := _AND_UP.fullmatch(plain):
        return read_written_whole(match[1] or match[2]), None
    if match := _AND_DOWN.fullmatch(plain):
        return None, read_written_whole(match[1] or match[2])
    raise UserError(f"“{text}” is not a number or a range such as 4–5")


def read_value(text: str, field: Field, place: Place) -> Any:
    if not field.is_list:
        return _read_one(text.strip(), field, place)
    parts = (part.strip() for part in re.split(r"[,;\n]", text))
    return [_read_one(part, field, place) for part in parts if _plain(part) not in _NOTHING]


def _read_one(text: str, field: Field, place: Place) -> object:
    plain = _plain(text)
    if field.kind in ("number", "decimal"):
        return _read_number(text, field)
    if field.kind == "switch":
        if plain not in _SWITCHES:
            raise UserError(f"“{text}” is not yes or no")
        return _SWITCHES[plain]
    if field.kind == "choice":
        return _read_choice(text, field, place)
    if field.kind == "dice":
        if plain in _NOTHING:
            return ""
        parse(text)
    return text


def _read_number(text: str, field: Field) -> float:
    if _plain(text) in _NOTHING:
        return 0
    ends = _RANGE.fullmatch(plain_number_text(text))
    if ends and ends[2]:  # in a table, 4-5 is never a sum
        raise UserError(f"“{text}” is a range, where one number is needed")
    figure = text.removeprefix("±")
    if field.kind == "decimal":
        amount = read_number(figure)
        return int(amount) if amount.denominator == 1 else float(amount)
    return _face(figure) if field.name in ("low", "high") else read_written_whole(figure)


def _read_choice(text: str, field: Field, place: Place) -> str:
    plain = _plain(text)
    for key, label in place.choices(field):
        if plain in (_plain(label), key):
            return key
    if plain in _NOTHING:
        return "" if field.refers_to else str(field.default)
    raise UserError(f"“{text}” is not one of the choices for {field.title}")


def _plain(text: str) -> str:
    return "".join(folded(text).split())


def _face(text: str) -> int:
    return 100 if text == "00" else read_written_whole(text)
