"""Weapons, armour and everything else that has a price."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.model import Count, Text
from stillpoint_desktop.dice.notation import Dice, OptionalDice
from stillpoint_desktop.rules.effects import Usable
from stillpoint_desktop.rules.entries import Ref, Row

Mishap = Literal["", "dropped", "broken"]
_Measure = Annotated[float, Field(ge=0, le=limits.NUMBER)]


class Gear(Usable):
    """Its effects hold while it is equipped, and it can be used at any time."""

    kind: Literal["goods", "weapon", "missile", "armour", "shield", "service"] = Field(
        "goods", title="Kind"
    )
    price: _Measure = Field(0, title="Price in coin")
    weight: _Measure = Field(0, title="Pounds")
    damage: OptionalDice = Field("", title="Damage")
    least_str: Count = Field(0, title="Least STR")
    stops: Count = Field(0, title="Damage stopped")
    dex_penalty: Count = Field(0, title="DEX penalty")
    two_handed: bool = Field(False, title="Takes both hands")
    two_handed_damage: OptionalDice = Field("", title="Damage with no shield")
    harm: Literal["the GM’s call", "bare hands", "nothing"] = Field(
        "the GM’s call", title="Damage if it has no dice"
    )
    skill: Text = Field("", title="Skill (if not in its name)")
    ammunition: Annotated[str, Ref("gear")] = Field("", title="Ammunition")
    shelf: Text = Field("", title="Shelf in the shop")
    in_pack: bool = Field(False, title="In the usual pack")
    in_kits: bool = Field(True, title="“Equip me” may choose it")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "The item": ("kind", "weight"),
        "As a weapon": (
            "damage",
            "harm",
            "two_handed",
            "two_handed_damage",
            "least_str",
            "skill",
            "ammunition",
        ),
        "As protection": ("stops", "dex_penalty"),
        "In the shop": ("price", "shelf", "in_pack", "in_kits"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not (values["kind"] in ("weapon", "missile") or values["damage"] or values["skill"]):
            yield from ("damage", "harm", "two_handed", "two_handed_damage", "least_str", "skill")
        if values["kind"] != "missile":
            yield "ammunition"
        if values["damage"]:
            yield "harm"
        if values["two_handed"] or values["kind"] == "missile":
            yield "two_handed_damage"
        if values["kind"] not in ("armour", "shield"):
            yield from ("stops", "dex_penalty")
        if values["kind"] == "service":
            yield from ("weight", "in_pack")
        if values["kind"] in ("goods", "service") and not values["damage"]:
            yield "in_kits"

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("weapon", "missile") or bool(self.damage or self.skill)

    @property
    def is_protection(self) -> bool:
        return self.kind in ("armour", "shield")


class BareHandsRow(Row):
    damage: Dice = Field(title="Damage")
