from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import hero, wren


def test_a_dropglass_never_overfills_and_says_what_is_wasted():
    drinker = alone(hero(will=13, quick_spent=1, dropglasses=2)).do("drink", amount=3)
    assert drinker.values("quick", "dropglasses") == [5, 1]
    assert drinker.headline.startswith("Drinks a dropglass (+1 Quick, 2 wasted)")


def test_out_of_tick_costs_one_quick():
    assert alone(hero()).do("out-of-tick").values("quick") == [3]
    assert alone(hero(quick_spent=4)).do("out-of-tick", breaks="has 0").values("quick") == [0]


def test_the_turn_resumes_after_an_action_out_of_tick():
    party = party_of(wren(), hero(name="B")).do("start-fight", 1, 6).do("out-of-tick", who="Wren")
    assert (party.acting, party["Wren"].vitals) == ("Wren", [9, 3, 0])
    assert [party.do("next-turn").acting for _ in range(2)] == ["B", "Wren"]


def test_quick_is_spent_on_anything_with_a_note():
    assert alone(hero()).do("spend-quick", amount=3, for_="A leap").texts == ["A leap: Quick 4 → 1"]
