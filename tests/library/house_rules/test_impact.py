from random import Random

from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import players_choice, roll_the_rest
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.stillpoint.creation.calling import CALLING_KEY
from stillpoint_desktop.library.house_rules.impact import number_changes
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.house_rules.sample_sets import PILLARS, STILLPOINT, wren


def test_new_words_move_no_number():
    changes = {"attributes": {"vigor": {"name": "MIGHT"}}, "gear": {"rope": {"name": "Line"}}}
    assert number_changes(wren(RuleSet()), RuleSet(changes=changes)) == []


def test_a_weapons_damage_counts_as_a_number():
    found = number_changes(
        wren(RuleSet()), RuleSet(changes={"gear": {"spare_blade": {"damage": "d12"}}})
    )
    assert any("d6" in move.before and "d12" in move.after for move in found)


def test_a_skills_level_counts_as_a_number():
    soldier = PILLARS.generate(RuleSet(), Wishes(particular={"track": "Army"}), Random(1))
    found = number_changes(soldier, RuleSet(changes={"skill_levels": {"first_cost": 50}}))
    assert any(move.label == "Sword hit" and move.after.startswith("0") for move in found)


def test_a_draft_says_when_a_step_opens_again():
    draft = Draft(game="stillpoint", answers={CALLING_KEY: players_choice("picker")})
    draft = roll_the_rest(STILLPOINT, draft, Random(1)).draft
    found = number_changes(
        draft, RuleSet(extras=False, changes={"callings": {"picker": {"removed": True}}})
    )
    (steps,) = (move for move in found if move.label == "Steps finished")
    assert int(steps.after) < int(steps.before)
