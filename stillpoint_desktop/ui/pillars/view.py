"""The parts of the Pillars sheet."""

from stillpoint_desktop.ui.games import GameView
from stillpoint_desktop.ui.pillars.career import CareerPanel
from stillpoint_desktop.ui.pillars.magic import MagicPanel
from stillpoint_desktop.ui.pillars.play import (
    SkillRollsPanel,
    SpellsPanel,
    WeaponsPanel,
    WoundsPanel,
)
from stillpoint_desktop.ui.pillars.shop import gear_tab
from stillpoint_desktop.ui.pillars.skills import SkillsPanel
from stillpoint_desktop.ui.pillars.story import BackstoryPanel, ParticularsPanel
from stillpoint_desktop.ui.pillars.vitals import Scores, Vitals, plight_of
from stillpoint_desktop.ui.play.menus import Shortcut
from stillpoint_desktop.ui.sheet.conditions import ConditionsPanel
from stillpoint_desktop.ui.sheet.notes import NotesPanel
from stillpoint_desktop.ui.sheet.usables import UsableItems

_SHORTCUTS = (
    *(Shortcut(f"Alt+{nth + 1}", "check", nth) for nth in range(9)),
    Shortcut("Ctrl+Shift+K", "check", -1),
    Shortcut("Ctrl+Shift+A", "attack", 0, "Attack with the first weapon"),
    Shortcut("Ctrl+Shift+Y", "parry", 0, "Parry with the first weapon"),
    Shortcut("Ctrl+Shift+J", "cast", -1),
    Shortcut("Ctrl+T", "damage"),
    Shortcut("Ctrl+Shift+X", "death-save"),
    Shortcut("Ctrl+R", "rest"),
)

VIEW = GameView(
    vitals=Vitals,
    scores=Scores,
    plight=plight_of,
    has_magic=lambda character: bool(character.schools or character.spells),
    tabs={
        "Play": (
            WeaponsPanel,
            SpellsPanel,
            SkillRollsPanel,
            WoundsPanel,
            UsableItems,
            ConditionsPanel,
        ),
        "Skills": (SkillsPanel,),
        "Gear": (gear_tab,),
        "Magic": (MagicPanel,),
        "Story": (BackstoryPanel, ParticularsPanel, NotesPanel),
        "Career": (CareerPanel,),
    },
    beside_play="Story",
    shortcuts=_SHORTCUTS,
)
