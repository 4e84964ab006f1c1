import pytest

from stillpoint_desktop.games.stillpoint.character import HeldFeature
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.values import is_down, is_slowed, is_still
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.stillpoint.making import RULES, SCORE_WITH_MODIFIER, bonuses, hero, house, number


def test_modifiers_follow_the_table():
    found = [number(hero(wits=score), "wits_mod") for score in range(3, 19)]
    assert found == [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


def test_saves_add_the_strong_bonus_and_the_save_bonus_but_checks_do_not():
    assert number(hero("warden", will=11), "will_save") == 13
    assert number(hero("marcher", will=11, level=3), "will_save") == 12
    assert number(hero("warden", will=11, level=3), "will_save") == 14
    assert number(hero("warden", will=11, level=3), "will") == 11


@pytest.mark.parametrize(
    ("level", "mod", "quick"), [(1, 2, 6), (1, -2, 2), (1, -3, 2), (6, 1, 8), (2, -3, 2)]
)
def test_quick_maximum(level, mod, quick):
    assert number(hero(will=SCORE_WITH_MODIFIER[mod], level=level), "quick_max") == quick


@pytest.mark.parametrize(
    ("calling", "mod", "grit"),
    [
        ("marcher", 1, 9),
        ("marcher", -3, 5),
        ("horologist", 0, 4),
        ("horologist", -1, 3),
        ("horologist", -2, 3),
    ],
)
def test_grit_at_first_level(calling, mod, grit):
    assert number(hero(calling, vigor=SCORE_WITH_MODIFIER[mod]), "grit_max") == grit


@pytest.mark.parametrize(("die", "mod", "gain"), [(1, -2, 1), (5, 1, 6)])
def test_a_level_adds_its_die_and_vigor_but_at_least_one(die, mod, gain):
    first = hero(vigor=SCORE_WITH_MODIFIER[mod])
    second = first.but(level=2, hit_dice={2: die})
    assert number(second, "grit_max") - number(first, "grit_max") == gain


@pytest.mark.parametrize(
    ("level", "vigor", "grit"), [(6, 10, 31), (7, 10, 33), (10, 10, 39), (10, 13, 45)]
)
def test_grit_turns_flat_at_seventh_level(level, vigor, grit):
    marcher = hero(level=level, vigor=vigor, hit_dice={2: 5, 3: 3, 4: 8, 5: 1, 6: 6})
    assert number(marcher, "grit_max") == grit


def test_grit_names_the_source_of_each_term():
    terms = GAME.values(hero(vigor=13), RULES)["grit_max"].terms
    assert [(t.label, t.amount, t.source, t.entry) for t in terms] == [
        ("Hit die", 8, "book", "callings.marcher"),
        ("VIGOR", 1, "stand-in", "modifiers"),
    ]
    assert GAME.values(hero("picker"), RULES)["grit_max"].terms[0].source == "stand-in"


def test_damage_taken_is_kept_when_the_maximum_changes():
    assert number(hero(hurt=3), "grit") == 5
    assert number(hero(hurt=3, vigor=16), "grit") == 7


def test_down_and_still_go_no_further():
    values = GAME.values(hero(hurt=20, hush=12), RULES)
    assert (values["grit"].value, values["hush"].value) == (0, 10)
    assert is_down(values)
    assert is_still(values)


@pytest.mark.parametrize(("load", "slowed"), [(9, False), (10, True)])
def test_slowed_only_over_the_limit(load, slowed):
    assert is_slowed(GAME.values(hero(vigor=7, gear=["rope"] * load), RULES)) is slowed


@pytest.mark.parametrize(("vials", "salt", "slots"), [(0, 9, 0), (5, 0, 1), (6, 0, 2), (1, 19, 2)])
def test_dropglasses_round_up_to_slots_and_salt_down(vials, salt, slots):
    assert number(hero(dropglasses=vials, salt=salt), "slots_used") == slots


def test_guard_stops_at_zero_before_the_shield():
    assert number(hero(finesse=3, gear=["leathers"]), "guard") == 0
    assert number(hero(finesse=3, gear=["leathers", "shield"]), "guard") == 2
    buckler = GAME.rules(house(gear={"shield": {"guard": 1}}))
    assert number(hero(finesse=13, gear=["chain_shirt", "shield"]), "guard", buckler) == 5


@pytest.mark.parametrize(
    ("level", "prowess", "hits_in_twenty"), [(1, 0, 10), (5, 2, 12), (6, 3, 13), (10, 5, 15)]
)
def test_attack_value_against_guard_two(level, prowess, hits_in_twenty):
    assert number(hero(level=level), "prowess") == prowess
    assert number(hero(level=level), "attack_melee") - 2 == hits_in_twenty


def test_attack_value_can_use_the_score():
    rules = GAME.rules(house(attack={"formula": "score"}))
    assert number(hero(finesse=15, level=2), "attack_ranged", rules) == 16


def test_tiers_and_tendings_by_level():
    tiers = [number(hero("horologist", level=level), "tier_max") for level in range(1, 11)]
    assert tiers == [1, 1, 2, 2, 3, 3, 4, 4, 4, 4]
    assert number(hero("warden", level=4, tendings_used=1), "tendings") == 3


def test_an_adjusted_score_flows_into_what_builds_on_it():
    mighty = hero(adjustments=[Adjustment(key="vigor", mode="set", amount=18)])
    keys = ("vigor_mod", "grit", "slots_max", "attack_melee", "vigor_save")
    assert [number(mighty, key) for key in keys] == [3, 11, 13, 15, 20]


def test_an_own_feature_carries_its_bonus():
    tough = HeldFeature.of(Feature(name="Tough")).but(effects=bonuses(grit_max=2))
    last = GAME.values(hero(features=[tough]), RULES)["grit_max"].terms[-1]
    assert (last.label, last.amount, last.source) == ("Tough", 2, "house")
