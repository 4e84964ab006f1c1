from fractions import Fraction
from functools import partial

import pytest
from stillpoint_desktop.games.pillars.play.magic import cast, cast_pushed
from stillpoint_desktop.games.pillars.play.push import (
    Stake,
    death_chance,
    demon_chances,
    failure_chance,
)

from stillpoint_desktop.games.pillars.spells import casting_cost
from stillpoint_desktop.games.pillars.wounds import Health
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.pillars.making import RULES
from tests.games.pillars.playing import attempt, caster, pools, spell, texts

SHIELD = spell(next(s.id for s in RULES.spells_of("fire") if s.level == 4))
PUSHER = caster(SHIELD, spell("push"))
CAST, PUSH = partial(cast, key=SHIELD.key), partial(cast_pushed, key=SHIELD.key)


def stake(fatigue, body):
    return {"extra.fatigue": fatigue, "extra.body": body}


def test_mastery_cuts_the_cost_rounding_up_to_at_least_one():
    assert [casting_cost(RULES, SHIELD.but(mastery=m)).value for m in (3, 4, 5, 6)] == [4, 3, 2, 2]
    assert casting_cost(RULES, spell("missile", mastery=6)).value == 1


@pytest.mark.parametrize(
    ("roll", "verdict", "fatigue"), [(11, "Cast", 36), (12, "Near miss", 40), (13, "Failed", 36)]
)
def test_only_the_nearest_miss_is_free(roll, verdict, fatigue):
    result = attempt(CAST, caster(SHIELD), roll)
    assert (result.events[0].verdict, pools(result)[0]) == (verdict, fatigue)


def test_wounds_lower_the_target_and_wis_can_be_set():
    wise = caster(SHIELD.with_edit("cast_with", "wis"), scores={"wis": 15}, fatigue=10)
    assert [term.amount for term in attempt(CAST, wise).target.terms] == [15, -1]


def test_an_adjusted_cost_is_the_one_paid():
    cheap = caster(SHIELD, adjustments=[Adjustment(key=SHIELD.key, amount=-3)])
    assert pools(attempt(CAST, cheap, 9)) == (39, 30)


def test_the_printed_special_rolls_are_flagged():
    def is_flagged(roll):
        return any(e.kind == "special_roll" for e in attempt(CAST, caster(SHIELD), roll).events)

    assert list(filter(is_flagged, range(3, 19))) == [3, 4, 6, 16, 17, 18]


def test_a_missile_rolls_to_hit_only_once_it_is_cast():
    missile = spell("missile")
    throw = partial(cast, key=missile.key)
    assert texts(attempt(throw, caster(missile), 9, 13))[-1] == "Missile to hit: miss"
    assert attempt(throw, caster(missile), 14).events[0].verdict == "Failed"


def test_a_counter_stops_spells_of_its_level_or_lower():
    counter = spell("ball", is_counter=True, must_hit=False)
    against = partial(attempt, partial(cast, key=counter.key), caster(counter))
    assert counter.level == 3
    assert texts(against(9, answers={"rival": 3}))[-1] == "The level-3 spell is countered"
    assert texts(against(14, answers={"rival": 3}))[-1] == "The level-3 spell goes through"
    assert against(answers={"rival": 4}).breaks_rule
    assert against(9, answers={"rival": 4}, insists=True).events[-1].tone == "bad"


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
    result = attempt(PUSH, PUSHER, 9, 51, answers=stake(3, 2))
    assert pools(result) == (33, 28)
    assert texts(result)[-1].startswith("Effect +3")


@pytest.mark.parametrize(
    ("demon", "fatigue"), [((5, 4), 28), ((6, 1, 10), 21), ((6, 6, 2, 20), 10)]
)
def test_a_failed_push_takes_only_the_last_tier(demon, fatigue):
    assert pools(attempt(PUSH, PUSHER, 9, 20, *demon, answers=stake(2, 0))) == (fatigue, 30)


def test_three_sixes_kill():
    assert not attempt(PUSH, PUSHER, 9, 1, 6, 6, 6).character.alive


def test_a_failed_casting_spends_no_extra_points():
    assert pools(attempt(PUSH, PUSHER, 15, answers=stake(4, 4))) == (36, 30)


def test_push_must_be_known_and_takes_eight_points_at_most():
    assert attempt(PUSH, caster(SHIELD)).label == "Marta has not learned Push."
    assert attempt(PUSH, PUSHER, answers=stake(5, 4)).label == "A push is 8 points at most."
