from fractions import Fraction

import pytest

from stillpoint_desktop.games.pillars.actions.push import (
    Stake,
    death_chance,
    demon_chances,
    failure_chance,
)
from stillpoint_desktop.games.pillars.spells import casting_cost
from stillpoint_desktop.games.pillars.wounds import Health
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.pillars.making import RULES
from tests.games.pillars.playing import caster, spell
from tests.games.playing import Sender, alone, party_of

SHIELD = spell(next(s.id for s in RULES.spells_of("fire") if s.level == 4))


def cast(*dice, **fields):
    return alone(caster(SHIELD, **fields)).do("cast", *dice, spell="Shield", target="Marta")


def pusher():
    return alone(caster(SHIELD, spell("missile"), spell("push")))


def push(*dice, spell="Shield", **stake):
    return pusher().do("push", *dice, spell=spell, target="elsewhere", **stake)


def test_mastery_cuts_the_cost_rounding_up_to_at_least_one():
    assert [casting_cost(RULES, SHIELD.but(mastery=m)).value for m in (3, 4, 5, 6)] == [4, 3, 2, 2]
    assert casting_cost(RULES, spell("missile", mastery=6)).value == 1


@pytest.mark.parametrize(
    ("roll", "verdict", "fatigue"), [(11, "Cast", 36), (12, "Near miss", 40), (13, "Failed", 36)]
)
def test_only_the_nearest_miss_is_free(roll, verdict, fatigue):
    mage = cast(roll)
    assert (mage.verdict, mage.vitals[0]) == (verdict, fatigue)


def test_wounds_lower_the_target_and_wis_can_be_set():
    wise = alone(caster(SHIELD.with_edit("cast_with", "wis"), scores={"wis": 15}, fatigue=10))
    assert [term.amount for term in wise.preview("cast", spell="Shield").target.terms] == [15, -1]


def test_an_adjusted_cost_is_the_one_paid():
    assert cast(9, adjustments=[Adjustment(key=SHIELD.key, amount=-3)]).vitals == [39, 30]


def test_the_printed_special_rolls_are_flagged():
    flagged = [n for n in range(3, 19) if any(e.kind == "for_gm" for e in cast(n).events)]
    assert flagged == [3, 4, 6, 16, 17, 18]


def test_a_missile_rolls_to_hit_only_once_it_is_cast():
    party = party_of(caster(spell("missile"))).add_foes("Wolf")
    party["Marta"].do("cast", 9, 13, spell="Missile", target="Wolf")
    assert (party.headline, party.verdict) == ("Missile (Fire) on Wolf: cast; miss", "Miss")
    assert party["Marta"].do("cast", 14, spell="Missile", target="Wolf").verdict == "Failed"


def test_a_counter_stops_spells_of_its_level_or_lower():
    counter = spell("ball", is_counter=True, must_hit=False)
    mage, known = alone(caster(counter)), {"spell": "Counter to Ball"}
    assert counter.level == 3
    assert mage.do("cast", 9, against=3, **known).headline.endswith("level-3 spell is countered")
    assert mage.do("cast", 14, against=3, **known).headline.endswith("level-3 spell goes through")
    mage.do("cast", 9, against=4, **known, breaks="above level 3")
    assert mage.verdict == "Not countered"


def test_the_odds_of_a_push():
    sturdy = Health(40, 40, 30, 30)
    failures = [failure_chance(RULES, Stake(points)) * 100 for points in range(1, 9)]
    assert failures == [10, 20, 30, 30, 50, 75, 85, 90]
    assert [share * 216 for share in demon_chances(RULES)] == [180, 30, 5, 1]
    assert death_chance(RULES, sturdy, Stake(1)) == Fraction(1, 2160)
    assert death_chance(RULES, sturdy, Stake(8)) == Fraction(1, 240)


def test_the_chance_of_death_counts_damage_that_would_kill():
    # At 0 after the push, −10 is death: d12+1+1 kills on 8 or more, 3d12+2+1 on 7 or more.
    tiers = Fraction(30, 216) * Fraction(5, 12) + Fraction(5, 216) * Fraction(1708, 1728)
    assert death_chance(RULES, Health(1, 5, 5, 5), Stake(1)) == (tiers + Fraction(1, 216)) / 10


def test_a_held_push_adds_half_its_fatigue_and_all_its_body():
    mage = push(9, 51, fatigue=3, body=2)
    assert mage.vitals == [33, 28]
    assert mage.headline == "Shield (Fire): cast; push held, effect +3 (+5 soaked ×3)"


@pytest.mark.parametrize(
    ("demon", "fatigue"), [((5, 4), 28), ((6, 1, 10), 21), ((6, 6, 2, 20), 10)]
)
def test_a_failed_push_takes_only_the_last_tier(demon, fatigue):
    assert push(9, 20, *demon, fatigue=2).vitals == [fatigue, 30]


def test_a_failed_push_that_then_misses_says_what_went_wrong():
    mage = push(9, 20, 5, 4, 13, spell="Missile", fatigue=2)
    assert mage.headline == "Missile (Fire): cast; lost control, the demon takes 6; miss"
    assert (mage.verdict, mage.events[-1].tone) == ("Lost control", "bad")


def test_three_sixes_kill():
    mage = push(9, 1, 6, 6, 6)
    assert (mage.sheet.alive, mage.verdict) == (False, "Dies")


def test_a_failed_casting_spends_no_extra_points():
    assert push(15, fatigue=4, body=4).vitals == [36, 30]


def test_push_must_be_known_and_takes_eight_points_at_most():
    unskilled = alone(caster(SHIELD)).stops_at("push", spell="Shield", target="Marta")
    assert unskilled.label == "Marta has not learned Push."
    greedy = pusher().stops_at("push", spell="Shield", target="Marta", fatigue=5, body=4)
    assert greedy.label == "A push is 8 points at most."


def test_only_the_gms_page_offers_a_hidden_foe_as_a_spells_target():
    party = party_of(caster(SHIELD)).add_foes("Lurker", hidden=True)
    from_sheet = Sender(party.store, Who(party[0].sheet.id))
    gms, own = (
        [each.label for each in sender.stops_at("cast", spell="Shield").options]
        for sender in (party[0], from_sheet)
    )
    assert ("Lurker" in gms, "Lurker" in own) == (True, False)
