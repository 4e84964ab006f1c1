"""What each field of a game's schema takes and how it reads, for the reference and the editor."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.wording import number
from stillpoint_desktop.dice.notation import VALID_DICE, VALID_DICE_OR_NONE
from stillpoint_desktop.rules.effects import LIMIT_FIELDS, Usable
from stillpoint_desktop.rules.entries import Entry, Ref
from stillpoint_desktop.rules.schema import BOOKKEEPING, branches

Kind = Literal["switch", "number", "decimal", "dice", "choice", "line", "prose"]

WORDING = ("name", "text", "unclear")
YES = "Yes"

_PLAIN_KINDS: dict[object, Kind] = {bool: "switch", int: "number", float: "decimal", str: "line"}
_TYPES: dict[Kind, tuple[type, ...]] = {
    "switch": (bool,),
    "number": (int,),
    "decimal": (int, float),
}
_NEEDS: dict[Kind, str] = {
    "switch": "true or false",
    "number": "a whole number",
    "decimal": "a number",
    "dice": 'dice in quotes, such as "2d6"',
}


@frozen
class Field:
    """A choice is among `options`, or among the entries of the section that it `refers_to`.

    One that is `keyed_by` a section has a value for any of that section's entries, by id.
    `if_blank` is the path of the rules' field that stands for a value that it lacks.
    """

    name: str
    title: str
    kind: Kind
    is_list: bool = False
    is_required: bool = False
    default: Any = None
    low: int = -limits.NUMBER
    high: int = limits.NUMBER
    options: tuple[str, ...] = ()
    refers_to: tuple[str, ...] = ()
    keyed_by: tuple[str, ...] = ()
    if_blank: str = ""

    @property
    def heading(self) -> str:
        """The title without its aside, such as “(0 for none)”."""
        return self.title.partition(" (")[0]

    @property
    def needs(self) -> str:
        one = _NEEDS.get(self.kind, "text in quotes")
        if self.keyed_by:
            return f"a table in curly brackets, each value {one}"
        return f"a list in square brackets, each item {one}" if self.is_list else one

    def takes(self, value: object) -> bool:
        """Whether a value is of the right type. It may still be out of range."""
        types = _TYPES.get(self.kind, (str,))
        if self.keyed_by:
            return isinstance(value, dict) and all(type(each) in types for each in value.values())
        if self.is_list:
            return isinstance(value, list) and all(type(each) in types for each in value)
        return type(value) in types

    def items_of(self, value: Any) -> list[Any]:
        return list(value) if self.is_list else [value]

    def word(self, item: Any) -> str:
        """One value, or one item of a list. An entry that it refers to has a name of its own."""
        if self.kind == "switch":
            return YES if item else "No"
        if self.kind in ("number", "decimal"):
            return number(item).removesuffix(".0")
        return str(item).replace("_", " ").capitalize() if self.options else str(item)


@cache
def fields_of(schema: type[Frozen]) -> dict[str, Field]:
    skipped = BOOKKEEPING | branches(schema).keys()
    return {name: _describe(name, info) for name, info in in_order(schema) if name not in skipped}


def idle_fields(schema: type[Entry], values: Mapping[str, Any]) -> set[str]:
    """Those that can be left out of sight: they do not apply, and hold no value."""
    fields = fields_of(schema)
    whole = {name: values.get(name, field.default) for name, field in fields.items()}
    return {
        name
        for name in schema.moot_fields(whole)
        if fields[name].items_of(whole[name]) == fields[name].items_of(fields[name].default)
    }


def in_order(schema: type[Frozen]) -> list[tuple[str, FieldInfo]]:
    """A limit on uses is inherited, and yet reads best last."""
    last = LIMIT_FIELDS if issubclass(schema, Usable) else ()
    return sorted(schema.model_fields.items(), key=lambda each: each[0] in last)


def _describe(name: str, info: FieldInfo) -> Field:
    is_list = get_origin(info.annotation) is tuple
    is_keyed = get_origin(info.annotation) is dict
    held = get_args(info.annotation)[1 if is_keyed else 0] if is_list or is_keyed else None
    item = FieldInfo.from_annotation(held) if held else info
    marks = [*info.metadata, *item.metadata]
    is_choice = get_origin(item.annotation) is Literal
    field = Field(
        name,
        info.title or name,
        "choice" if is_choice else _PLAIN_KINDS[item.annotation],
        is_list,
        info.is_required(),
        options=get_args(item.annotation) if is_choice else (),
        low=max(getattr(mark, "ge", -limits.NUMBER) for mark in [None, *marks]),
        high=min(getattr(mark, "le", limits.NUMBER) for mark in [None, *marks]),
    )
    if ref := next((mark for mark in marks if isinstance(mark, Ref)), None):
        path = tuple(ref.section.split("."))
        if is_keyed:
            extra = info.json_schema_extra
            if_blank = str(extra["if_blank"]) if isinstance(extra, dict) else ""
            return replace(field, keyed_by=path, default={}, if_blank=if_blank)
        field = replace(field, kind="choice", refers_to=path)
    elif VALID_DICE in marks or VALID_DICE_OR_NONE in marks:
        field = replace(field, kind="dice")
    elif name in WORDING and name != "name":
        field = replace(field, kind="prose")
    default = _blank(field) if field.is_required else info.get_default(call_default_factory=True)
    return replace(field, default=list(default) if is_list else default)


def _blank(field: Field) -> Any:
    if field.kind in _TYPES and not field.is_list:
        return False if field.kind == "switch" else max(field.low, min(0, field.high))
    return ""
