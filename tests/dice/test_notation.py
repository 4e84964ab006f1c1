import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.dice.notation import Dice, read_roll
from stillpoint_desktop.dice.rolling import bounds, read_real_dice, roll_with_faces


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d6", [1, 2, 6], 9),
        ("d20", [20], 20),
        ("d%", [100], 100),
        ("d00", [57], 57),
        ("2D6 + 1", [3, 4], 8),
        (" 2 d 6\N{NO-BREAK SPACE}+\t1\n", [3, 4], 8),
        ("9+2d6", [1, 2], 12),
        ("4d6dl1", [5, 1, 3, 6], 14),
        ("4d6dh1", [5, 1, 3, 6], 9),
        ("4d6kh3", [5, 1, 3, 6], 14),
        ("4d6k3", [5, 1, 3, 6], 14),
        ("2d20kl", [17, 4], 4),
        ("2d20KH+2", [17, 4], 19),
        ("1d6!", [6, 6, 2], 14),
        ("1+2*d6", [3], 7),
        ("(1+2)*d6", [3], 9),
        ("[d4+1] × 10", [2], 30),
        ("3d6x10", [1, 1, 2], 40),
        ("-1+d6", [1], 0),
        ("10-d4-d4", [3, 2], 5),
        ("10-(d4-d4)", [3, 2], 9),
        ("d6+-2", [1], -1),
        ("7", [], 7),
        ("2x3", [], 6),
        ("1+2x3d6", [1, 1, 2], 9),
        ("d6xd4", [5, 3], 15),
        ("4d6d1", [5, 1, 3, 6], 14),
        ("4d6-L", [5, 1, 3, 6], 14),
        ("4d6-H+1", [5, 1, 3, 6], 10),
        ("d66", [3, 5], 35),
        ("D66", [35], 35),
        ("d666", [1, 6, 2], 162),
        ("2d66kh", [2, 6, 3, 1], 31),
        ("d066", [9], 9),
        ("1d6/2", [5], 2),
        ("1d6÷2*3", [5], 6),
        ("1d6*3/2", [5], 7),
        ("10-1d6/2", [5], 8),
        ("-1d6/2", [5], -2),
        ("(d6-4)/2", [1], -2),
        ("2d6r1", [1, 1, 4, 3], 7),
        ("2d6ro1", [1, 1, 3], 4),
        ("d6r<=2", [2, 1, 3], 3),
        ("4d6r1kh3", [1, 2, 3, 4, 5], 12),
        ("d6!!", [6, 1], 7),
        ("2d+1", [6, 5], 12),
        ("3W6", [1, 2, 3], 6),
        ("w20", [20], 20),
        ("２ｄ６＋１", [3, 4], 8),
        ("/r 2d6", [3, 4], 7),
        ("!roll 2d6", [3, 4], 7),
        ("2d6+1 sword", [3, 4], 8),
        ("1d8 slashing + 1d4 fire", [8, 2], 10),
    ],
)
def test_notation_reads_as_players_mean_it(notation, faces, total):
    assert roll_with_faces(notation, faces).total == total


