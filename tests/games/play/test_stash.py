"""The party's stash, awards to several, and who can level up."""

import pytest

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.evening import gains_and_losses
from stillpoint_desktop.games.play.loot import loot_rows
from tests.games.pillars import playing
from tests.games.playing import party_of
from tests.games.stillpoint.making import RULES, hero

in_both_games = pytest.mark.parametrize("make", [hero, playing.hero])


def three(make, **fields):
    return party_of(*(make(name=name, **fields) for name in ("Ann", "Bo", "Cy")))


def stashed(party):
    return [row.count for row in loot_rows(party.state, party.document.stash)]


def held(party):
    return [
        (who.amount_of("coin"), sum(each.quantity for each in who.gear()))
        for who in party.state.members
    ]


@in_both_games
def test_nothing_is_made_or_lost_on_its_way_through_the_stash(make):
    party = (
        three(make, coin=4)
        .do("add-to-stash", item="coin", count=8)
        .do("add-to-stash", item="Opal", count=7)
    )
    party["Ann"].do("stash", item="coin", count=3).do("unstash", item="Opal", count=2)
    party.do("share-out").do("share-out", item="Opal", who="Bo,Cy")
    assert (held(party), stashed(party)) == ([(4, 2), (7, 2), (7, 2)], [2, 1])
    with pytest.raises(UserError, match="too little"):
        party.do("share-out", item="Opal")
    party["Bo"].do("stash", item="Opal", count=2)
    party.do("give", item="Opal", to="Ann", count=1).do("discard", item="coin", count=2)
    assert (held(party), stashed(party)) == ([(4, 3), (7, 0), (7, 2)], [2])
    coin = party["Ann"].combatant.label_of("coin")
    assert gains_and_losses(party.view) == [
        ("Ann", "gains Opal × 3"),
        ("Bo", f"{coin} +3"),
        ("Cy", f"{coin} +3; gains Opal × 2"),
        ("The stash", "gains Opal × 2"),
    ]


def test_a_purse_that_is_full_takes_nothing_from_the_stash():
    party = three(hero, coin=limits.NUMBER).do("add-to-stash", item="coin", count=3)
    with pytest.raises(UserError, match="Ann’s Still-coin cannot"):
        party.do("share-out")


@in_both_games
def test_coin_and_items_are_awarded_to_each_of_those_chosen(make):
    party = three(make).do("award", what="coin", amount=5).do("award", item="Medal", who="Ann,Cy")
    assert held(party) == [(5, 1), (5, 0), (5, 1)]


def test_a_row_says_when_the_grains_reach_the_next_level():
    party = three(hero).do("award", amount=RULES.level_row(2).grains - 1)
    party.do("award", what="Grains", who="Bo")
    assert [party[at].card.growth for at in range(3)] == ["", "Ready for level 2", ""]


def test_skill_points_show_on_the_row_and_a_year_passes_for_the_living():
    party = party_of(playing.hero(age=20), playing.hero(name="Bo", age=30, alive=False))
    party.do("award", amount=2).do("year-passes")
    assert [(party[at].sheet.age, party[at].card.growth) for at in (0, 1)] == [
        (21, "2 points to spend"),
        (30, ""),
    ]


@pytest.mark.parametrize(
    ("make", "typed", "row"),
    [
        (playing.hero, "103 coin", ("Coin", 103)),
        (playing.hero, "1,200 Coins", ("Coin", 1200)),
        (playing.hero, "3 daggers", ("Dagger", 3)),
        (playing.hero, "Dagger × 2", ("Dagger", 2)),
        (playing.hero, "10 foot pole", ("10 foot pole", 1)),
        (hero, "dropglass", ("Dropglasses", 1)),
        (hero, "coins x5", ("Still-coin", 5)),
    ],
)
def test_loot_is_read_as_people_write_it(make, typed, row):
    party = party_of(make()).do("add-to-stash", item=typed)
    assert [(x.name, x.count) for x in loot_rows(party.state, party.document.stash)] == [row]
