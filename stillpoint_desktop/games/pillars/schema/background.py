"""Where a character comes from, and what they might be called."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from stillpoint_desktop.base.model import Text
from stillpoint_desktop.dice.notation import Dice, OptionalDice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    NeededScoreId,
    PickableRow,
    SkillIds,
    Small,
)
from stillpoint_desktop.rules.entries import Entry, Ref, RollTable


class ClassRow(PickableRow):
    sub_table: Annotated[str, Ref("sub_classes")] = Field("", title="Then roll on")
    can_be_working: bool = Field(False, title="Can be working class")


class LocationRow(PickableRow):
    skills: SkillIds = Field((), title="Gives one of these skills")
    literacy_penalty: Small = Field(0, title="Added to the literacy roll")
    question: Text = Field("", title="Question for the GM")


class Literacy(Entry):
    dice: Dice = Field("3d6", title="Dice")
    score: NeededScoreId = Field(title="Roll under")
    skills: SkillIds = Field((), title="Gives a point in")


class WealthRow(PickableRow):
    coin: Amount = Field(0, title="Coin")
    coin_dice: OptionalDice = Field("", title="Plus dice")
    question: Text = Field("", title="Question for the GM, who sets the coin")
    is_poor: bool = Field(False, title="Counts as poor")
    can_be_working: bool = Field(False, title="Can be working class")
    buys_rank: bool = Field(False, title="Opens tracks that need a rank")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Coin": ("coin", "coin_dice", "question"),
        "Standing": ("is_poor", "can_be_working", "buys_rank"),
    }


class Names(Entry):
    given: tuple[Text, ...] = Field(min_length=1, title="Given names")
    bynames: tuple[Text, ...] = Field((), title="Bynames")


SubClasses = RollTable[PickableRow]
