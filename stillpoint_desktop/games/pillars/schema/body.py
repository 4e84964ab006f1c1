"""Scores, looks, the two pools and aging."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from pydantic import Field

from stillpoint_desktop.base.model import Text
from stillpoint_desktop.dice.notation import Dice, OptionalDice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    NeededScoreId,
    PickableRow,
    Positive,
    ScoreId,
    ScoreIds,
    Small,
)
from stillpoint_desktop.rules.entries import Entry, RollTable, Row, Table


class Score(Entry):
    full_name: Text = Field("", title="Full name")


class Method(Entry):
    dice: OptionalDice = Field("", title="Dice for each score")
    points: Amount = Field(65, title="Points to share, if no dice")

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if values["dice"]:
            yield "points"


class Scoring(Entry):
    least: Positive = Field(3, title="Least starting score")
    most: Positive = Field(18, title="Greatest starting score")
    floor: Small = Field(1, title="No score falls below")
    ordinary: Positive = Field(10, title="Score until one is given")
    bonus_from: NeededScoreId = Field(title="Starting modifier taken from")
    bonus_to: ScoreId = Field("", title="Starting modifier added to")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Limits": ("least", "most", "floor", "ordinary"),
        "A starting modifier": ("bonus_from", "bonus_to"),
    }


class ModifierRow(Row):
    modifier: Small = Field(0, title="Modifier")


class Modifiers(Table[ModifierRow]):
    per_point_above: Small = Field(1, title="More for each point above the table")


class AppearanceRow(PickableRow):
    question: Text = Field("", title="Question for the GM")


class HeightRow(PickableRow):
    hands: Positive = Field(17, title="Hands")
    again: Small = Field(0, title="Hands for each repeat of this roll")


class Height(RollTable[HeightRow]):
    inches_per_hand: Positive = Field(4, title="Inches in a hand")


class WeightRow(PickableRow):
    stone: Positive = Field(10, title="Stone")


class Weight(RollTable[WeightRow]):
    pounds_per_stone: Positive = Field(14, title="Pounds in a stone")
    pounds_per_strength: Amount = Field(7, title="Pounds for each point of starting STR")


class PoolRule(Entry):
    scores: ScoreIds = Field((), title="Scores added")
    best_of: ScoreIds = Field((), title="Plus the best of")
    modifiers: ScoreIds = Field((), title="Modifiers added")
    dice: Dice = Field("d6", title="Dice")
    least: Positive = Field(1, title="At least")


class AgeLoss(Entry):
    score: NeededScoreId = Field(title="Score")
    change: Small = Field(-1, title="Change")


class AgeRow(Row):
    losses: dict[str, AgeLoss] = Field(default_factory=dict, title="Penalties")


class Aging(Table[AgeRow]):
    adds_up: bool = Field(False, title="Add up every row reached")
