"""How Pillars is marked in lists and menus."""

from stillpoint_desktop.ui.games import GameLook

LOOK = GameLook(
    title="Pillars",
    blurb="Start at sixteen, and live year by year until the adventure begins, if you survive.",
    icon="columns-3",
    accent="pillars",
)
