"""What the Tickwarden runs: the Stutter, the Pluck, Tempo, the march, rests and foes."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from stillpoint_desktop.base.model import Text
from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.games.stillpoint.schema.fields import amount, modifier
from stillpoint_desktop.rules.effects import Circumstance, EffectRow, HasEffects
from stillpoint_desktop.rules.entries import Entry, Ref, Row

MOST_WATCHES = 24


class StutterRules(Entry):
    dice: Dice = Field(title="Stutter die")
    regulator_count: int = amount("A Regulator’s count")
    foe_finesse: int = amount("FINESSE of a foe without one")


class PluckRules(Entry):
    careful: int = modifier("Taking a careful minute")
    greed: int = modifier("Each earlier Pluck in the scene")


class PluckResult(Row):
    outcome: Literal["clean", "noisy", "slips", "thaw"] = Field("slips", title="Outcome")


class Tempo(Circumstance):
    pluck_adjustment: int = modifier("Change to a Pluck’s Target Number", 0)
    rolls_tumult: bool = Field(False, title="Rolls the Tumult each round")


class MarchRules(Entry):
    watches_per_day: int = amount("Watches in a day", low=1, high=24)
    hours_per_watch: int = amount("Hours in a watch", low=1, high=24)
    watch_actions: int = amount("Watch actions in a watch")
    usual_tempo: Annotated[str, Ref("tempos")] = Field("", title="Usual Tempo")


class MarchRow(EffectRow):
    """It names what it brings, as the bestiary and the scenes are no part of the rules."""

    foe: Text = Field("", title="Brings a foe (by name)")
    count: int = amount("How many (if more than one)", 0, high=20)
    scene: Text = Field("", title="Starts a prepared scene (by name)")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "What it brings": ("foe", "count", "scene"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if not values["foe"]:
            yield "count"


class Rest(Entry):
    hit_dice: int = amount("Hit dice of Grit regained", 1, high=20)
    quick: int = amount("Quick regained", 1)
    refills_quick: bool = Field(False, title="Refills all Quick")
    sheds_hush: int = amount("Hush shed", 0)
    resets_tendings: bool = Field(True, title="Resets Tendings")
    watches: int = amount("Watches that it takes", 0, high=MOST_WATCHES)
    is_safe: bool = Field(False, title="Safe from the watch’s checks")

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "It gives back": ("hit_dice", "refills_quick", "quick", "sheds_hush", "resets_tendings"),
        "On the march": ("watches", "is_safe"),
    }

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        if values["refills_quick"]:
            yield "quick"


class StarRules(Entry):
    banked: int = amount("★ banked when the Hush Stirs")


class StarSpend(HasEffects):
    cost: int = amount("Cost in ★", 1)


class GrainAward(Entry):
    grains: int = amount("Grains", 1)
