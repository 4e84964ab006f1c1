from functools import partial

import pytest
from stillpoint_desktop.games.pillars.play import trackers
from stillpoint_desktop.games.pillars.play.checks import any_check, check
from stillpoint_desktop.games.pillars.play.combat import attack, parry
from stillpoint_desktop.games.pillars.play.figure import figure_of
from stillpoint_desktop.games.pillars.play.harm import suffer_hit
from stillpoint_desktop.games.pillars.play.inventory import buy_item

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import Item
from stillpoint_desktop.games.pillars.weapons import UNARMED, weapons_of
from stillpoint_desktop.games.pillars.wounds import Health
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import RULES, numbers
from tests.games.pillars.playing import MAIL, SWORD, attempt, hero, pools, texts

STR_CHECK = partial(check, score="str")


def with_first_weapon(action, character, *rolls, **options):
    weapon = weapons_of(character, RULES)[0]
    return attempt(partial(action, weapon=weapon), character, *rolls, **options)


def terms(question):
    return [(term.label, term.amount) for term in question.target.terms]


@pytest.mark.parametrize(
    ("fatigue", "body", "state", "penalty"),
    [
        (21, 16, "Fit", 0),
        (20, 30, "Hurt", -1),
        (40, 15, "Hurt", -1),
        (6, 6, "Hurt", -1),
        (5, 15, "Gravely hurt", -2),
        (40, 1, "Gravely hurt", -2),
        (0, 30, "Unconscious", -2),
        (-39, -29, "Unconscious", -2),
        (-40, 30, "Dying", -2),
        (-79, -59, "Dying", -2),
        (-80, 30, "Dead", -2),
        (40, -60, "Dead", -2),
    ],
)
def test_the_worse_pool_sets_the_wound_state(fatigue, body, state, penalty):
    character = hero(fatigue, body)
    assert figure_of(character, RULES).state == state
    assert numbers(character)["wound_penalty"] == penalty


def test_a_check_must_roll_under_unless_ties_succeed():
    tying = hero(rule_set=RuleSet(changes={"checks": {"ties_succeed": True}}))
    events = [
        attempt(STR_CHECK, *case).events[0] for case in ((hero(), 11), (hero(), 12), (tying, 12))
    ]
    assert [(e.against, e.verdict) for e in events] == [
        ("11 < 12", "Success"),
        ("12 ≥ 12", "Failure"),
        ("12 ≤ 12", "Success"),
    ]


def test_a_skill_check_shows_every_term():
    climber = hero(20, skills={"Climbing": 3}, gear=[MAIL])
    answers = {"score": "dex", "skill": "skill_climbing", "modifier": -3}
    assert terms(attempt(any_check, climber, answers=answers)) == [
        ("DEX", 12),
        ("Climbing", 2),
        ("Gear", -1),
        ("Wounds", -1),
        ("Situation", -3),
    ]


def test_adjustments_reach_the_roll():
    numb = hero(20, adjustments=[Adjustment(key="wound_penalty", mode="set", amount=0)])
    assert attempt(STR_CHECK, numb).target.value == 12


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
    character = hero(scores={"dex": dex})
    assert attempt(partial(attack, weapon=UNARMED), character, roll).events[0].verdict == verdict


def test_a_weapon_uses_the_skill_in_its_name_and_rolls_damage_only_on_a_hit():
    knight = hero(skills={"Sword hit": 3, "Sword parry": 1}, gear=[SWORD])
    assert [weapon.name for weapon in weapons_of(knight, RULES)] == ["Longsword", "Unarmed"]
    assert texts(with_first_weapon(attack, knight, 14, 9)) == [
        "Longsword: hit",
        "Longsword: 9 damage",
    ]
    assert texts(with_first_weapon(attack, knight, 15)) == ["Longsword: miss"]
    assert [with_first_weapon(parry, knight, n).events[0].verdict for n in (13, 14)] == [
        "Parried",
        "Failed",
    ]


def test_archery_helps_a_bow_to_hit_but_not_to_parry():
    archer = hero(skills={"Archery": 6}, gear=[Item(name="Bow", damage="d6", skill="Archery")])
    assert [with_first_weapon(each, archer).target.value for each in (attack, parry)] == [15, 12]


def test_a_heavy_weapon_and_unconsciousness_each_need_insisting():
    weak = hero(gear=[SWORD.but(least_str=13)])
    assert with_first_weapon(attack, weak).label == "Longsword needs STR 13, and Marta has 12."
    assert texts(with_first_weapon(attack, weak, 17, insists=True)) == ["Longsword: miss"]
    assert attempt(STR_CHECK, hero(0)).breaks_rule


@pytest.mark.parametrize(
    ("hit", "left"),
    [
        ({"damage": 10}, (33, 30)),
        ({"damage": 10, "is_critical": True}, (33, 23)),
        ({"damage": 10, "ignores_armour": True}, (30, 30)),
        ({"damage": 2, "is_critical": True}, (40, 30)),
    ],
)
def test_hits_come_off_fatigue_and_criticals_off_body_too(hit, left):
    assert pools(attempt(partial(trackers.take_hit, **hit), hero(gear=[MAIL]))) == left


def test_a_foe_takes_hits_without_a_sheet():
    change = suffer_hit(RULES, Health(10, 10, 8, 8), 26, 2, is_critical=True)
    assert change.health == Health(-14, 10, -16, 8, alive=False)
    assert [event.kind for event in change.events] == ["hit", "death"]


def test_a_death_save_is_at_or_under_bare_con():
    assert attempt(trackers.death_save, hero(-40), 12).character.alive
    assert not attempt(trackers.death_save, hero(-40), 13).character.alive
    assert attempt(trackers.death_save, hero(-39)).breaks_rule


def test_healing_does_not_raise_the_dead_but_the_table_can():
    dead = attempt(partial(trackers.take_hit, damage=120), hero()).character
    assert not attempt(partial(trackers.change_pools, fatigue=200), dead).character.alive
    revived = attempt(trackers.revive, dead, insists=True)
    assert (revived.character.alive, pools(revived)) == (True, (1, 30))


def test_a_rest_restores_what_the_gm_says_up_to_the_maximum():
    assert pools(attempt(trackers.rest, hero(3, 10))) == (40, 10)
    assert pools(attempt(trackers.rest, hero(3, 10), answers={"fatigue": 5, "body": 99})) == (8, 30)
    with pytest.raises(UserError, match="nothing to recover"):
        attempt(trackers.rest, hero())


def test_buying_takes_coin_and_debt_needs_insisting():
    order = {"name": "Torch", "count": 3, "price": 4}
    bought = attempt(buy_item, hero(coin=20), answers=order).character
    assert (bought.coin, bought.gear) == (8, (Item(name="Torch", quantity=3),))
    assert attempt(buy_item, bought, answers=order).breaks_rule
