from collections import Counter
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.rolling import bounds, read_real_dice, roll, roll_with_faces


def test_a_seed_repeats_its_dice():
    assert roll("20d20", Random(1)) == roll("20d20", Random(1)) != roll("20d20", Random(2))


def test_every_face_comes_up_about_equally():
    counts = Counter(roll("600d6", Random(0)).faces)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(70 < count < 130 for count in counts.values())


def test_only_one_of_two_equal_lowest_dice_is_dropped():
    result = roll_with_faces("4d6dl1", [2, 5, 2, 6])
    assert result.faces == (2, 5, 2, 6)
    assert sorted(die.face for die in result.dice if die.kept) == [2, 5, 6]


def test_an_exploded_die_is_kept_or_dropped_whole():
    result = roll_with_faces("2d6!kl", [6, 1, 5])
    assert (result.total, [die.face for die in result.dice if die.kept]) == (5, [5])


def test_a_die_explodes_nine_times_at_most():
    assert roll_with_faces("d6!", [6] * 10).total == 60
    with pytest.raises(UserError, match="you gave 11"):
        roll_with_faces("d6!", [6] * 11)


@pytest.mark.parametrize(
    ("notation", "lowest", "highest"),
    [("3d6", 3, 18), ("4d6dl1", 3, 18), ("5-d8", -3, 4), ("(d6-3)*(d4-4)", -9, 6), ("d4!", 1, 40)],
)
def test_bounds_are_the_lowest_and_highest_totals(notation, lowest, highest):
    assert bounds(notation) == (lowest, highest)


@pytest.mark.parametrize(
    ("notation", "typed", "total"),
    [
        ("3d6", "3 4 6", 13),
        ("3d6", " 3, 4,6, ", 13),
        ("3d6", "3+4+6", 13),
        ("3d6", "13", 13),
        ("9+2d6", "7", 16),
        ("3d6*10", "4", 40),
        ("d%", "00", 100),
        ("d%", "07", 7),
        ("2d10", "0 3", 13),
    ],
)
def test_real_dice_are_read_as_faces_or_as_their_sum(notation, typed, total):
    assert read_real_dice(notation, typed).total == total


@pytest.mark.parametrize(
    ("notation", "typed", "cause"),
    [
        ("3d6", "19", "between 3 and 18"),
        ("3d6", "3 4", "takes 3 dice; you gave 2"),
        ("3d6", "1 2 3 4", "takes 3 dice; you gave 4"),
        ("3d6", "1 2 7", "d6 cannot show 7"),
        ("d6", "0", "d6 cannot show 0"),
        ("d6!", "6", "one more for each that explodes"),
        ("d6", "", "as numbers"),
        ("d6", "four", "as numbers"),
        ("d6", "-3", "as numbers"),
    ],
)
def test_impossible_real_dice_are_refused(notation, typed, cause):
    with pytest.raises(UserError, match=cause):
        read_real_dice(notation, typed)


def test_a_sum_will_not_do_where_the_faces_matter():
    with pytest.raises(UserError, match="takes 2 dice"):
        read_real_dice("2d6", "5", needs_faces=True)
