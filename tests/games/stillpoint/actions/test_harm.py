import pytest

from stillpoint_desktop.rules.explained import Adjustment
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import hero


def test_hurt_takes_grit_and_chill_gives_hush():
    marcher = alone(hero(hush=1)).do("damage", amount=3).do("damage", amount=2, kind="chill")
    assert marcher.values("grit", "hush") == [5, 3]


def test_an_amount_can_be_dice():
    assert alone(hero()).do("damage", 5, amount="2d4").headline == "5 Hurt: Grit 8 → 3"
    assert alone(hero()).do("track", 5, tracker="grit", change="d6").headline == "Grit stays at 8"


def test_down_and_still_go_no_further_and_can_be_reversed():
    down = alone(hero())
    assert down.do("damage", amount=50).headline == "50 Hurt: Grit 8 → 0. Now Down"
    assert down.do("heal", amount=1).headline == "Healed 1: Grit 0 → 1. No longer Down"
    still = alone(hero()).do("damage", amount=50, kind="chill")
    assert still.do("track", tracker="hush", change=-1).values("hush") == [9]


def test_an_overridden_tracker_still_moves_and_a_surplus_is_used_up_first():
    blessed = alone(hero(adjustments=[Adjustment(key="grit", mode="set", amount=11)]))
    assert blessed.do("damage", amount=1).values("grit") == [10]
    assert blessed.do("damage", amount=4).values("grit") == [6]
    assert blessed.do("heal", amount=9).values("grit") == [8]


def test_salt_is_offered_as_hush_is_gained():
    keys, chill = ("hush", "salt"), {"kind": "chill", "amount": 3}
    assert alone(hero(salt=3)).do("damage", **chill).values(*keys) == [3, 3]
    salted = alone(hero(name="A", salt=3)).do("damage", **chill, says={"A: Doses of salt": 2})
    assert salted.values(*keys) == [1, 1]
    assert alone(hero(salt=3, hush=2)).do("use-salt").values(*keys) == [1, 2]


@pytest.mark.parametrize("seated", [alone, lambda character: party_of(character)[0]])
def test_marking_hush_by_hand_offers_the_salt_that_is_carried(seated):
    marked = seated(hero(salt=1)).do("track", tracker="hush", change=1)
    ((_, offer),) = marked.outcome.follow_ups
    assert offer.request == marked.request("use-salt")
    assert not seated(hero()).do("track", tracker="hush", change=1).outcome.follow_ups
