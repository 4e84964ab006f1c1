"""Skills, and the tracks of prior experience that teach them."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.dice.notation import Dice, OptionalDice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    PickableRow,
    Positive,
    ScoreId,
    ScoreIds,
    SkillIds,
    Small,
)
from stillpoint_desktop.rules.entries import Entry, Ref, RollTable, Row


class SkillRule(Entry):
    is_weapon: bool = Field(False, title="A weapon, with hit and parry skills")
    score: ScoreId = Field("", title="Usual attribute")


class SkillLevels(Entry):
    first_cost: Positive = Field(1, title="Points for level 1")
    cost_rise: Amount = Field(1, title="Each level costs this much more than the last")


class Career(Entry):
    starting_age: Positive = Field(16, title="Starting age")
    survival_dice: Dice = Field("3d6", title="Survival dice")
    survival_scores: ScoreIds = Field((), title="Modifiers added to survival")
    random_row_dice: Dice = Field("2d6", title="Dice for the row of a Random result")
    usual_weapon: Annotated[str, Ref("skills")] = Field("", title="Weapon unless one is named")


class Cell(Row):
    """One result on a track's yearly table."""

    skills: SkillIds = Field((), title="A point in each of")
    score: ScoreId = Field("", title="Score changed")
    change: Small = Field(0, title="Change to that score")
    special: Literal["none", "promotion", "talent", "random"] = Field("none", title="Special")
    roll_on: Annotated[str, Ref("tracks")] = Field("", title="Roll on the table of")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "What it gives": ("score", "change", "special", "roll_on", "skills"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["score"]:
            yield "change"


class Track(Entry):
    acceptance_dice: OptionalDice = Field("", title="Acceptance dice (blank if open)")
    acceptance_target: Small = Field(8, title="Accepted on at least")
    poor_penalty: Small = Field(0, title="Added to that target if poor")
    working_penalty: Small = Field(0, title="Added to that target if working class")
    acceptance_scores: ScoreIds = Field((), title="Modifiers added to acceptance")
    free_for: Annotated[tuple[str, ...], Ref("classes.rows")] = Field(
        (), title="Classes that need no roll"
    )
    needs_bonus_in: ScoreIds = Field((), title="Needs a bonus in one of")
    needs_rank: bool = Field(False, title="Needs a promotion or riches")
    survival_target: Small = Field(4, title="Survive by rolling over")
    borrows_target: bool = Field(False, title="Borrows another track’s target each year")
    entry_skills: SkillIds = Field((), title="Skills on first entry")
    humble_skills: SkillIds = Field((), title="And if poor or working class")
    entry_weapon: bool = Field(False, title="Hit and parry in a named weapon on first entry")
    entry_random: bool = Field(False, title="A Random result on first entry")
    craft_table: Annotated[str, Ref("crafts")] = Field("", title="Craft on first entry from")
    pay: Amount = Field(0, title="Pay each year")
    pay_dice: OptionalDice = Field("", title="Plus dice")
    pay_per_rank: Amount = Field(0, title="Plus for each rank")
    pay_per_level: Amount = Field(0, title="Plus for each level of the skill used")
    gm_pays: bool = Field(False, title="The GM sets the pay")
    table: RollTable[Cell] = Field(title="Yearly table")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Getting in": (
            "acceptance_dice",
            "acceptance_target",
            "poor_penalty",
            "working_penalty",
            "needs_rank",
            "acceptance_scores",
            "free_for",
            "needs_bonus_in",
        ),
        "On first entry": (
            "entry_weapon",
            "entry_random",
            "craft_table",
            "entry_skills",
            "humble_skills",
        ),
        "Each year": ("survival_target", "borrows_target"),
        "Pay": ("pay", "pay_dice", "pay_per_rank", "pay_per_level", "gm_pays"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["acceptance_dice"]:
            yield from (
                "acceptance_target",
                "poor_penalty",
                "working_penalty",
                "acceptance_scores",
                "free_for",
            )
        if values["borrows_target"]:
            yield "survival_target"


class TrackRow(Row):
    track: Annotated[str, Ref("tracks")] = Field(min_length=1, title="Track")


class CraftRow(PickableRow):
    skills: SkillIds = Field((), title="A point in each of")
    sub_table: Annotated[str, Ref("crafts")] = Field("", title="Then roll on")
    teaches_magic: bool = Field(False, title="Gives a school and a first spell")
