"""The parts of the STILLPOINT sheet."""

from stillpoint_desktop.ui.games import GameView
from stillpoint_desktop.ui.sheet.notes import NotesPanel
from stillpoint_desktop.ui.stillpoint.advancement import Advancement
from stillpoint_desktop.ui.stillpoint.commands import commands
from stillpoint_desktop.ui.stillpoint.gear import Inventory
from stillpoint_desktop.ui.stillpoint.magic import Magic
from stillpoint_desktop.ui.stillpoint.market import Market
from stillpoint_desktop.ui.stillpoint.play import Supplies, play_cards
from stillpoint_desktop.ui.stillpoint.story import CallingAndScores, Secret
from stillpoint_desktop.ui.stillpoint.traits import Conditions, Features
from stillpoint_desktop.ui.stillpoint.vitals import Vitals

VIEW = GameView(
    vitals=Vitals,
    tabs={
        "Play": (play_cards, Supplies, Conditions, Features),
        "Gear": (Supplies, Inventory, Market),
        "Magic": (Magic,),
        "Story": (CallingAndScores, Secret, NotesPanel),
        "Levels": (Advancement,),
    },
    commands=commands,
)
