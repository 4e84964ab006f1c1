"""Checks, fights, wounds and foes."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.games.pillars.schema.fields import (
    Amount,
    NeededScoreId,
    Positive,
    ScoreId,
    Small,
)
from stillpoint_desktop.games.pillars.schema.gear import Mishap
from stillpoint_desktop.rules.entries import Entry


class Checks(Entry):
    dice: Dice = Field("3d6", title="Dice")
    ties_succeed: bool = Field(False, title="Ties succeed, in casting too")
    usual_score: ScoreId = Field("", title="Attribute for a skill that names none")


class Attacks(Entry):
    dice: Dice = Field("3d6", title="Dice")
    score: NeededScoreId = Field(title="Roll at or under")
    critical_up_to: Small = Field(4, title="Critical up to")
    critical_multiplier: Positive = Field(2, title="A critical multiplies damage by")
    best_up_to: Small = Field(3, title="The best critical, up to")
    best_multiplier: Positive = Field(3, title="The best critical multiplies it by")
    hits_up_to: Small = Field(5, title="Always hits up to")
    misses_from: Small = Field(16, title="Always misses from")
    drops_from: Amount = Field(17, title="Weapon dropped from (0 for never)")
    breaks_from: Amount = Field(18, title="Weapon broken from (0 for never)")
    parries_per_turn: Amount = Field(1, title="Parries in a turn")
    weapon_score: NeededScoreId = Field(title="Score that a heavy weapon needs")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "The roll": (
            "dice",
            "score",
            "hits_up_to",
            "misses_from",
            "parries_per_turn",
            "weapon_score",
        ),
        "Criticals": ("critical_up_to", "critical_multiplier", "best_up_to", "best_multiplier"),
        "Mishaps": ("drops_from", "breaks_from"),
    }

    def multiplier(self, total: int) -> int:
        """Of the damage, before armour."""
        if total > self.critical_up_to:
            return 1
        return self.best_multiplier if total <= self.best_up_to else self.critical_multiplier

    def mishap(self, total: int) -> Mishap:
        """Only a roll that always misses can cost a weapon."""
        if total < self.misses_from:
            return ""
        if 0 < self.breaks_from <= total:
            return "broken"
        return "dropped" if 0 < self.drops_from <= total else ""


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

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Hurt": ("hurt_percent", "hurt_penalty", "grave_at", "grave_penalty"),
        "Out of action": ("unconscious_at", "dying_multiple", "dead_multiple"),
        "Death saves": ("save_dice", "save_score"),
    }
