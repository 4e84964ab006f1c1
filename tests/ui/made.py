"""Ready-made characters for tests of the window."""

from random import Random

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet


def marcher(name="Wren Ashfall", **changes):
    """VIGOR 14, FINESSE 13, WITS 9 and WILL 13 at level 1: Grit 9 and Quick 5."""
    wishes = Wishes(name, (14, 13, 9, 13), {"calling": "marcher"})
    return game_named("stillpoint").generate(RuleSet(), wishes, Random(1)).but(**changes)


def soldier(name="Marta Vane", **changes):
    wishes = Wishes(name, (15, 12, 14, 7, 10, 11), {"track": "army", "years": 3})
    return game_named("pillars").generate(RuleSet(), wishes, Random(1)).but(**changes)
