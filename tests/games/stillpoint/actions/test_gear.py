from stillpoint_desktop.games.stillpoint.gear import set_effects
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import RULES, bonuses, hero, inventory


def in_use(who):
    return [each.name for each in who.combatant.gear() if each.in_use]


def test_the_market_charges_the_right_money_and_warns_of_a_shortfall():
    buyer = alone(hero(coin=7))
    assert buyer.do("buy", item="Shield").values("coin", "guard") == [1, 2]
    assert buyer.do("sell", item="Shield", price=3).values("coin", "guard") == [4, 0]
    assert buyer.do("buy", item="Shield", breaks="costs 6").values("coin") == [0]
    vials = alone(hero(ticks=5)).do("buy", item="Dropglass", count=2)
    assert vials.values("ticks", "dropglasses") == [1, 2]


def test_a_load_that_slows_is_in_the_headline():
    assert alone(hero()).do("gain", item="rope", count=11).headline.endswith(". Now Slowed")


def test_equipping_a_shield_or_a_two_handed_weapon_offers_to_stow_the_other():
    marcher = alone(hero(gear=["shield", "two_handed_weapon"]))
    assert (in_use(marcher), marcher.values("guard")) == (["Shield"], [2])
    assert marcher.stops_at("equip", item="Two-handed weapon").options[0].label == "Stow Shield"
    marcher.do("equip", item="Two-handed weapon", stow=True)
    assert (in_use(marcher), marcher.values("guard")) == (["Two-handed weapon"], [0])
    assert marcher.stops_at("equip", item="Shield", stow=False).breaks_rule
    assert in_use(marcher.do("equip", item="Shield", stow=True)) == ["Shield"]


def test_attacking_with_both_hands_offers_to_stow_the_shield():
    marcher = alone(hero(gear=["shield", "two_handed_weapon"]))
    marcher.do("attack", 19, weapon="Two-handed weapon", stow=True)
    assert (in_use(marcher), marcher.values("guard")) == (["Two-handed weapon"], [0])


def test_an_item_keeps_its_bonuses_when_handed_over_and_supplies_are_counted():
    giver = hero(name="A", gear=["rope"] * 3, salt=5)
    rope = giver.items[0].id
    party = party_of(set_effects(giver, RULES, rope, bonuses(guard=1)), hero(name="B"))
    party["A"].do("hand-over", item=rope, to="B", count=2)
    party["A"].do("hand-over", item="salt", to="B", count=4)
    held = [(inventory(party[name].sheet), party[name].sheet.salt) for name in "AB"]
    assert held == [({"rope": 1}, 1), ({"rope": 2}, 4)]
    assert party["B"].sheet.items[0].effects == bonuses(guard=1)


def test_two_of_ones_own_item_handed_over_one_at_a_time_make_one_row():
    party = party_of(hero(name="A"), hero(name="B"))
    party["A"].do("gain", own={"name": "Odd key"}, count=2)
    party["A"].do("hand-over", item="Odd key", to="B").do("hand-over", item="Odd key", to="B")
    assert [(item.name, item.quantity) for item in party["B"].sheet.items] == [("Odd key", 2)]
    assert party["A"].sheet.items == ()
