"""The frozen, validated model behind every document and rule."""

from collections.abc import Mapping
from typing import Annotated, Self, TypeVar
from uuid import uuid4
from zlib import crc32

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError

_Item = TypeVar("_Item")

Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS)]
Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
RowId = Annotated[str, Field(pattern=r"^[0-9a-f]{8}$")]
Rows = Annotated[tuple[_Item, ...], Field(max_length=limits.LIST_ENTRIES)]


class Frozen(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False, protected_namespaces=()
    )

    def but(self, **changes: object) -> Self:
        """A copy with changes. Our mypy plugin checks their names and types against the fields."""
        return self.with_fields(changes)

    def with_fields(self, changes: Mapping[str, object]) -> Self:
        """For names known only at run time. It is validated, so what is saved can be loaded."""
        return self.checked({**self.__dict__, **changes})

    def with_part(self, field: str, part: "Frozen") -> Self:
        """A quick copy, for a field that is a model which no rule of the whole restricts."""
        twin = object.__new__(type(self))
        twin.__setstate__({**self.__getstate__(), "__dict__": {**self.__dict__, field: part}})
        return twin

    @classmethod
    def checked(cls, data: object) -> Self:
        """Validate data that came from a user."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            first, *others = describe_faults(error)
            raise UserError(f"{first} (and {len(others)} more)" if others else first) from error


def describe_faults(error: ValidationError) -> list[str]:
    """Each fault as 'where: cause'."""
    lines = []
    for fault in error.errors(include_url=False, include_input=False):
        context = fault.get("ctx", {})
        match fault["type"]:
            case "extra_forbidden":
                cause = "unknown key"
            case "missing":
                cause = "missing"
            case "string_too_long":
                cause = f"longer than the limit of {context['max_length']:,} characters"
            case "too_long":
                cause = f"more than the limit of {context['max_length']:,} entries"
            case "value_error":
                cause = str(context["error"])
            case _:
                cause = fault["msg"][0].lower() + fault["msg"][1:]
        place = ".".join(str(part) for part in fault["loc"])
        lines.append(f"{place}: {cause}" if place else cause)
    return lines


def new_id() -> str:
    return uuid4().hex


def new_row_id() -> str:
    """For a row of one document, such as an item. It is short, to be typed on a command line."""
    return new_id()[:8]


def row_id_for(text: str) -> str:
    """For a row that must get the same id every time."""
    return f"{crc32(text.encode()):08x}"
