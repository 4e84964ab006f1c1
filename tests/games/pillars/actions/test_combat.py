"""Every hero has DEX 12, Fatigue 40 and Body 30, and the usual foe DEX 10, 30 and 20."""

import pytest

from stillpoint_desktop.games.pillars.gear import own_item
from tests.games.pillars.playing import MAIL, SWORD, altered, hero
from tests.games.playing import alone, party_of


def against_a_wolf(marta=None, stops=0, **bite):
    party = party_of(marta or hero(gear=[SWORD]))
    return party.add_foes("Wolf", stops=stops, attacks={"main": {"name": "Bite", **bite}})


@pytest.mark.parametrize(
    ("dex", "roll", "verdict"),
    [
        (12, 3, "Critical hit"),
        (3, 4, "Critical hit"),
        (3, 5, "Hit"),
        (3, 6, "Miss"),
        (12, 12, "Hit"),
        (12, 13, "Miss"),
        (18, 15, "Hit"),
        (18, 16, "Miss"),
    ],
)
def test_attacks_hit_at_or_under_dex_but_for_the_extremes(dex, roll, verdict):
    dice = (roll,) if verdict == "Miss" else (roll, 2)
    assert alone(hero(scores={"dex": dex})).do("attack", *dice).verdict == verdict


def test_a_target_of_sixteen_says_that_sixteen_always_misses():
    deft = alone(hero(scores={"dex": 16}))
    assert deft.preview("attack").hint == "16 or more always misses."
    assert deft.do("attack", 16).events[0].against == "16 always misses"
    assert alone(hero()).preview("attack").hint == ""


def test_a_weapon_uses_the_skill_in_its_name_and_rolls_damage_only_on_a_hit():
    knight = alone(hero(skills={"Sword hit": 3, "Sword parry": 1}, gear=[SWORD]))
    assert [weapon.name for weapon in knight.combatant.attacks()] == ["Longsword", "Unarmed"]
    assert knight.do("attack", 14, 9).headline == "Longsword: hit for 9"
    assert knight.do("attack", 15).texts == ["Longsword: miss"]
    assert [knight.do("parry", roll).verdict for roll in (13, 14)] == ["Parried", "Failed"]


def test_archery_helps_a_bow_to_hit_but_not_to_parry():
    archer = alone(
        hero(skills={"Archery": 6}, gear=[own_item(name="Bow", damage="d6", skill="Archery")])
    )
    assert [archer.preview(each).target.value for each in ("attack", "parry")] == [15, 12]


def test_a_heavy_weapon_breaks_a_rule():
    weak = alone(hero(gear=[altered(SWORD, least_str=13)]))
    assert weak.stops_at("attack").label == "Longsword needs STR 13, and Marta has 12."
    assert weak.do("attack", 16, breaks="STR 13").texts == ["Longsword: miss"]


def test_a_hit_takes_fatigue_and_a_critical_takes_body_too_after_armour():
    party = against_a_wolf(
        hero(gear=[SWORD, altered(MAIL, stops=2, dex_penalty=0)]), stops=1, hit=2
    )
    party["Marta"].do("attack", 12, 7, parry=False)
    assert (party["Wolf"].vitals, party.headline) == ([24, 20], "Longsword on Wolf: hit for 6")
    party["Marta"].do("attack", 4, 7)
    assert party["Wolf"].vitals == [11, 7]
    party["Wolf"].do("attack", 12).do("attack", 11, 5, parry=False)
    assert party["Marta"].vitals == [37, 30]


def test_one_parry_a_round_cancels_a_hit():
    party = against_a_wolf(parry=2).do("start-fight")
    party["Marta"].do("attack", 9, 12, parry=True)
    assert party["Wolf"].vitals == [30, 20]
    party["Marta"].do("attack", 9, 6)
    party.do("next-turn").do("next-turn")["Marta"].do("attack", 9, 13, 4, parry=True)
    assert party["Wolf"].vitals == [20, 20]


def test_a_parried_hit_is_called_parried_on_the_players_screen_too():
    party = against_a_wolf()
    party["Marta"].do("attack", 8, 7, parry=True)
    assert (party.headline, party.verdict) == ("Longsword on Wolf: parried", "Parried")
    seen = party.view.first_roll
    assert (seen.verdict, seen.tone, seen.roll.total) == ("Parried", "bad", 8)


def test_a_parry_shows_its_odds_before_it_is_chosen():
    offer = against_a_wolf(parry=2)["Marta"].stops_at("attack", 9)
    assert offer.options[0].text.endswith("74.1%")  # 160 throws of 216 are 12 or less


def test_gear_and_training_reach_a_stat_block():
    party = party_of(hero()).add_foes("Thug", skills={"ken": {"name": "Ken", "level": 3}})
    thug = party["Thug"].do("learn", name="Ken", breaks="none to spend")
    assert thug.preview("check", attribute="int", skill="Ken").target.value == 10 + 3 + 1
    party = party_of(hero(gear=[MAIL])).add_paper_player("Pim", stops=1)
    party["Marta"].do("hand-over", item="Mail", to="Pim")
    pim = party["Pim"].do("equip", item="Mail")
    assert (pim.values("armour"), pim.preview("attack").target.value) == ([4], 9)


def test_a_parry_from_the_sheet_is_held_to_one_a_round_too():
    marta = against_a_wolf().do("start-fight")["Marta"].do("parry", 9)
    assert marta.stops_at("parry").label == "Marta has no parry left this round."


def test_the_order_of_turns_calls_a_dead_member_dead_and_a_dead_foe_only_down():
    party = against_a_wolf().do("start-fight")
    for name in ("Marta", "Wolf"):
        party[name].do("track", tracker="body", change=-200)
    states = {turn.name: turn.states for turn in party.view.turns}
    assert states == {"Marta": ("Dead",), "Wolf": ("Down",)}
