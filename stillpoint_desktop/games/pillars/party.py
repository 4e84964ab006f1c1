"""What is stored for a Pillars party."""

from typing import Literal

from stillpoint_desktop.base.model import Rows
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.play.party import Party, Seat


class PillarsSeat(Seat):
    sheet: PillarsCharacter | None = None


class PillarsParty(Party):
    game: Literal["pillars"] = "pillars"
    seats: Rows[PillarsSeat] = ()
