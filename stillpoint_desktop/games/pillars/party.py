"""What is stored for a Pillars party."""

from typing import Literal

from pydantic import Field

from stillpoint_desktop.base.model import Rows
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Party, Seat
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.rules.rule_refs import SheetRows


class PillarsSeat(Seat):
    sheet: PillarsCharacter | None = None


class PillarsBestiaryEntry(BestiaryEntry):
    game: Literal["pillars"] = "pillars"
    sheet: PillarsCharacter


class PillarsStash(Stash):
    items: SheetRows[Item] = ()


class PillarsScene(Scene):
    loot: PillarsStash = Field(default_factory=PillarsStash)


class PillarsParty(Party):
    game: Literal["pillars"] = "pillars"
    seats: Rows[PillarsSeat] = ()
    scenes: SheetRows[PillarsScene] = ()
    stash: PillarsStash = Field(default_factory=PillarsStash.model_construct)
