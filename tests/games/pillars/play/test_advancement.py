from functools import partial

from stillpoint_desktop.games.pillars.play.advancement import (
    have_birthday,
    join_school,
    learn_skill,
    learn_spell,
    master_spell,
    train_skill,
)
from stillpoint_desktop.games.pillars.play.story import hear_answer

from stillpoint_desktop.games.pillars.character import GmQuestion
from stillpoint_desktop.games.pillars.scores import next_aging, set_score
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.pillars.making import RULES, numbers
from tests.games.pillars.playing import FIRE, attempt, caster, hero, pools, spell, texts


def test_points_raise_a_skill_until_they_run_out():
    character = hero(skills={"Ken": 1}, unspent_points=2)
    train = partial(train_skill, skill=character.skills[0])
    first = attempt(train, character)
    second = attempt(train, first.character)
    assert texts(first) + texts(second) == [
        "A point in Ken: still level 1",
        "A point in Ken: now level 2",
    ]
    assert attempt(train, second.character).breaks_rule
    assert attempt(train, second.character, insists=True).character.unspent_points == 0


def test_a_new_weapon_skill_is_hit_or_parry():
    result = attempt(
        learn_skill, hero(unspent_points=1), answers={"skill": "sword", "use": "parry"}
    )
    assert [skill.title for skill in result.character.skills] == ["Sword parry"]


def test_a_spell_costs_its_level_and_needs_one_a_level_lower():
    mage = caster(spell("missile"), unspent_points=5)
    bolt = {"spell": spell("bolt").key}
    assert attempt(learn_spell, mage, answers=bolt).label == (
        "Bolt (Fire) needs a level-2 Fire spell first."
    )
    mage = attempt(learn_spell, mage, answers={"spell": spell("ball").key}).character
    assert mage.unspent_points == 3
    assert attempt(learn_spell, mage, answers=bolt).character.unspent_points == 0


def test_a_counter_is_learned_a_level_above_its_spell():
    counter = spell("missile", is_counter=True, must_hit=False)
    mage = caster(spell("missile"), unspent_points=2)
    mage = attempt(learn_spell, mage, answers={"spell": counter.key}).character
    assert (mage.spells[1], mage.spells[1].level, mage.unspent_points) == (counter, 2, 0)


def test_each_mastery_costs_the_level_reached_and_six_is_the_last():
    mage, master = (
        caster(spell("ball"), unspent_points=21),
        partial(master_spell, key=spell("ball").key),
    )
    for _ in range(5):
        mage = attempt(master, mage).character
    assert (mage.spells[0].mastery, mage.unspent_points) == (6, 1)
    assert attempt(master, mage).label == "Mastery ends at 6."


def test_joining_a_school_in_play_is_the_tables_call():
    assert attempt(join_school, hero(), answers={"school": "fire"}).breaks_rule
    joined = attempt(join_school, hero(), answers={"school": "fire"}, insists=True)
    assert joined.character.schools == (FIRE,)


def test_a_birthday_ages_the_scores_and_keeps_the_damage():
    assert next_aging(hero(age=37), RULES) == "At 38: STR −1 and DEX −1."
    result = attempt(have_birthday, hero(30, age=37))
    assert [numbers(result.character)[key] for key in ("str", "dex", "con")] == [11, 11, 12]
    assert pools(result) == (29, 29)
    assert "STR 12 → 11" in result.events[0].detail


def test_a_typed_score_is_the_score_and_keeps_the_roll_on_record():
    old = hero(age=70, adjustments=[Adjustment(key="str", amount=1)])
    changed = set_score(set_score(old, RULES, "str", 18), RULES, "str", 15)
    assert (numbers(changed)["str"], changed.scores["str"], len(changed.score_grants)) == (
        15,
        12,
        1,
    )
    assert set_score(changed, RULES, "str", 11) == old
    fixed = hero(adjustments=[Adjustment(key="str", mode="set", amount=5)])
    assert numbers(set_score(fixed, RULES, "str", 9))["str"] == 9


def test_the_gms_coin_is_paid_when_answered():
    owed = hero(coin=5, questions=[GmQuestion(id="pay", text="How much?", settles="coin")])
    result = attempt(partial(hear_answer, question_id="pay"), owed, answers={"coin": 300})
    assert (result.character.coin, texts(result)) == (305, ["The GM says: 300 coin"])
