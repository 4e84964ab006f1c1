"""What is stored for a Pillars party."""

from typing import Literal

from stillpoint_desktop.base.model import Rows
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.table.party import Party, Seat
from stillpoint_desktop.games.table.sitting import Actor, Sitting


class PillarsSeat(Seat):
    sheet: PillarsCharacter | None = None


class PillarsParty(Party):
    game: Literal["pillars"] = "pillars"
    seats: Rows[PillarsSeat] = ()


Scene = Sitting[PillarsParty, PillarsCharacter, PillarsRules]
Fighter = Actor[PillarsCharacter, PillarsRules]
