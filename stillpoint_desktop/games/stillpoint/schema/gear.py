"""Weapons, armor and everything else that is carried."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.dice.notation import OptionalDice
from stillpoint_desktop.games.stillpoint.schema.fields import (
    amount,
    modifier,
)
from stillpoint_desktop.rules.effects import Usable
from stillpoint_desktop.rules.entries import Entry

GearKind = Literal["gear", "armor", "shield", "melee", "finesse", "ranged"]

WEAPON_ATTRIBUTES = {"melee": "vigor", "finesse": "finesse", "ranged": "finesse"}


class Gear(Usable):
    """Its effects hold while it is equipped, and it can be used at any time."""

    kind: GearKind = Field("gear", title="Kind")
    slots: int = amount("Slots", 1)
    guard: int = modifier("Guard", 0)
    damage: OptionalDice = Field("", title="Damage")
    two_handed: bool = Field(False, title="Takes both hands")
    price: int = amount("Price in Still-coin (0 if not sold)", 0, high=1_000_000)

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "The item": ("kind", "slots", "price"),
        "As a weapon": ("damage", "two_handed"),
        "As protection": ("guard",),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if values["kind"] not in WEAPON_ATTRIBUTES:
            yield from ("damage", "two_handed")
        if values["kind"] not in ("armor", "shield"):
            yield "guard"

    @property
    def is_weapon(self) -> bool:
        return self.kind in WEAPON_ATTRIBUTES

    @property
    def is_protection(self) -> bool:
        return self.kind in ("armor", "shield")

    def excludes(self, other: "Gear") -> bool:
        return self.is_weapon and self.two_handed and other.kind == "shield"

    def so_many(self, quantity: int) -> str:
        return so_many(self.name, quantity)


class MarketRules(Entry):
    dropglass_ticks: int = amount("Ticks for a dropglass (0 if not sold)", 0)
    salt_coin: int = amount("Still-coin for a dose of salt (0 if not sold)", 0)
