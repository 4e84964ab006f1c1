"""How STILLPOINT is marked in lists and menus."""

from stillpoint_desktop.ui.games import GameLook

LOOK = GameLook(
    title="STILLPOINT",
    blurb="Time has stopped, and you have not. Scavenge a frozen world, ahead of the Hush.",
    icon="hourglass",
    accent="quick",
    secret="Quickening",
)
