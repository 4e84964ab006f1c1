"""The parts of the Pillars sheet."""

from stillpoint_desktop.ui.games import GameView
from stillpoint_desktop.ui.pillars.play import (
    SkillRollsPanel,
    SpellsPanel,
    WeaponsPanel,
    WoundsPanel,
)
from stillpoint_desktop.ui.pillars.vitals import Scores, Vitals, plight_of
from stillpoint_desktop.ui.play.menus import Shortcut
from stillpoint_desktop.ui.sheet.conditions import ConditionsPanel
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
    play=(WeaponsPanel, SpellsPanel, SkillRollsPanel, WoundsPanel, UsableItems, ConditionsPanel),
    tabs={
        "Skills": "pillars.skills",
        "Gear": "pillars.shop",
        "Magic": "pillars.magic",
        "Story": "pillars.story",
        "Career": "pillars.career",
    },
    beside_play="Story",
    shortcuts=_SHORTCUTS,
)
