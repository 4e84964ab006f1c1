"""An item's spent uses go wherever the item goes."""

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.stillpoint.character import Item
from tests.games.pillars import playing
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero

WAND = {"name": "Wand", "uses": 3, "per": "scene"}


@pytest.fixture(params=["stillpoint", "pillars"])
def party(request):
    """Ann has two wands, with two uses left. Bo has none."""
    if request.param == "pillars":
        ann = playing.hero(name="Ann", gear=[own_item(**WAND, quantity=2)])
        party = party_of(ann, playing.hero(name="Bo"))
    else:
        wands = Item.checked({"fallback": WAND, "quantity": 2})
        party = party_of(hero(name="Ann", items=[wands]), hero(name="Bo"))
    party["Ann"].do("use", feature="Wand")
    return party


def left(who):
    return [who.combatant.uses_left(key) for key in who.combatant.usables()]


def test_handing_it_over_refills_nothing(party):
    party["Ann"].do("hand-over", item="Wand", to="Bo", count=1)
    assert (left(party["Ann"]), left(party["Bo"])) == ([2], [2])


def test_a_spent_one_does_not_join_a_fresh_one(party):
    party["Ann"].do("hand-over", item="Wand", to="Bo", count=1).do("give-back-use", feature="Wand")
    party["Bo"].do("hand-over", item="Wand", to="Ann")
    assert left(party["Ann"]) == [3, 2]


def test_splitting_refills_nothing(party):
    assert left(party["Ann"].do("split", item="Wand")) == [2, 2]


@pytest.mark.parametrize(("scenes", "uses"), [(0, 2), (1, 3)])
@pytest.mark.parametrize(
    ("away", "back", "place"),
    [("stash", "unstash", {}), ("leave-behind", "take-up", {"at": "Inn"})],
)
def test_only_time_refills_what_is_put_away(party, away, back, place, scenes, uses):
    party["Ann"].do(away, item="Wand", count=2, **place)
    for _ in range(scenes):
        party.do("new-scene")
    assert left(party["Ann"].do(back, item="Wand", count=2)) == [uses]


@pytest.mark.parametrize("mishap", ["dropped", "broken"])
def test_it_cannot_be_used_after_a_mishap(mishap):
    ann = party_of(playing.hero(gear=[own_item(**WAND, mishap=mishap)]))[0]
    with pytest.raises(UserError, match="has no feature"):
        ann.do("use", feature="Wand")
