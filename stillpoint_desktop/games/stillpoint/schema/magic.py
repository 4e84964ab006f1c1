"""Workings and Tendings."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.games.stillpoint.schema.fields import amount
from stillpoint_desktop.rules.effects import Effect, HasEffects, Shorthand
from stillpoint_desktop.rules.entries import Entry

_HEAL = Effect(when="used", to="ally", does="gain", on="grit")
_HURT = Effect(when="used", to="foe", does="damage", on="hurt")
_MENDING = {
    "heals": Shorthand("Grit healed", "Heals", "dice", _HEAL),
    "sheds_hush": Shorthand("Hush shed", "Sheds Hush", "amount", _HEAL.but(does="lose", on="hush")),
}


class MagicRules(Entry):
    known_at_first: int = amount("Known at level 1", high=20)
    learned_per_level: int = amount("Learned at each later level", high=20)


class WorkingRules(Entry):
    highest_tier: int = amount("Highest Tier", low=1)
    levels_per_tier: int = amount("Levels to a Tier", low=1)
    out_of_tick_cost: int = amount("Extra Quick to cast Out of Tick")
    backlash_die: Dice = Field(title="Backlash die")
    backlash_on: int = amount("Backlash on or under")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Tiers and cost": ("highest_tier", "levels_per_tier", "out_of_tick_cost"),
        "Backlash": ("backlash_die", "backlash_on"),
    }


class TendingRules(Entry):
    uses_per_level: int = amount("Uses per rest for each level")


class Working(HasEffects):
    shorthands: ClassVar[Mapping[str, Shorthand]] = {
        "damage": Shorthand("Hurt dealt", "Hurt", "dice", _HURT),
        **_MENDING,
    }

    tier: int = amount("Tier", 1, low=1)
    out_of_tick: bool = Field(False, title="Can be cast Out of Tick")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Casting": ("tier", "out_of_tick"),
    }

    @property
    def cost(self) -> int:
        """In Quick, on one's own turn."""
        return self.tier


class Tending(HasEffects):
    shorthands: ClassVar[Mapping[str, Shorthand]] = _MENDING

    cost: int = amount("Cost in Quick", 1)

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Performing": ("cost",),
    }

    @property
    def heals(self) -> bool:
        return any((each.does, each.on) == ("gain", "grit") for each in self.effects.values())
