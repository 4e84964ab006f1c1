"""What the panels of the STILLPOINT sheet share."""

from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel

Sheet = CharacterModel[StillpointCharacter, StillpointRules]
SheetPanel = Panel[StillpointCharacter, StillpointRules]
