from fractions import Fraction
from itertools import product
from random import Random

import pytest

from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import roll_the_rest, run_draft, with_answers
from stillpoint_desktop.games.pillars.creation.background import literacy_chance
from stillpoint_desktop.games.pillars.creation.body import make_looks
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.gm import open_questions
from stillpoint_desktop.games.pillars.values import modifier_for
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.pillars.making import (
    RULES,
    SCORES,
    character_of,
    choose,
    dice,
    numbers,
    points,
    youth,
)


def worked_example():
    rolls = {"fatigue": dice("d6", 3), "body": dice("d6", 3), "weight": dice("d6", 3)}
    return character_of(with_answers(youth((15, 12, 14, 7, 10, 10)), rolls))


def test_modifiers_follow_the_table_and_go_on_past_its_ends():
    expected = [-5, -5, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7]
    assert [modifier_for(RULES, score) for score in range(1, 21)] == expected


def test_con_pools_and_weight_match_the_worked_example():
    found = numbers(worked_example())
    assert [found[k] for k in ("con", "fatigue", "body", "weight_lb")] == [12, 37, 30, 245]


def test_an_adjusted_score_flows_into_pools_but_not_con_or_weight():
    hurt = worked_example()
    hurt = hurt.but(fatigue=hurt.fatigue.but(damage=5))
    found = numbers(hurt.but(adjustments=[Adjustment(key="str", mode="set", amount=18)]))
    assert [found[k] for k in ("fatigue_max", "fatigue", "con", "weight_lb")] == [40, 35, 12, 245]


def test_scores_and_pools_stop_at_one():
    found = numbers(character_of(youth((3,) * 6)))
    assert (found["con"], found["fatigue_max"], found["body_max"]) == (1, 1, 1)


@pytest.mark.parametrize(
    ("age", "lost"),
    [
        (37, [0, 0, 0, 0, 0, 0]),
        (38, [1, 1, 0, 0, 0, 0]),
        (41, [1, 1, 0, 0, 0, 0]),
        (42, [1, 1, 0, 0, 1, 0]),
        (69, [1, 1, 0, 0, 1, 0]),
        (70, [2, 2, 1, 1, 2, 0]),
        (116, [2, 2, 1, 1, 2, 0]),
    ],
)
def test_aging_columns_are_totals(age, lost):
    found = numbers(character_of(youth()).but(age=age))
    assert [10 - found[key] for key in SCORES] == lost


def test_a_table_can_add_the_aging_columns_up():
    adding = RuleSet(changes={"aging": {"adds_up": True}})
    found = numbers(character_of(youth()).but(age=46, rule_set=adding))
    assert (found["str"], found["con"]) == (7, 8)


@pytest.mark.parametrize(
    ("scores", "fits"),
    [((18, 9, 9, 9, 10, 10), True), ((18, 9, 9, 9, 10, 9), False), ((19, 9, 9, 9, 10, 9), False)],
)
def test_exactly_65_points_are_shared_and_the_con_bonus_is_extra(scores, fits):
    draft = choose(Draft(game="pillars"), "scores.method", "points")
    progress = run_draft(
        GAME, choose(draft, "scores.points", dict(zip(SCORES, scores, strict=True)))
    )
    assert progress.steps["scores"].is_done is fits
    assert numbers(progress.character)["con"] == (15 if fits else 10)


def test_independent_questions_show_together():
    assert len(run_draft(GAME, Draft(game="pillars")).steps["scores"].asked) == 7


def height_from(*faces):
    keys = ["height", *(f"height.hands_{13 + faces[0]}.{n}" for n in range(1, len(faces)))]
    ask = Asker({key: dice("d6", face) for key, face in zip(keys, faces, strict=True)})
    return make_looks(GAME.blank(RULES), RULES, ask).height_hands


def test_repeated_ones_and_sixes_change_height():
    assert (height_from(1, 1, 4), height_from(6, 2), height_from(6, 6, 6, 1)) == (13, 19, 21)


def test_heights_have_their_exact_odds():
    heights = [height_from(*faces) for faces in product(range(1, 7), repeat=3)]
    assert [heights.count(hands) for hands in range(13, 21)] == [5, 30, 36, 36, 36, 36, 30, 5]


def test_a_chosen_height_is_not_rolled_again():
    assert character_of(choose(youth(), "height", "hands_19")).height_hands == 19


@pytest.mark.parametrize(
    ("key", "option", "step"),
    [
        ("class", "nobility", "background"),
        ("wealth", "rich", "background"),
        ("weight", "stone_13", "looks"),
    ],
)
def test_some_rows_cannot_be_chosen(key, option, step):
    asked = run_draft(GAME, choose(youth(), key, option)).steps[step].asked
    assert [each.answer for each in asked if each.question.key == key] == [None]


@pytest.mark.parametrize(
    ("table", "tops"),
    [
        (RULES.classes, [10, 30, 100]),
        (RULES.sub_classes["nobility"], [1, 5, 12, 30, 40, 46, 60, 85, 100]),
        (RULES.sub_classes["merchant"], [70, 95, 100]),
        (RULES.sub_classes["commoner"], [70, 100]),
        (RULES.locations, [20, 70, 99, 100]),
        (RULES.wealth, [15, 70, 95, 100]),
    ],
)
def test_the_earlier_row_keeps_a_shared_number(table, tops):
    assert [row.high for row in table.in_order] == tops


@pytest.mark.parametrize(
    ("home", "odds"), [("city", "3527/7776"), ("village", "4345/15552"), ("rural", "1687/11664")]
)
def test_literacy_over_every_rolled_int(home, odds):
    row = RULES.locations.rows[home]
    total = sum(literacy_chance(RULES, sum(f), row) for f in product(range(1, 7), repeat=3))
    assert total / 216 == Fraction(odds)


@pytest.mark.parametrize(("rolled", "reads"), [(5, True), (6, False)])
def test_literacy_must_be_rolled_under_int(rolled, reads):
    assert ("Literacy" in points(with_answers(youth(), {"literacy": dice("3d6", rolled)}))) is reads


def test_what_is_left_to_the_gm_never_blocks_finishing():
    rolls = {"location": dice("d100", "00"), "appearance": dice("d6", 1)}
    draft = choose(with_answers(youth(wealth="rich"), rolls), "year.1.track", "(stop)")
    progress = roll_the_rest(GAME, draft, Random(1))
    assert progress.is_done
    assert (progress.character.coin, progress.character.skills) == (0, ())
    assert [q.id for q in open_questions(progress.character)] == [
        "appearance",
        "location",
        "wealth",
    ]


def test_a_house_attribute_is_among_the_numbers_so_far():
    rule_set = RuleSet(changes={"scores": {"luck": {"name": "LUCK"}}})
    progress = roll_the_rest(GAME, Draft(game="pillars", rule_set=rule_set), Random(1))
    assert progress.settled_values(GAME)["luck"].label == "LUCK"
