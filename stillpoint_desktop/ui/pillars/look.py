"""How Pillars is marked in lists and menus."""

from typing import TYPE_CHECKING

from stillpoint_desktop.ui.games import GameLook

if TYPE_CHECKING:
    from stillpoint_desktop.games.pillars.character import PillarsCharacter


def _emblem_of(character: "PillarsCharacter") -> str:
    """A mage's school, or else the longest-served track."""
    refs = character.schools or [year.track for year in character.career]
    ways = [each.entry for each in refs]
    return max(ways, key=ways.count, default="")


LOOK = GameLook(
    title="Pillars",
    blurb="Start at sixteen, and live year by year until the adventure begins, if you survive.",
    icon="columns-3",
    accent="pillars",
    emblem=_emblem_of,
)
