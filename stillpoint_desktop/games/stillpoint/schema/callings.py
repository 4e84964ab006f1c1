"""Callings, with their kits and features."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base.model import Rows
from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.games.stillpoint.schema.fields import (
    GearIds,
    amount,
    modifier,
    section,
)
from stillpoint_desktop.rules.effects import Effect, Shorthand, Usable
from stillpoint_desktop.rules.entries import Entry, Ref


class KitOption(Entry):
    gear: GearIds = Field((), title="Gear")


class KitChoice(Entry):
    options: dict[str, KitOption] = section("Options")


class Calling(Entry):
    hit_die: Dice = Field("d6", title="Hit die")
    prime: Annotated[str, Ref("attributes")] = Field("", title="Prime Attribute")
    strong_saves: Annotated[Rows[str], Ref("attributes")] = Field((), title="Strong saves")
    guard_bonus: int = modifier("Guard bonus", 0)
    magic: Literal["none", "workings", "tendings"] = Field("none", title="Magic")
    kit: GearIds = Field((), title="Starting gear")
    kit_choices: dict[str, KitChoice] = section("Choices of gear")
    dropglasses: int = amount("Starting dropglasses", 0)
    salt: int = amount("Starting salt", 0)

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Strengths": ("hit_die", "prime", "magic", "guard_bonus", "strong_saves"),
        "At the start": ("dropglasses", "salt", "kit", "kit_choices"),
    }


class Feature(Usable):
    shorthands: ClassVar[Mapping[str, Shorthand]] = {
        "acts_first": Shorthand("Acts first in the Stutter", "", "", Effect(does="act_first"))
    }

    calling: Annotated[str, Ref("callings")] = Field("", title="Calling")
    level: int = amount("Gained at level", 1, low=1)

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Who gains it": ("calling", "level"),
    }
