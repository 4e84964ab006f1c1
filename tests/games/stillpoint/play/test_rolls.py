from fractions import Fraction
from itertools import product

import pytest
from stillpoint_desktop.games.actions import first_roll
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.checks import Circumstances, make_check
from stillpoint_desktop.games.stillpoint.play.combat import Strike, make_attack, resolve_attack
from stillpoint_desktop.games.stillpoint.play.pluck import (
    Lift,
    new_scene,
    pluck,
    pluck_odds,
    pluck_target,
)

from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.gear import attacks
from stillpoint_desktop.rules.explained import Explained, Term
from tests.games.stillpoint.making import RULES, hero, house
from tests.games.stillpoint.play.table import Player, kinds_of, play, shown, texts

ADVANTAGE, DISADVANTAGE = Circumstances(advantages=1), Circumstances(disadvantages=1)


def strike(value, dice="d8", bonus=0, **more):
    return Strike("Blow", Explained("AV", (Term("Base", value, "book"),)), dice, bonus, **more)


def weapon(character):
    return attacks(character, RULES, GAME.values(character, RULES))[0]


@pytest.mark.parametrize(
    ("face", "against", "verdict"), [(11, "11 ≤ 11", "Success"), (12, "12 > 11", "Failure")]
)
def test_a_check_succeeds_at_or_under_score_and_difficulty(face, against, verdict):
    (event,) = play(make_check, hero(wits=14), "wits", Circumstances("hard"), dice=[face]).events
    assert (event.against, event.verdict, event.detail) == (against, verdict, "WITS 14, Hard −3")


def test_a_twenty_fails_any_target_and_banks_a_star_and_a_one_always_succeeds():
    result = play(make_check, hero(wits=18), "wits", Circumstances("easy"), dice=[20])
    assert (result.events[0].against, result.events[0].verdict) == ("20 ≤ 21", "Failure")
    assert kinds_of(result) == [kinds.CHECK, kinds.HUSH_STIRS]
    result = play(make_check, hero(wits=3), "wits", Circumstances("desperate"), dice=[1])
    assert texts(result) == ["WITS check: success, a Perfect Beat"]


@pytest.mark.parametrize(
    ("how", "dice", "verdict"),
    [
        (ADVANTAGE, "15 7", "Success"),
        (DISADVANTAGE, "15 7", "Failure"),
        (Circumstances(advantages=2, disadvantages=1), "15 7", "Success"),
        (Circumstances(advantages=1, disadvantages=1), "15", "Failure"),
        (ADVANTAGE, "20 7", "Success"),
    ],
)
def test_advantages_are_netted_and_only_the_kept_die_counts(how, dice, verdict):
    assert [e.verdict for e in play(make_check, hero(), "wits", how, dice=[dice]).events] == [
        verdict
    ]


def test_a_save_stacks_the_strong_bonus_save_bonus_and_difficulty():
    warden, hard = hero("warden", will=11, level=3), Circumstances("hard")
    assert (
        play(make_check, warden, "will", hard, is_save=True, dice=[9]).events[0].against == "9 ≤ 11"
    )
    assert play(make_check, warden, "will", hard, dice=[9]).events[0].against == "9 > 8"


def test_quickening_a_roll_costs_quick_and_is_barred_when_slowed():
    how = Circumstances(quickens=True)
    result = play(make_check, hero(), "wits", how, dice=["15 7"])
    assert (result.events[0].verdict, shown(result, "quick")) == ("Success", [3])
    play(make_check, hero(gear=["rope"] * 11), "wits", how, dice=["15 7"], breaks="Slowed")
    play(make_check, hero(gear=["rope"] * 11), "wits", dice=[7])


@pytest.mark.parametrize("how", [Circumstances(), ADVANTAGE, DISADVANTAGE])
@pytest.mark.parametrize("score", [-4, 11, 24])
@pytest.mark.parametrize("kind", ["check", "attack", "pluck"])
def test_shown_odds_are_those_of_every_way_the_dice_can_fall(kind, score, how):
    character = hero(finesse=score, gear=["dagger"])
    attack = weapon(character)
    deed = {
        "check": lambda ask: make_check(character, RULES, ask, "finesse", how),
        "attack": lambda ask: make_attack(character, RULES, ask, attack, 12 - score, how),
        "pluck": lambda ask: pluck(character, RULES, ask, Lift("held"), how),
    }[kind]
    wins = {
        f: deed(Player(f"{f} {f}" if how.edge else f, 2)).events[0].tone == "good"
        for f in range(1, 21)
    }
    keep = {1: min, 0: lambda pair: pair[0], -1: max}[how.edge]
    ways = sum(wins[keep(pair)] for pair in product(range(1, 21), repeat=2))
    assert first_roll(deed).chance == Fraction(ways, 400)
    assert 0 < ways < 400


