import copy
import enum

import pytest
from PySide6.QtCore import QRect, Qt

NAMES = [("Left", 1), ("Leading", 1), ("Top", 4), ("Corner", 5), ("None_", 0)]


def described(made):
    return (
        [(each.name, each.value, repr(each), str(each), bool(each)) for each in made],
        {name: each.name for name, each in made.__members__.items()},
        [made(4) is made.Top is made["Top"] is copy.deepcopy(made.Top), made.Top == 4],
    )


@pytest.mark.parametrize("base", [enum.Enum, enum.IntEnum, enum.Flag, enum.IntFlag])
def test_an_enum_made_as_pyside_makes_it_is_like_any_other(base):
    quick = base("Side", NAMES, boundary=enum.KEEP)
    usual = base("Side", tuple(NAMES), boundary=enum.KEEP)

    assert described(quick) == described(usual)


def test_a_key_that_qt_does_not_list_is_still_a_key():
    assert Qt.Key(ord("Ж")) == ord("Ж")
    assert Qt.Key(ord("A")) is Qt.Key.Key_A


def test_a_wrong_argument_is_still_explained_with_the_signatures():
    with pytest.raises(TypeError, match=r"QRect.*\(int, int, int, int\)|\(left: int"):
        QRect("wide")
