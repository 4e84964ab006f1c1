"""The numbers and options behind a character's formulas."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base.model import Rows, Text
from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.games.stillpoint.schema.fields import amount, modifier
from stillpoint_desktop.rules.effects import Circumstance
from stillpoint_desktop.rules.entries import Entry, Row


class ScoreRules(Entry):
    dice: Dice = Field(title="Dice for each score")
    bolder_dice: Dice = Field(title="Bolder dice")
    use_bolder_dice: bool = Field(title="Roll the bolder dice")
    allow_swap: bool = Field(title="Allow swapping two scores")


class ModifierRow(Row):
    modifier: int = modifier("Modifier", 0)


class Adjuster(Entry):
    adjustment: int = modifier("Change to the Target Number", 0)


class CheckRules(Entry):
    perfect_beat: int = amount("Perfect Beat on or under", high=20)
    hush_stirs: int = amount("The Hush Stirs on or over", low=1, high=21)


class SaveRules(Entry):
    strong_bonus: int = modifier("Strong save bonus")


class AttackRules(Entry):
    base: int = modifier("Base")
    formula: Literal["base and modifier", "score"] = Field(title="Prowess is added to")


class DamageRules(Entry):
    minimum: int = amount("Least damage on a hit")
    perfect_beat: Literal["extra die", "maximum damage"] = Field(title="A Perfect Beat deals")
    hush_per_chill: int = amount("Hush for each point of Chill")


class GuardRules(Entry):
    minimum: int = modifier("Minimum before the shield")


class GritRules(Entry):
    first_minimum: int = amount("Minimum at level 1")
    gain_minimum: int = amount("Least gained from a hit die")
    flat_from_level: int = amount("Flat gain starts at level", low=2)
    flat_gain: int = amount("Flat gain")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "From the hit die": ("first_minimum", "gain_minimum"),
        "At high levels": ("flat_from_level", "flat_gain"),
    }


class QuickRules(Entry):
    base: int = amount("Base")
    minimum: int = amount("Lowest maximum")


class QuickSpend(Entry):
    cost: int = amount("Cost in Quick", 1)


class HushRules(Entry):
    start: int = amount("Hush at creation")
    maximum: int = amount("Still at", low=1, high=30)


class HushStage(Circumstance):
    hush: int = amount("From Hush", 1)


class SlotRules(Entry):
    base: int = amount("Base")


class SlowedRules(Entry):
    hush_per_watch: int = amount("Hush each watch")


class DropglassRules(Entry):
    restores: int = amount("Quick restored")
    per_slot: int = amount("Dropglasses to a slot, rounded up", low=1)


class SaltRules(Entry):
    cancels: int = amount("Hush cancelled by a dose")
    per_slot: int = amount("Doses to a slot, rounded down", low=1)


class Level(Entry):
    level: int = amount("Level", 1, low=1, high=99)
    grains: int = amount("Grains", 0, high=1_000_000)
    prowess: int = modifier("Prowess", 0)
    quick_bonus: int = modifier("Quick bonus", 0)
    save_bonus: int = modifier("Save Bonus", 0)


class StartRules(Entry):
    dropglasses: int = amount("Dropglasses")
    salt: int = amount("Doses of salt")
    coin: Dice = Field(title="Still-coin")


class NameRules(Entry):
    given: Rows[Text] = Field((), title="Given names")
    march: Rows[Text] = Field((), title="March-names")
