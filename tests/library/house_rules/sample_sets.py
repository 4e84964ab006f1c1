"""Rule sets and characters that the tests of house rules share."""

from random import Random

from stillpoint_desktop.games.documents import HouseRules
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.library.house_rules.sets import labelled
from stillpoint_desktop.rules.layers import RuleSet

STILLPOINT, PILLARS = game_named("stillpoint"), game_named("pillars")


def at(address, rule_set=None, game=STILLPOINT):
    place = lay_out(game, rule_set or RuleSet()).nearest(tuple(address.split(".")))
    assert ".".join(place.address) == address
    return place


def with_quick_base(base, house=None):
    """The book's base is 4."""
    house = house or HouseRules(game="stillpoint", name="Friday")
    return labelled(house.but(rule_set=RuleSet(changes={"quick": {"base": base}})))


def wren(rule_set):
    """With WILL 10 and no level bonus, her Quick maximum is the base."""
    wishes = Wishes("Wren", (14, 13, 9, 10), {"calling": "marcher"})
    return STILLPOINT.generate(rule_set, wishes, Random(1))


def quick_max(character):
    return STILLPOINT.values(character, STILLPOINT.rules(character.rule_set))["quick_max"].value
