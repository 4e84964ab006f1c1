"""Checks, fights, wounds and foes."""

from pydantic import Field

from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    NeededScoreId,
    Positive,
    ScoreId,
    Small,
)
from stillpoint_desktop.rules.entries import Entry


class Checks(Entry):
    dice: Dice = Field("3d6", title="Dice")
    ties_succeed: bool = Field(False, title="Ties succeed, in casting too")
    usual_score: ScoreId = Field("", title="Attribute for a skill that names none")


class Attacks(Entry):
    dice: Dice = Field("3d6", title="Dice")
    score: NeededScoreId = Field(title="Roll at or under")
    critical_up_to: Small = Field(4, title="Critical up to")
    hits_up_to: Small = Field(5, title="Always hits up to")
    misses_from: Small = Field(16, title="Always misses from")
    parries_per_turn: Amount = Field(1, title="Parries in a turn")
    weapon_score: NeededScoreId = Field(title="Score that a heavy weapon needs")


class TurnOrder(Entry):
    score: NeededScoreId = Field(title="Highest acts first")


class Wounds(Entry):
    hurt_percent: int = Field(50, ge=0, le=100, title="Hurt at this percentage or less")
    hurt_penalty: Small = Field(-1, title="To rolls when hurt")
    grave_at: Small = Field(5, title="Gravely hurt at this or less")
    grave_penalty: Small = Field(-2, title="To rolls when gravely hurt")
    unconscious_at: Small = Field(0, title="Unconscious at this or less")
    dying_multiple: Positive = Field(1, title="Death saves from this many maximums below zero")
    dead_multiple: Positive = Field(2, title="Dead at this many maximums below zero")
    save_dice: Dice = Field("3d6", title="Death save dice")
    save_score: NeededScoreId = Field(title="Save at or under")
