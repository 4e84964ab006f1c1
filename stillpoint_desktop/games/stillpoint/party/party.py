"""What is stored for a STILLPOINT party."""

from typing import Literal

from stillpoint_desktop.base.model import Count, Rows, Text
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.world import Tempo
from stillpoint_desktop.games.table.party import Party, Seat
from stillpoint_desktop.games.table.sitting import Actor, Sitting


class StillpointSeat(Seat):
    sheet: StillpointCharacter | None = None


class StillpointParty(Party):
    """Each member's sheet has a copy of `plucks_this_scene` and `watches_passed`."""

    game: Literal["stillpoint"] = "stillpoint"
    seats: Rows[StillpointSeat] = ()
    stars: Count = 0
    tempo: Text = ""
    plucks_this_scene: Count = 0
    watches_passed: Count = 0


Scene = Sitting[StillpointParty, StillpointCharacter, StillpointRules]
Traveler = Actor[StillpointCharacter, StillpointRules]


def tempo_of(party: StillpointParty, rules: StillpointRules) -> Tempo | None:
    usual = rules.tempos.get(rules.march.usual_tempo)
    return rules.tempos.get(party.tempo) or usual or next(iter(rules.tempos.values()), None)
