"""Listed weapons in a fight: criticals, mishaps, bare hands and two hands."""

import pytest

from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import RULES, SCORES
from tests.games.pillars.playing import hero, listed_item
from tests.games.playing import alone, party_of


def armed(*keys, **changes):
    return hero(gear=[listed_item(key) for key in keys], **changes)


def scores(**given):
    return dict.fromkeys(SCORES, 12) | given


def duel(**changes):
    marta = armed(
        "broadsword", "leather_armor", scores=scores(dex=13), skills={"Sword hit": 1}, **changes
    )
    return party_of(marta, armed("chainmail", name="Bo"))


def weapon_names(who):
    return [(weapon.name, weapon.mishap) for weapon in who.combatant.attacks()]


def test_skill_raises_and_armour_lowers_the_target():
    assert duel()["Marta"].preview("attack").target.value == 13 + 1 - 2


@pytest.mark.parametrize(
    ("roll", "lost", "headline"),
    [
        (3, [18, 18], "critical hit for 18"),
        (4, [11, 11], "critical hit for 11"),
        (9, [4, 0], "hit for 4"),
    ],
)
def test_armour_comes_off_after_a_critical_has_multiplied(roll, lost, headline):
    party = duel()
    party["Marta"].do("attack", roll, "3 4", target="Bo", parry=False)
    assert party["Bo"].vitals == [40 - lost[0], 30 - lost[1]]
    assert party.headline == f"Broadsword on Bo: {headline}"


def test_house_rules_can_switch_off_multipliers_and_mishaps():
    plain = {"critical_multiplier": 1, "best_multiplier": 1, "drops_from": 0, "breaks_from": 0}
    marta = alone(armed("broadsword", rule_set=RuleSet(changes={"attacks": plain})))
    assert marta.do("attack", 3, 7).headline.startswith("Broadsword: critical hit for 7")
    assert marta.do("attack", 18).texts == ["Broadsword: miss"]


@pytest.mark.parametrize(("strength", "dice"), [(8, "d6-4"), (12, "d6-2"), (16, "d6")])
@pytest.mark.parametrize("gear", [(), ("cestus",)])
def test_bare_hands_go_by_strength(strength, dice, gear):
    brawler = alone(armed(*gear, scores=scores(str=strength)))
    assert brawler.stops_at("attack", 9).dice == dice


def test_a_dropped_weapon_is_out_of_use_until_picked_up():
    marta = alone(armed("broadsword")).do("attack", 17)
    assert marta.headline == "Broadsword: miss, and the weapon is dropped"
    assert weapon_names(marta) == [("Unarmed", ""), ("Broadsword", "dropped")]
    assert marta.stops_at("attack", weapon="Broadsword").breaks_rule
    ((_, offer),) = marta.outcome.follow_ups
    marta.do(offer.request.action, **offer.request.arguments)
    assert weapon_names(marta) == [("Broadsword", ""), ("Unarmed", "")]


def test_one_of_a_stack_breaks_and_rejoins_it_when_mended():
    marta = alone(hero(gear=[listed_item("dagger", quantity=3)], coin=5)).do("attack", 18)
    assert [(i.quantity, i.mishap) for i in marta.sheet.gear] == [(1, "broken"), (2, "")]
    marta.do("mend", price=2)
    assert ([(i.quantity, i.mishap) for i in marta.sheet.gear], marta.sheet.coin) == ([(3, "")], 3)


def test_a_foe_breaks_its_spear_but_never_its_teeth():
    attacks = {"a": {"name": "Spear", "parry": 4}, "b": {"name": "Bite", "is_natural": True}}
    party = party_of(hero()).add_foes("Gnoll", attacks=attacks)
    gnoll = party["Gnoll"].do("attack", 18).do("attack", 18)
    assert weapon_names(gnoll) == [("Bite", ""), ("Unarmed", ""), ("Spear", "broken")]
    assert party["Marta"].stops_at("attack", 9).options[0].text.endswith("50%")  # DEX 10 alone
    assert weapon_names(gnoll.do("mend"))[0] == ("Spear", "")


def test_no_shield_counts_beside_a_two_handed_weapon():
    gear = [listed_item("mace"), listed_item("large_shield")]
    marta = alone(hero(gear=[*gear, listed_item("quarterstaff", equipped=False)]))
    assert marta.preview("attack", weapon="Quarterstaff").target.value == 12
    assert marta.do("attack", 15, weapon="Quarterstaff").values("armour") == [0]
    assert marta.do("attack", 15, weapon="Mace").values("armour", "dex_penalty") == [2, -1]


@pytest.mark.parametrize(("others", "dice"), [((), "d6+1"), (("small_shield",), "d6")])
def test_a_spear_does_more_with_no_shield(others, dice):
    assert alone(armed("spear", *others)).combatant.attacks()[0].damage == dice


@pytest.mark.parametrize("bow", [listed_item("longbow"), own_item(name="Yew longbow", damage="d6")])
def test_a_longbow_finds_archery(bow):
    assert alone(hero(gear=[bow], skills={"Archery": 3})).preview("attack").target.value == 14


def test_only_a_club_and_a_lasso_leave_their_damage_to_the_gm():
    weapons = alone(armed(*RULES.gear, skills={"Whip hit": 1})).combatant.attacks()
    assert {w.name for w in weapons if not (w.damage or w.is_harmless)} == {"Club", "Lasso"}
    party = party_of(armed("bola"), hero(name="Bo"))
    party["Marta"].do("attack", 9, target="Bo", parry=False)
    assert party.headline == "Bola on Bo: hit, for no damage"
