import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import players_choice, run_draft, with_answers
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.gear import (
    add_item,
    carried_pounds,
    edit_item,
    own_item,
    remove_item,
)
from stillpoint_desktop.games.pillars.gm import answer_question, open_questions, rewrite_backstory
from stillpoint_desktop.games.pillars.skills import (
    add_skill,
    edit_skill,
    level_for,
    remove_skill,
    skill_named,
)
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.pillars.making import RULES, SCORES, character_of, dice, numbers, youth


def levels(character):
    return GAME.outline(character, RULES)["skills"]


def test_levels_take_one_three_six_and_ten_points():
    assert [level_for(RULES, points) for points in range(11)] == [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4]


def test_skills_are_matched_whatever_their_case():
    character = add_skill(character_of(youth()), skill_named(RULES, " SURVIVAL ", 2))
    character = add_skill(character, skill_named(RULES, "Axe Hit"))
    assert levels(character) == {"Survival": 2, "Axe hit": 1}
    with pytest.raises(UserError, match="already has"):
        edit_skill(character, "skill_survival", skill_named(RULES, "axe hit"))
    assert levels(remove_skill(character, "skill_survival")) == {"Axe hit": 1}


def test_an_adjustment_follows_a_renamed_skill():
    character = character_of(youth()).but(adjustments=[Adjustment(key="skill_survival", amount=2)])
    assert levels(edit_skill(character, "skill_survival", skill_named(RULES, "Foraging"))) == {
        "Foraging": 3
    }


def test_only_equipped_armour_counts():
    character = add_item(
        character_of(youth()), own_item(name="Mail", weight=30, stops=3, dex_penalty=2)
    )
    mail = character.gear[0].id
    worn = edit_item(character, RULES, mail, {"equipped": True})
    assert (numbers(character)["armour"], numbers(worn)["armour"]) == (0, 3)
    assert (numbers(worn)["dex_penalty"], carried_pounds(worn, RULES)) == (-2, 30)
    assert remove_item(worn, mail).gear == ()
    with pytest.raises(UserError, match="Cannot roll"):
        edit_item(worn, RULES, mail, {"damage": "lots"})


def test_a_corrected_answer_pays_only_the_difference():
    rich = answer_question(character_of(youth(wealth="rich")), "wealth", coin=900)
    assert (rich.coin, open_questions(rich)) == (900, [])
    assert answer_question(rich.but(coin=800), "wealth", coin=1000).coin == 900


def test_the_gm_names_an_unusual_home():
    stranger = character_of(with_answers(youth(), {"location": dice("d100", 100)}))
    assert answer_question(stranger, "location", "A lighthouse").location.name == "A lighthouse"


def test_a_rewritten_backstory_needs_approving_again():
    told = character_of(youth()).but(backstory="A smith", backstory_approved=True)
    assert rewrite_backstory(told, "A smith").backstory_approved
    assert not rewrite_backstory(told, "A king").backstory_approved


def test_a_manual_entry_stays_as_typed_and_ages_from_there():
    scores = dict(zip(SCORES, (16, 12, 10, 14, 15, 20), strict=True))
    written = {f"manual.score.{key}": score for key, score in scores.items()} | {
        "name": "Old Marta",
        "manual.age": 61,
        "manual.fatigue_max": 45,
        "manual.fatigue_lost": 5,
        "manual.body_max": 20,
        "manual.weight": 196,
        "manual.class": "commoner",
        "manual.skills": {"Literacy": 3, "Animal Care": 2, "Sword parry": 1},
        "manual.spells": {"Ball (Fire)": 2, "Hex": 1},
        "manual.gear": {"Torch": 3},
        "manual.coin": 12,
    }
    answers = {key: players_choice(value) for key, value in written.items()}
    progress = run_draft(GAME, Draft(game="pillars", mode="manual_entry", answers=answers))
    marta, found = progress.character, numbers(progress.character)
    assert progress.is_done
    assert {key: found[key] for key in SCORES} == scores
    keys = ("fatigue_max", "fatigue", "body", "weight_lb", "coin")
    assert [found[key] for key in keys] == [45, 40, 20, 196, 12]
    assert levels(marta) == {"Literacy": 3, "Animal Care": 2, "Sword parry": 1}
    assert [(spell.level, spell.mastery) for spell in marta.spells] == [(2, 2), (1, 1)]
    assert (marta.social_class.name, marta.schools[0].name) == ("Commoner", "Fire")
    assert [(item.name, item.quantity) for item in marta.gear] == [("Torch", 3)]
    assert numbers(marta.but(age=70))["str"] == 15
