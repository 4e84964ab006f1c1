import pytest

from stillpoint_desktop.base.errors import UserError
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero


def test_stars_are_spent_with_a_note_and_never_go_below_none():
    party = party_of(hero()).do("track", tracker="stars", change=3)
    party.do("spend-stars", on="The bell falls", amount=2)
    assert (party.document.stars, party.headline) == (1, "2 ★ spent on: The bell falls")
    assert party.do("spend-stars", on="Thaw", amount=3, breaks="has 1").document.stars == 0


def test_grains_go_to_those_who_earned_them():
    party = party_of(hero(name="A"), hero(name="B")).do("award-grains", amount=5, says={"B": False})
    assert [party[name].sheet.grains for name in "AB"] == [5, 0]
    assert party.headline == "5 Grains for A"


def test_grains_say_when_a_level_is_due():
    assert party_of(hero(name="A", grains=8)).do("award-grains", amount=2, for_="A haul").texts == [
        "A haul: 2 Grains for A",
        "Grains 8 → 10 (+2)",
        "Ready for level 2",
    ]


def test_grains_for_nobody_are_refused():
    with pytest.raises(UserError, match="Tick someone"):
        party_of(hero(name="A")).do("award-grains", amount=2, says={"A": False})
