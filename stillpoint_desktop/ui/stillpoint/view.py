"""The parts of the STILLPOINT sheet."""

from stillpoint_desktop.ui.games import GameView
from stillpoint_desktop.ui.sheet.adjustments import AdjustmentsPanel
from stillpoint_desktop.ui.sheet.notes import NotesPanel

VIEW = GameView(vitals=AdjustmentsPanel, tabs={"Story": (NotesPanel,)}, commands=lambda _: ())