def test_guard_comes_off_the_attack_value():
    assert resolve_attack(RULES, Player(9, 3), strike(13), 4).hits
    assert not resolve_attack(RULES, Player(10), strike(13), 4).hits


@pytest.mark.parametrize(("gear", "face", "dealt"), [("longsword", 5, 7), ("sling", 4, 4)])
def test_a_hit_rolls_damage_and_only_melee_adds_vigor(gear, face, dealt):
    marcher = hero(vigor=16, gear=[gear])
    result = play(make_attack, marcher, weapon(marcher), 0, dice=[8, face])
    assert result.events[0].verdict == f"Hit for {dealt}"


def test_a_perfect_beat_hits_anything_with_one_more_die_or_for_the_maximum():
    assert resolve_attack(RULES, Player(1, "3 6"), strike(5, bonus=2), 8).damage == 11
    rules = GAME.rules(house(damage={"perfect_beat": "maximum damage"}))
    assert resolve_attack(rules, Player(1), strike(5, bonus=2), 8).damage == 10


def test_a_hit_deals_at_least_one_even_with_no_damage_die():
    assert resolve_attack(RULES, Player(5, 1), strike(12, bonus=-3), 0).damage == 1
    assert resolve_attack(RULES, Player(1), strike(12, "0"), 0).damage == 1


@pytest.mark.parametrize("is_players", [True, False])
def test_a_twenty_misses_and_only_a_players_banks_a_star(is_players):
    blow = resolve_attack(RULES, Player(20), strike(25, is_players=is_players), 0)
    assert not blow.hits
    assert (kinds.HUSH_STIRS in kinds_of(blow)) == is_players


def test_attacking_while_down_breaks_a_rule():
    down = hero(gear=["dagger"], hurt=8)
    play(make_attack, down, weapon(down), 0, dice=[19], breaks="Down")


def test_greed_compounds_until_a_new_scene():
    picker, targets = hero("picker", finesse=14), []
    for face in (5, 19, 5):
        targets.append(pluck_target(picker, RULES, Lift("loose")).value)
        picker = play(pluck, picker, Lift("loose"), dice=[face]).character
    fresh = play(new_scene, picker)
    assert [*targets, pluck_target(fresh.character, RULES, Lift()).value] == [14, 12, 10, 14]
    assert kinds_of(fresh) == [kinds.NEW_SCENE]


@pytest.mark.parametrize(
    ("finesse", "lift", "earlier", "target"),
    [
        (15, Lift("held", "drag", is_careful=True), 2, 8),
        (9, Lift("large", "rush"), 1, -2),
        (9, Lift("loose", "tumult"), 0, 9),
    ],
)
def test_object_zone_care_and_greed_stack(finesse, lift, earlier, target):
    assert (
        pluck_target(hero(finesse=finesse, plucks_this_scene=earlier), RULES, lift).value == target
    )


@pytest.mark.parametrize(
    ("finesse", "face", "begins"),
    [
        (10, 7, "Clean, margin +3"),
        (10, 10, "Taken, noisily, margin +0"),
        (10, 17, "It slips, margin −7"),
        (10, 18, "Thaw, margin −8"),
        (1, 1, "Clean"),
        (25, 20, "Thaw"),
    ],
)
def test_the_margin_of_a_pluck_is_read_out(finesse, face, begins):
    result = play(pluck, hero(finesse=finesse), Lift(), dice=[face])
    assert texts(result)[0].startswith(f"Pluck: {begins}")
    assert kinds_of(result).count(kinds.PLUCK) == 1


def test_noise_and_a_careful_minute_are_put_to_the_tickwarden():
    assert texts(play(pluck, hero(), Lift(is_careful=True), dice=[13]))[1:] == [
        "Tickwarden: did anything hear?",
        "Tickwarden: does the careful minute bring Hush?",
    ]


def test_a_monsters_one_adds_a_die_too():
    assert resolve_attack(RULES, Player(1, "2 4"), strike(5, "d4", is_players=False), 8).damage == 6


def test_each_result_of_a_pluck_has_its_odds():
    assert [chance * 20 for _, chance in pluck_odds(RULES, 10, 0)] == [7, 3, 7, 3]
