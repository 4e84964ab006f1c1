"""The kinds of field and table that the schema is made of."""

from typing import Annotated, Any, Generic, Self

from pydantic import Field, model_validator

from stillpoint_desktop.base.model import Rows
from stillpoint_desktop.rules.entries import Ref, RollTable, RowT

ATTRIBUTES = ("vigor", "finesse", "wits", "will")
MOST = 999
HIGHEST_SCORE = 30

GearIds = Annotated[Rows[str], Ref("gear")]


def amount(title: str, default: Any = ..., low: int = 0, high: int = MOST) -> Any:
    return Field(default, title=title, ge=low, le=high)


def modifier(title: str, default: Any = ...) -> Any:
    return amount(title, default, low=-MOST)


def single(title: str, description: str) -> Any:
    return Field(title=title, description=description)


def section(title: str, description: str | None = None) -> Any:
    return Field(default_factory=dict, title=title, description=description)


class OpenTable(RollTable[RowT], Generic[RowT]):
    """A table that the book names without giving its rows, so it may have none."""

    rows: dict[str, RowT] = section("Rows")

    @model_validator(mode="after")
    def _ranges_are_whole(self) -> Self:
        if self.rows:
            super()._ranges_are_whole()  # type: ignore[operator]
        return self
