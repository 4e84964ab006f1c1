import pytest

from stillpoint_desktop.base.errors import UserError
from tests.games.pillars.playing import SWORD, hero, listed_item
from tests.games.playing import alone, party_of


def gear_of(who):
    return [(item.name, item.quantity) for item in who.sheet.gear]


def test_buying_takes_coin_and_debt_breaks_a_rule():
    order = {"item": "Torch", "count": 3, "price": 12}
    buyer = alone(hero(coin=20)).do("buy", **order)
    assert (buyer.sheet.coin, gear_of(buyer)) == (8, [("Torch", 3)])
    assert buyer.stops_at("buy", **order).breaks_rule


def test_two_of_an_item_handed_over_one_at_a_time_make_one_row():
    party = party_of(hero(name="A", gear=[SWORD.but(quantity=2)]), hero(name="B"))
    party["A"].do("hand-over", item="Longsword", to="B").do("hand-over", item="Longsword", to="B")
    assert [gear_of(party[name]) for name in "AB"] == [[], [("Longsword", 2)]]


def test_a_purchase_is_rounded_up_once():
    items = "Shortsword, Waterskin, Hemp rope (50 ft), Tinderbox, Bedroll, Blanket"
    buyer = alone(hero(coin=100)).do("buy", items=items)
    assert (buyer.sheet.coin, len(buyer.sheet.gear)) == (36, 6)
    assert buyer.combatant.attacks()[0].damage == "2d6-1"


@pytest.mark.parametrize(("item", "count", "left"), [("candle", 1, 9), ("oil", 30, 7)])
def test_a_listed_name_has_its_listed_price(item, count, left):
    assert alone(hero(coin=10)).do("buy", item=item, count=count).sheet.coin == left


def test_a_service_is_paid_for_and_not_carried():
    guest = alone(hero(coin=10)).do("buy", item="Wealthy meal")
    assert (guest.sheet.coin, gear_of(guest)) == (8, [])


def test_an_unlisted_name_among_several_buys_nothing():
    with pytest.raises(UserError, match="Dagger"):
        alone(hero(coin=100)).do("buy", items=["Mace", "Daggger"])


def test_selling_suggests_the_listed_price():
    seller = alone(hero(gear=[listed_item("dagger", quantity=3)])).do(
        "sell", item="Dagger", count=2
    )
    assert (seller.sheet.coin, gear_of(seller)) == (20, [("Dagger", 1)])


def test_one_suit_of_armour_is_worn_at_a_time():
    marta = alone(hero(coin=300)).do("buy", items="Leather Armor, Chainmail")
    assert marta.values("armour") == [2]
    assert marta.do("equip", item="Chainmail").values("armour", "dex_penalty") == [3, -3]


def test_equip_me_follows_skills_and_buys_nothing_twice():
    archer = alone(hero(coin=1000, skills={"Archery": 3})).do("equip-me")
    assert gear_of(archer)[:2] == [("Longbow", 1), ("Arrows (20)", 1)]
    with pytest.raises(UserError, match="lacks nothing"):
        archer.do("equip-me")


def test_a_misspelt_name_buys_nothing():
    buyer = alone(hero(coin=100))
    with pytest.raises(UserError, match="Did you mean “Broadsword”"):
        buyer.do("buy", item="brodsword")
    form = buyer.stops_at("buy", item="brodsword", asks_first=True)
    assert "Did you mean “Broadsword”" in form.label
