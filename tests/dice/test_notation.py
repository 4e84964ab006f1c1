import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.dice.notation import Dice, parse
from stillpoint_desktop.dice.rolling import bounds, roll_with_faces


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
        ("2d", "number of sides"),
        ("2d6+", "ends where"),
        ("(2d6", "closing \\) is missing"),
        ("(2d6]", "“]” does not belong"),
        ("2(d6)", "missing before “\\(”"),
        ("4d6kh5", "keeps 5 dice but rolls only 4"),
        ("4d6dl4", "no die would be left"),
        ("d6/2", "“/” does not belong"),
        ("1.5d6", "“.” does not belong"),
        ("d6²", "“²” does not belong"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(notation, cause):
    with pytest.raises(UserError, match=cause):
        parse(notation)


def test_the_limits_themselves_are_allowed():
    assert bounds("1000d10000") == (1_000, 10_000_000)
    assert bounds("(" * 50 + "d4" + ")" * 50) == (1, 4)


def test_a_dice_field_names_itself_in_a_refusal():
    class Weapon(Frozen):
        damage: Dice

    with pytest.raises(UserError, match=r"^damage: .*at least one side"):
        Weapon.checked({"damage": "d0"})
