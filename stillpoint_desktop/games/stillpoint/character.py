"""A STILLPOINT character: facts and trackers, from which every other number is derived."""

from collections.abc import Mapping
from typing import Annotated, Generic, Literal, Self

from pydantic import Field, field_validator, model_validator

from stillpoint_desktop.base.merging import GoesWith, Secret, Stock, Wear
from stillpoint_desktop.base.model import Count, Frozen, Number, Rows, Text
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.stillpoint.schema.callings import Calling, Feature
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES, BonusTarget
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.entries import Entry, EntryT
from stillpoint_desktop.rules.sources import Source

LevelNumber = Annotated[int, Field(ge=1, le=99)]
Edit = bool | Number | Text


class Held(Frozen, Generic[EntryT]):
    """A rules entry that a character has. With no `entry` id, `fallback` is the user's own."""

    entry: Text = ""
    edits: dict[str, Edit] = Field(default_factory=dict)
    fallback: EntryT

    @classmethod
    def of(cls, entry: EntryT) -> Self:
        return cls(entry=entry.id, fallback=entry)

    @property
    def name(self) -> str:
        return str(self.edits.get("name", self.fallback.name))

    def resolve(self, section: Mapping[str, EntryT]) -> EntryT:
        """The entry as the rules now have it, or as it was taken, with the user's edits."""
        entry = self._unedited(section)
        if not self.edits:
            return entry
        return entry.but(**self.edits, sources=entry.sources | dict.fromkeys(self.edits, "house"))

    def edited(self, section: Mapping[str, EntryT], **changes: Edit) -> Self:
        """A field that is set back to the rules' value follows the rules again."""
        entry = self._unedited(section)
        wanted = self.edits | changes
        changed = entry.but(**wanted)
        edits = {
            field: getattr(changed, field)
            for field in wanted
            if getattr(changed, field) != getattr(entry, field)
        }
        return self.but(edits=edits, fallback=entry)

    def _unedited(self, section: Mapping[str, EntryT]) -> EntryT:
        return section.get(self.entry, self.fallback) if self.entry else self.fallback

    @model_validator(mode="after")
    def _edits_fit(self) -> Self:
        if self.edits.keys() & {"id", "source", "sources"}:
            raise ValueError("an entry’s id and sources cannot be edited")
        if self.edits:
            self.fallback.model_validate(self.fallback.__dict__ | self.edits)
        return self


class Item(Held[Gear]):
    """Its `bonuses` are the user's own, and count while it is equipped."""

    quantity: Annotated[Stock, Field(ge=1)] = 1
    equipped: bool = False
    bonuses: dict[BonusTarget, Number] = Field(default_factory=dict)


class HeldFeature(Held[Feature]):
    bonuses: dict[BonusTarget, Number] = Field(default_factory=dict)


class HeldCalling(Held[Calling]):
    pass


class HeldWorking(Held[Working]):
    pass


class HeldTending(Held[Tending]):
    pass


class HeldCondition(Held[Entry]):
    pass


class Quickening(Frozen):
    name: Text
    text: Text = ""
    source: Source = "house"


class StillpointCharacter(Character):
    """`hit_dice` has the roll made at each level. `hurt` is the Grit lost."""

    game: Literal["stillpoint"] = "stillpoint"
    calling: HeldCalling | None = None
    level: LevelNumber = 1
    grains: Stock = 0
    hit_dice: Annotated[dict[LevelNumber, Number], GoesWith("level")] = Field(default_factory=dict)

    hurt: Wear = 0
    quick_spent: Wear = 0
    hush: Wear = 0
    tendings_used: Wear = 0
    plucks_this_scene: Count = 0
    watches_passed: Count = 0
    is_regulator: bool = False
    conditions: Rows[HeldCondition] = ()

    dropglasses: Stock = 0
    salt: Stock = 0
    coin: Stock = 0
    ticks: Stock = 0
    items: Rows[Item] = ()

    features: Rows[HeldFeature] = ()
    workings: Rows[HeldWorking] = ()
    tendings: Rows[HeldTending] = ()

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