@pytest.mark.parametrize("dash", "-‐‑‒–—−－")
def test_any_dash_subtracts(dash):
    assert bounds(f"1d8{dash}1") == (0, 7)


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("2d6 3", "missing before “3”"),
        ("d0", "at least one side"),
        ("0d6", "at least one die"),
        ("d1!", "explode for ever"),
        ("100000000d20", "1,000 dice"),
        ("600d6+401d6", "1,000 dice"),
        ("d10001", "10,000 sides"),
        ("1+" * 250 + "1", "500 characters"),
        ("(" * 51 + "1" + ")" * 51, "50 deep"),
        ("  ", "Type a roll"),
        ("2d6+", "ends where"),
        ("(2d6", "closing \\) is missing"),
        ("(2d6]", "“]” does not belong"),
        ("2(d6)", "missing before “\\(”"),
        ("4d6kh5", "keeps 5 dice but rolls only 4"),
        ("4d6dl4", "no die would be left"),
        ("d6/0", "a number above 0"),
        ("1/2d6", "type d6/2"),
        ("1.5d6", "only whole numbers"),
        ("1d6x+2", "Type ! to explode"),
        ("1d6x", "Type ! to explode"),
        ("1d6x>4", "Type ! to explode"),
        ("1d6e", "type 1d6!"),
        ("d6!>4", "top face only"),
        ("2d6r<2", "r<=2"),
        ("2d6r", "2d6r1"),
        ("d6r7", "no 7 to reroll"),
        ("d6r<=6", "every face"),
        ("d6r1ro2", "not both"),
        ("d6r1!", "rollers disagree"),
        ("d66!", "rollers disagree"),
        ("4d6kh3r1", "straight after the die"),
        ("d10000r<=9999", "1,000 dice"),
        ("8d10>=7", r"type \(8d10\)>=7"),
        ("8d10cs>=7", "counting successes"),
        ("4dF", "4d3-8"),
        ("d20>=15+2", "one whole number"),
        ("d20>=d20", "one whole number"),
        ("d20 adv", "2d20kh"),
        ("d20 (with advantage)", "2d20kh"),
        ("4d6 drop lowest", "4d6dl1"),
        ("d20+5 vs 15", "d20>=15"),
        ("d20 DC15", "does not belong"),
        ("3d6 6 times", "6x3d6"),
        ("1d8 sword +1", "where the label ends"),
        ("3d6 d2", "missing before “d2”"),
        ("2d6 d", "missing before “d”"),
        ("2d6min2", "“min” does not belong"),
        ("1d8(1d10)", "missing before"),
        ("3 damage", "no dice"),
        ("0x3d6", "1 to 100 times"),
        ("100x11d6", "1,000 dice"),
        ("2x3x4d6", "only once over"),
        ("d6²", "“²” does not belong"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(notation, cause):
    with pytest.raises(UserError, match=cause):
        read_roll(notation)


@pytest.mark.parametrize(
    ("typed", "times", "dice", "target", "labels"),
    [
        ("6x3d6", 6, "3d6", ("", None), ()),
        ("6 × 4d6d1", 6, "4d6d1", ("", None), ()),
        ("/r 3#d20+5>=15 Claws", 3, "d20+5", ("≥", 15), ("Claws",)),
        ("3d6<=12", 1, "3d6", ("≤", 12), ()),
        ("３ｄ６＜＝５", 1, "３ｄ６", ("≤", 5), ()),
        ("2d6>=6", 1, "2d6", ("≥", 6), ()),
        ("(8d10)>7", 1, "(8d10)", (">", 7), ()),
        ("d6! = −1", 1, "d6!", ("=", -1), ()),
        ("2d6r<=2<9", 1, "2d6r<=2", ("<", 9), ()),
        ("2d6 knife", 1, "2d6", ("", None), ("knife",)),
        ("2d dagger", 1, "2d", ("", None), ("dagger",)),
        ("3d6 xp", 1, "3d6", ("", None), ("xp",)),
        ("2W6+1 Zweihänder", 1, "2W6+1", ("", None), ("Zweihänder",)),
        ("d10 Bram’s two-handed axe!", 1, "d10", ("", None), ("Bram’s two-handed axe!",)),
        ("1d8[fire]+1d4 (cold)+2", 1, "1d8+1d4+2", ("", None), ("fire", "cold")),
        ("1d8[+1 sword]", 1, "1d8", ("", None), ("+1 sword",)),
        ("Sneak attack: 2d6", 1, "2d6", ("", None), ("Sneak attack",)),
        ("d20 # goblin 2: half cover", 1, "d20", ("", None), ("goblin 2: half cover",)),
    ],
)
def test_repeats_targets_and_labels_are_told_from_the_dice(typed, times, dice, target, labels):
    read = read_roll(typed)
    assert (read.times, read.dice, read.labels) == (times, dice, labels)
    assert (read.comparison, read.target) == target


@pytest.mark.parametrize(
    ("notation", "typed", "total"),
    [("d66", "3 5", 35), ("d66+1", "35", 36), ("2d6r1", "４", 4), ("2d6/2", "7", 3)],
)
def test_real_dice_are_read_for_each_kind_of_roll(notation, typed, total):
    assert read_real_dice(notation, typed).total == total


@pytest.mark.parametrize(
    ("notation", "typed", "cause"),
    [("d66", "17", "cannot show 7"), ("2d6r1", "3", "between 4 and 12"), ("d6r1", "1", "reroll")],
)
def test_real_dice_that_cannot_be_are_refused(notation, typed, cause):
    with pytest.raises(UserError, match=cause):
        read_real_dice(notation, typed)


def test_the_limits_themselves_are_allowed():
    assert bounds("1000d10000") == (1_000, 10_000_000)
    assert bounds("(" * 50 + "d4" + ")" * 50) == (1, 4)


class Weapon(Frozen):
    damage: Dice


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("d0", "at least one side"), ("6x3d6", r"type 6\*3d6"), ("3d6<=12", "has a target")],
)
def test_a_dice_field_takes_one_number_and_names_itself_in_a_refusal(typed, cause):
    with pytest.raises(UserError, match=f"^damage: .*{cause}"):
        Weapon.checked({"damage": typed})


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("2D6 + 1", "2D6 + 1"), ("/r d8 # Fire", "d8[Fire]"), ("Bite: d4 acid", "d4[acid, Bite]")],
)
def test_a_label_in_a_dice_field_cannot_swallow_a_bonus(typed, stored):
    assert Weapon(damage=typed).damage == stored
    assert bounds(f"{stored}+10")[0] == bounds(stored)[0] + 10
