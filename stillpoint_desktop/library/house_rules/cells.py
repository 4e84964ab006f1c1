"""Reading values as books print them and spreadsheets copy them."""

import re
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import plain_dashes
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import Field

_WHOLE = r"[+-]?\d{1,9}"
_RANGE = re.compile(rf"({_WHOLE})(?:(?:-|to|\.\.)({_WHOLE}))?")
_AND_UP = re.compile(rf"({_WHOLE})(?:\+|or(?:more|higher|above)|andup)|(?:≥|>=)({_WHOLE})")
_AND_DOWN = re.compile(rf"({_WHOLE})or(?:less|lower|below)|(?:≤|<=)({_WHOLE})")
_NUMBER = re.compile(rf"{_WHOLE}|[+-]?[1-9]\d{{0,2}}(?:,\d{{3}}){{1,2}}")
_DECIMAL = re.compile(rf"{_WHOLE}(?:\.\d+)?")
_NOTHING = ("", "-", "none")
_SWITCHES = {
    **dict.fromkeys(("yes", "y", "true", "x", "✓", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0", *_NOTHING), False),
}


def read_range(text: str) -> tuple[int | None, int | None]:
    """An open end, as in "18+", is None."""
    plain = _plain(text)
    if match := _RANGE.fullmatch(plain):
        return _face(match[1]), _face(match[2] or match[1])
    if match := _AND_UP.fullmatch(plain):
        return int(match[1] or match[2]), None
    if match := _AND_DOWN.fullmatch(plain):
        return None, int(match[1] or match[2])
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
    plain = _plain(text).removeprefix("±")
    if plain in _NOTHING:
        return 0
    if _NUMBER.fullmatch(plain):
        return _face(plain) if field.name in ("low", "high") else int(plain.replace(",", ""))
    if field.kind == "decimal" and _DECIMAL.fullmatch(plain):
        return float(plain)
    raise UserError(f"“{text}” is not {field.needs}")


def _read_choice(text: str, field: Field, place: Place) -> str:
    plain = _plain(text)
    for key, label in place.choices(field):
        if plain in (_plain(label), key):
            return key
    if plain in _NOTHING:
        return "" if field.refers_to else str(field.default)
    raise UserError(f"“{text}” is not one of the choices for {field.title}")


def _plain(text: str) -> str:
    return "".join(plain_dashes(text).casefold().split())


def _face(text: str) -> int:
    return 100 if text == "00" else int(text.replace(",", ""))
