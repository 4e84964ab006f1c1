from tests.games.pillars.playing import SWORD, hero
from tests.games.playing import alone, party_of


def gear_of(who):
    return [(item.name, item.quantity) for item in who.sheet.gear]


def test_buying_takes_coin_and_debt_breaks_a_rule():
    order = {"item": "Torch", "count": 3, "price": 4}
    buyer = alone(hero(coin=20)).do("buy", **order)
    assert (buyer.sheet.coin, gear_of(buyer)) == (8, [("Torch", 3)])
    assert buyer.stops_at("buy", **order).breaks_rule


def test_two_of_an_item_handed_over_one_at_a_time_make_one_row():
    party = party_of(hero(name="A", gear=[SWORD.but(quantity=2)]), hero(name="B"))
    party["A"].do("hand-over", item="Longsword", to="B").do("hand-over", item="Longsword", to="B")
    assert [gear_of(party[name]) for name in "AB"] == [[], [("Longsword", 2)]]
