"""The parts of the STILLPOINT sheet."""

from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.ui.games import GameView
from stillpoint_desktop.ui.play.menus import Shortcut
from stillpoint_desktop.ui.sheet.usables import UsableItems
from stillpoint_desktop.ui.stillpoint.abilities import Abilities
from stillpoint_desktop.ui.stillpoint.attacks import Attacks
from stillpoint_desktop.ui.stillpoint.conditions import Conditions
from stillpoint_desktop.ui.stillpoint.play import HarmAndQuick, March
from stillpoint_desktop.ui.stillpoint.pluck import PluckCard
from stillpoint_desktop.ui.stillpoint.vitals import Scores, Vitals, plight_of

_SHORTCUTS = (
    *(Shortcut(f"Alt+{nth + 1}", "check", nth) for nth in range(len(ATTRIBUTES))),
    *(Shortcut(f"Alt+{nth + 5}", "save", nth) for nth in range(len(ATTRIBUTES))),
    Shortcut("Ctrl+Shift+A", "attack", 0, "Attack with the first weapon"),
    Shortcut("Ctrl+Shift+K", "pluck", title="Pluck"),
    Shortcut("Ctrl+Shift+J", "check", title="Quicken the next roll", toggles="quicken"),
    Shortcut("Ctrl+Shift+W", "pass-watch", title="Pass a watch"),
    Shortcut("Ctrl+T", "damage"),
    Shortcut("Ctrl+Shift+T", "damage", 1),
    Shortcut("Ctrl+Shift+G", "heal"),
    Shortcut("Ctrl+J", "out-of-tick"),
    Shortcut("Ctrl+G", "drink"),
    Shortcut("Ctrl+Shift+N", "new-scene"),
    Shortcut("Ctrl+R", "rest"),
)

VIEW = GameView(
    vitals=Vitals,
    scores=Scores,
    plight=plight_of,
    has_magic=lambda character: bool(character.workings or character.tendings),
    play=(Attacks, Abilities, HarmAndQuick, PluckCard, March, UsableItems, Conditions),
    tabs={
        "Gear": "stillpoint.market",
        "Magic": "stillpoint.magic",
        "Story": "stillpoint.story",
        "Levels": "stillpoint.advancement",
        "Features": "stillpoint.features",
    },
    beside_play="Story",
    shortcuts=_SHORTCUTS,
)
