"""The parts of the Pillars sheet."""

from stillpoint_desktop.games.pillars.creation.steps import CAREER
from stillpoint_desktop.ui.games import GameView
from stillpoint_desktop.ui.pillars.career import CareerPanel
from stillpoint_desktop.ui.pillars.career_step import CareerStep
from stillpoint_desktop.ui.pillars.commands import commands
from stillpoint_desktop.ui.pillars.gear import GearPanel
from stillpoint_desktop.ui.pillars.magic import MagicPanel
from stillpoint_desktop.ui.pillars.play import WeaponsPanel, WoundsPanel
from stillpoint_desktop.ui.pillars.skills import SkillsPanel
from stillpoint_desktop.ui.pillars.story import BackstoryPanel, ParticularsPanel
from stillpoint_desktop.ui.pillars.vitals import Vitals
from stillpoint_desktop.ui.sheet.notes import NotesPanel

VIEW = GameView(
    vitals=Vitals,
    tabs={
        "Play": (WeaponsPanel, WoundsPanel),
        "Skills": (SkillsPanel,),
        "Gear": (GearPanel,),
        "Magic": (MagicPanel,),
        "Story": (BackstoryPanel, ParticularsPanel, NotesPanel),
        "Career": (CareerPanel,),
    },
    commands=commands,
    step_pages={CAREER.id: CareerStep},
)
