"""An action on a Pillars character, and what it gives back."""

from stillpoint_desktop.games.actions import Action, Result
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.schema import PillarsRules

Played = Result[PillarsCharacter]
Play = Action[PillarsCharacter, PillarsRules]
