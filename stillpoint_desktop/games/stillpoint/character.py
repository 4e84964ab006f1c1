"""A STILLPOINT character: facts and trackers, from which every other number is derived."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from stillpoint_desktop.base.merging import GoesWith, Secret, Stock, Wear
from stillpoint_desktop.base.model import Count, Frozen, Number, Text
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.possessions import Possession
from stillpoint_desktop.games.stillpoint.schema.callings import Calling, Feature
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.schema.stat_block import StatBlock
from stillpoint_desktop.games.trackers import Tracker
from stillpoint_desktop.rules.effects import HeldWithEffects
from stillpoint_desktop.rules.rule_refs import RuleRef, SheetRows
from stillpoint_desktop.rules.sources import Source

LevelNumber = Annotated[int, Field(ge=1, le=99)]


class Item(Possession[Gear]):
    quantity: Annotated[Stock, Field(ge=1)] = 1


class HeldFeature(HeldWithEffects[Feature]):
    pass


class HeldCalling(RuleRef[Calling]):
    pass


class HeldWorking(HeldWithEffects[Working]):
    pass


class HeldTending(HeldWithEffects[Tending]):
    pass


class Quickening(Frozen):
    name: Text
    text: Text = ""
    source: Source = "house"


class StillpointCharacter(Character):
    """`hit_dice` has the roll made at each level.

    A foe or a paper player has a `stat_block` in place of a Calling, a level and scores. `tempo`,
    `plucks_this_scene` and `watches_passed` count only while the character is in no party.
    """

    game: Literal["stillpoint"] = "stillpoint"
    calling: HeldCalling | None = None
    level: LevelNumber = 1
    hit_dice: Annotated[dict[LevelNumber, Number], GoesWith("level")] = Field(default_factory=dict)
    stat_block: StatBlock | None = None

    hurt: Annotated[Wear, Tracker("Grit", "vital", "grit", stores_loss=True, colour="wounds")] = 0
    quick_spent: Annotated[
        Wear, Tracker("Quick", "vital", "quick", stores_loss=True, shape="pips", colour="quick")
    ] = 0
    hush: Annotated[Wear, Tracker("Hush", "vital", shape="boxes", colour="hush")] = 0
    tendings_used: Annotated[
        Wear,
        Tracker("Tendings left", key="tendings", stores_loss=True, shape="pips", colour="quick"),
    ] = 0
    dropglasses: Annotated[Stock, Tracker("Dropglasses", "supply", rule="dropglasses")] = 0
    salt: Annotated[Stock, Tracker("Salt", "supply", rule="salt")] = 0
    coin: Annotated[Stock, Tracker("Still-coin", "supply", rule="market")] = 0
    ticks: Annotated[Stock, Tracker("Ticks", "supply", rule="market")] = 0
    grains: Annotated[Stock, Tracker("Grains")] = 0

    tempo: Text = ""
    plucks_this_scene: Count = 0
    watches_passed: Count = 0
    is_regulator: bool = False

    items: SheetRows[Item] = ()

    features: SheetRows[HeldFeature] = ()
    workings: SheetRows[HeldWorking] = ()
    tendings: SheetRows[HeldTending] = ()

    quickening: Annotated[Quickening | None, Secret("quickening_withheld")] = None
    quickening_withheld: Annotated[bool, GoesWith("quickening")] = False

    @property
    def has_scores(self) -> bool:
        return len(self.scores) == len(ATTRIBUTES)

    @field_validator("scores")
    @classmethod
    def _scores_are_attributes(cls, scores: dict[str, int]) -> dict[str, int]:
        if unknown := scores.keys() - ATTRIBUTES:
            raise ValueError(f"“{min(unknown)}” is not an Attribute")
        return scores

    @property
    def emblem(self) -> str:
        return self.calling.entry if self.calling else ""
