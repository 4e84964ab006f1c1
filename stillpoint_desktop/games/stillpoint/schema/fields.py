"""The kinds of field and table that the schema is made of."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from stillpoint_desktop.base.model import Rows, Text
from stillpoint_desktop.rules.entries import Entry, Ref, RollTable, Row

ATTRIBUTES = ("vigor", "finesse", "wits", "will")
MOST = 999
HIGHEST_SCORE = 30

GearIds = Annotated[Rows[str], Ref("gear")]
BonusTarget = Literal[
    "guard",
    "grit_max",
    "quick_max",
    "slots_max",
    "prowess",
    "attack_melee",
    "attack_finesse",
    "attack_ranged",
    "damage",
    "pluck",
    "vigor",
    "finesse",
    "wits",
    "will",
    "vigor_save",
    "finesse_save",
    "wits_save",
    "will_save",
]


def amount(title: str, default: Any = ..., low: int = 0, high: int = MOST) -> Any:
    return Field(default, title=title, ge=low, le=high)


def modifier(title: str, default: Any = ...) -> Any:
    return amount(title, default, low=-MOST)


def single(title: str, description: str) -> Any:
    return Field(title=title, description=description)


def section(title: str, description: str | None = None) -> Any:
    return Field(default_factory=dict, title=title, description=description)


class Bonus(Entry):
    name: Text = Field("", title="Name")
    target: BonusTarget = Field("guard", title="Adds to")
    amount: int = modifier("Amount", 1)


class OpenTable(RollTable[Row]):
    """A table that the book names without giving its rows, so it may have none."""

    rows: dict[str, Row] = section("Rows")

    @model_validator(mode="after")
    def _ranges_are_whole(self) -> Self:
        if self.rows:
            super()._ranges_are_whole()  # type: ignore[operator]
        return self
