from dataclasses import field, replace

from stillpoint_desktop.base.frozen import frozen


@frozen
class Die:
    sides: int
    note: str = field(default="", compare=False)


@frozen(kw_only=True)
class LoadedDie(Die):
    favours: int = 6


def test_values_are_equal_by_their_class_and_compared_fields():
    assert len({Die(6), Die(6, "bone"), Die(8), LoadedDie(6), LoadedDie(6, favours=1)}) == 4
    assert replace(LoadedDie(6), favours=1) == LoadedDie(6, favours=1) != LoadedDie(6)
    assert Die(6) != LoadedDie(6)


def test_a_value_shows_its_fields():
    assert repr(LoadedDie(6, "bone")) == "LoadedDie(sides=6, note='bone', favours=6)"
