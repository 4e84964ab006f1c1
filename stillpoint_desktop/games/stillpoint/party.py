"""What is stored for a STILLPOINT party."""

from typing import Annotated, Literal

from pydantic import Field

from stillpoint_desktop.base.merging import Stock, Wear
from stillpoint_desktop.base.model import Rows, Text
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Party, Seat
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.stillpoint.character import Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.world import Tempo
from stillpoint_desktop.games.trackers import Tracker
from stillpoint_desktop.rules.rule_refs import SheetRows


class StillpointSeat(Seat):
    sheet: StillpointCharacter | None = None


class StillpointBestiaryEntry(BestiaryEntry):
    game: Literal["stillpoint"] = "stillpoint"
    sheet: StillpointCharacter


class StillpointStash(Stash):
    items: SheetRows[Item] = ()


class StillpointScene(Scene):
    loot: StillpointStash = Field(default_factory=StillpointStash)


class StillpointParty(Party):
    game: Literal["stillpoint"] = "stillpoint"
    seats: Rows[StillpointSeat] = ()
    scenes: SheetRows[StillpointScene] = ()
    stash: StillpointStash = Field(default_factory=StillpointStash.model_construct)
    stars: Annotated[Stock, Tracker("The Tickwarden’s ★")] = 0
    tempo: Text = ""
    plucks_this_scene: Annotated[Wear, Tracker("Plucks this scene", key="plucks")] = 0
    watches_passed: Wear = 0


def tempo_of(party: StillpointParty, rules: StillpointRules) -> Tempo | None:
    usual = rules.tempos.get(rules.march.usual_tempo)
    return rules.tempos.get(party.tempo) or usual or next(iter(rules.tempos.values()), None)


def greed_of(party: StillpointParty, rules: StillpointRules) -> int:
    """What the scene's earlier Plucks add to the next one's Target Number."""
    return party.plucks_this_scene * rules.pluck.greed


def time_in_words(party: StillpointParty, rules: StillpointRules) -> str:
    """Such as "Day 2, watch 1 of 6"."""
    day, watch = divmod(party.watches_passed, rules.march.watches_per_day)
    return f"Day {day + 1}, watch {watch + 1} of {rules.march.watches_per_day}"
