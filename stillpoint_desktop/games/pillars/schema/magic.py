"""Schools, spells, casting, and pushing one's luck."""

from typing import Annotated

from pydantic import Field

from stillpoint_desktop.base.model import Number
from stillpoint_desktop.dice.notation import Dice, OptionalDice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    NeededScoreId,
    PickableRow,
    Positive,
)
from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.entries import Entry, Ref, RollTable, Row, Table


class SchoolRow(PickableRow):
    school: Annotated[str, Ref("schools")] = Field(min_length=1, title="School")


class SchoolGroup(PickableRow):
    table: RollTable[SchoolRow] = Field(title="Schools")


class SpellRule(HasEffects):
    level: Number = Field(1, title="Level", ge=1)
    schools: Annotated[tuple[str, ...], Ref("schools")] = Field(
        (), title="Schools (none means all)"
    )
    cast_with: NeededScoreId = Field("int", title="Cast with")
    must_hit: bool = Field(False, title="Needs a roll to hit")
    counters: bool = Field(False, title="Counters spells of its level or lower")


class Learning(Entry):
    points_per_level: Positive = Field(1, title="Points for each level of a new spell")
    points_per_mastery: Positive = Field(1, title="Points for each level of the mastery reached")
    counter_levels_above: Amount = Field(1, title="Levels that a counter is above its spell")


class Casting(Entry):
    dice: Dice = Field("3d6", title="Dice")
    fatigue_per_level: Amount = Field(1, title="Fatigue for each level")
    least_cost: Amount = Field(1, title="Least cost")
    free_misses: Amount = Field(1, title="Failing totals that cost nothing")
    special_rolls: tuple[int, ...] = Field((), title="Rolls for the GM to judge")


class MasteryRow(Row):
    saves: Amount = Field(0, title="Parts of the cost saved")
    out_of: Positive = Field(1, title="Out of")

    @property
    def gains(self) -> str:
        """The description, after the discount in words."""
        discount = f"Costs {self.saves}/{self.out_of} less Fatigue. " if self.saves else ""
        return f"{discount}{self.text}".strip()


class PushRow(Row):
    fails_on: Amount = Field(0, title="Fails on this or less")


class Push(Table[PushRow]):
    """Rows are by points pushed, and the last row is the most that can be."""

    spell: Annotated[str, Ref("spells")] = Field("", title="Spell that must be known")
    dice: Dice = Field("d100", title="Dice")
    fatigue_per_effect: Positive = Field(2, title="Fatigue for each +1 effect")
    body_per_effect: Positive = Field(1, title="Body for each +1 effect")


class DemonTier(Row):
    damage: OptionalDice = Field("", title="Damage, plus the points pushed")
    is_fatal: bool = Field(False, title="Kills")


class DemonDie(Table[DemonTier]):
    """Rows are by how many times running the die shows `again_on`."""

    dice: Dice = Field("d6", title="Dice")
    again_on: Positive = Field(6, title="Roll again on")
