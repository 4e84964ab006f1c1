from fractions import Fraction
from itertools import product

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.editing import with_another_die
from stillpoint_desktop.rules.free_rolls import FreeRoll


@pytest.mark.parametrize(
    ("typed", "edge", "comparison", "dice"),
    [
        ("d20", "advantage", "≤", "2d20kl1"),
        ("d20+1", "disadvantage", "≤", "2d20kh1+1"),
        ("9 + 3D6", "advantage", "≥", "9 + 4d6kh3"),
        ("2W6r1 + 1 sword", "advantage", ">", "3d6r1kh2 + 1"),
        ("d66", "advantage", "≤", "2d66kl1"),
        ("d20>=15", "advantage", "≤", "2d20kh1"),
        ("d%", "advantage", "<", "2d100kl1"),
    ],
)
def test_an_edge_adds_a_die_and_drops_one(typed, edge, comparison, dice):
    assert FreeRoll.read(typed, edge, comparison).dice == dice


def test_the_chance_shown_is_that_of_enumerating_the_dice():
    wins = sum(sum(sorted(faces)[:3]) < 9 for faces in product(range(1, 7), repeat=4))
    assert FreeRoll.read("3d6", "advantage", "<", 9).chance() == Fraction(wins, 6**4)


@pytest.mark.parametrize("typed", ["4d6dl1", "7", "d6=6", "100x10d6"])
def test_an_edge_is_refused_where_it_has_no_clear_meaning(typed):
    with pytest.raises(UserError):
        _ = FreeRoll.read(typed, "advantage").dice


@pytest.mark.parametrize(
    ("before", "sides", "after"),
    [
        ("", 6, "1d6"),
        ("d6+2", 6, "2d6+2"),
        ("1d100", 10, "1d100+1d10"),
        ("5-1d6", 6, "5-1d6+1d6"),
        ("6x3d6<=12 # scores", 6, "6x4d6<=12 # scores"),
        ("d8 sword", 4, "d8+1d4 sword"),
        ("d66", 6, "d66+1d6"),
    ],
)
def test_another_die_joins_its_like(before, sides, after):
    assert with_another_die(before, sides) == after
