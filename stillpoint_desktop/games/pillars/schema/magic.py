"""Schools, spells, casting, and pushing one's luck."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base.model import Number, Text
from stillpoint_desktop.dice.notation import Dice, OptionalDice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    NeededScoreId,
    PickableRow,
    Positive,
)
from stillpoint_desktop.rules.effects import MOST_ROUNDS, Break, HasEffects, LastingMagic
from stillpoint_desktop.rules.entries import Brief, Entry, Ref, RollTable, Row, Table


class SchoolRow(PickableRow):
    school: Annotated[str, Ref("schools")] = Field(min_length=1, title="School")


class SchoolGroup(PickableRow):
    table: RollTable[SchoolRow] = Field(title="Schools")


MAIN = "main"  # the id of the effect that a Push raises, where a spell has several
Answer = Literal["protect", "halt", "reflect", "invert"]


class SpellForm(LastingMagic):
    """What a spell adds in one element. Of forms with no element, the caster picks one."""

    element: Annotated[str, Ref("elements")] = Field("", title="Element")
    turn_dice: OptionalDice = Field("", title="Turns that it lasts")
    ends_on: tuple[Break, ...] = Field((), title="Ends early on")
    hits_armour: Amount = Field(0, title="Bonus to hit someone in armour")
    hits_second: bool = Field(False, title="Half its damage reaches a second target")
    second_save: Annotated[str, Ref("scores")] = Field("", title="The second target avoids it with")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "The form": ("element", "turn_dice", "ends_on"),
        "On a hit": ("hits_armour", "hits_second", "second_save"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["hits_second"]:
            yield "second_save"


class Increment(HasEffects, Brief):
    """What a Push can buy. Its own effects are added to the spell's."""

    price: Positive = Field(1, title="Points of effect")
    raises: Literal[
        "nothing", "effect", "turns", "minutes", "armour_ignored", "targets", "strength"
    ] = Field("nothing", title="Raises")
    amount: Number = Field(0, title="By")
    dice: OptionalDice = Field("", title="By dice")
    most: Amount = Field(0, title="Times at most (0 for no limit)")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "What it buys": ("price", "raises", "amount", "dice", "most"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if values["raises"] == "nothing":
            yield from ("amount", "dice")

    @property
    def in_brief(self) -> str:
        return self.name + f" (for {self.price})" * (self.price > 1)


class SpellRule(LastingMagic):
    level: Number = Field(1, title="Level", ge=1)
    schools: Annotated[tuple[str, ...], Ref("schools")] = Field(
        (), title="Schools (none means all)"
    )
    cast_with: NeededScoreId = Field("int", title="Cast with")
    must_hit: bool = Field(False, title="Needs a roll to hit")
    counters: bool = Field(False, title="Counters spells of its level or lower")
    counters_only: Text = Field("", title="Counters only the spell called")
    range: Text = Field("", title="Range")
    concentration: bool = Field(False, title="Held by concentration")
    turns: int = Field(0, title="Turns that it lasts", ge=0, le=MOST_ROUNDS)
    minutes: Amount = Field(0, title="Minutes that it lasts")
    is_permanent: bool = Field(False, title="Lasts for good")
    ends_on: tuple[Break, ...] = Field((), title="Ends early on")
    resisted_each_turn: bool = Field(False, title="Resisted again each turn")
    replaces: Text = Field("", title="Never adds to the spell called")
    armour_ignored: Amount = Field(0, title="Armour ignored")
    weakens_by: Amount = Field(0, title="Less for each earlier casting on them that day")
    summons: Annotated[str, Ref("summoned")] = Field("", title="Summons")
    forms: dict[str, SpellForm] = Field(default_factory=dict, title="Forms")
    increments: dict[str, Increment] = Field(default_factory=dict, title="A Push buys")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Casting": ("level", "cast_with", "range", "must_hit", "schools"),
        "How long it lasts": (
            "turns",
            "minutes",
            "is_permanent",
            "concentration",
            "resisted_each_turn",
            "ends_on",
        ),
        "Special rules": (
            "counters",
            "counters_only",
            "armour_ignored",
            "replaces",
            "weakens_by",
            "summons",
        ),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["counters"]:
            yield "counters_only"
        if values["minutes"] or values["is_permanent"]:
            yield "turns"
        if values["turns"] or values["is_permanent"]:
            yield "minutes"
        if values["turns"] or values["minutes"] or values["concentration"]:
            yield "is_permanent"
        if not any(values[key] for key in ("turns", "minutes", "concentration", "is_permanent")):
            yield from ("resisted_each_turn", "ends_on")

    @property
    def forms_to_pick(self) -> list[SpellForm]:
        """The others come with an element."""
        return [form for form in self.forms.values() if not form.element]

    @property
    def has_duration(self) -> bool:
        return bool(self.turns or self.minutes or self.concentration)

    def faults(self) -> Iterator[str]:
        if self.turns and self.minutes:
            yield "minutes: a spell lasts turns or minutes, not both"
        for key, each in self.increments.items():
            if each.raises == "effect" and not self.effects:
                yield f"increments.{key}.raises: the spell has no effect to raise"
            if each.amount < 0 and each.raises != "effect":
                yield f"increments.{key}.amount: it cannot be below 0"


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
    answers: tuple[Answer, ...] = Field((), title="Against the same spell")
    reflects_school: bool = Field(False, title="Reflects any spell of its school")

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
