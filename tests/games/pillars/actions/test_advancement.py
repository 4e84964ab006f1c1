import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.scores import next_aging, set_score
from stillpoint_desktop.rules.explained import Adjustment
from tests.games.pillars.making import RULES, numbers
from tests.games.pillars.playing import FIRE, caster, hero, spell
from tests.games.playing import alone


def test_points_raise_a_skill_until_they_run_out():
    scholar = alone(hero(skills={"Ken": 1}, unspent_points=2))
    assert [scholar.do("learn", name="Ken").headline for _ in range(2)] == [
        "A point in Ken: still level 1",
        "A point in Ken: now level 2",
    ]
    assert scholar.do("learn", name="Ken", breaks="none to spend").sheet.unspent_points == 0


def test_a_new_weapon_skill_is_hit_or_parry():
    pupil = alone(hero(unspent_points=1)).do("learn", name="sword", use="parry")
    assert [skill.title for skill in pupil.sheet.skills] == ["Sword parry"]


def test_a_spell_costs_its_level_and_needs_one_a_level_lower():
    mage = alone(caster(spell("missile"), unspent_points=5))
    refusal = mage.stops_at("learn-spell", name="Bolt").label
    assert refusal == "Bolt (Fire) needs a level-2 Fire spell first."
    assert mage.do("learn-spell", name="Ball").values("points") == [3]
    assert mage.do("learn", name="Bolt").values("points") == [0]


def test_a_counter_is_learned_a_level_above_its_spell():
    mage = alone(caster(spell("missile"), unspent_points=2)).do("learn", name="Counter to Missile")
    counter = mage.sheet.spells[1]
    assert (counter.is_counter, counter.must_hit, counter.level) == (True, False, 2)
    assert mage.values("points") == [0]


def test_each_mastery_costs_the_level_reached_and_six_is_the_last():
    mage = alone(caster(spell("ball"), unspent_points=21))
    for _ in range(5):
        mage.do("master", spell="Ball")
    assert (mage.sheet.spells[0].mastery, mage.sheet.unspent_points) == (6, 1)
    assert mage.stops_at("master", spell="Ball").label == "Mastery ends at 6."


def test_joining_a_school_in_play_is_the_tables_call():
    joined = alone(hero()).do("join-school", school="fire", breaks="only with the Magic craft")
    assert joined.sheet.schools == (FIRE,)


def test_a_birthday_ages_the_scores_and_keeps_the_damage():
    assert next_aging(hero(age=37), RULES) == "Aging at 38: STR −1, DEX −1."
    older = alone(hero(30, age=37)).do("birthday")
    assert (older.values("str", "dex", "con"), older.vitals) == ([11, 11, 12], [29, 29])
    assert "STR 12 → 11" in older.events[0].detail


def test_a_typed_score_is_the_score_and_keeps_the_roll_on_record():
    old = hero(age=70, adjustments=[Adjustment(key="str", amount=1)])
    changed = set_score(set_score(old, RULES, "str", 18), RULES, "str", 15)
    assert (numbers(changed)["str"], changed.scores["str"]) == (15, 12)
    assert len(changed.score_grants) == 1
    assert set_score(changed, RULES, "str", 11) == old
    fixed = hero(adjustments=[Adjustment(key="str", mode="set", amount=5)])
    assert numbers(set_score(fixed, RULES, "str", 9))["str"] == 9


def test_a_spell_of_another_school_is_learned_only_against_the_rules():
    mage = alone(caster(spell("missile"), unspent_points=1))
    assert "Mending school" in mage.stops_at("learn", name="heal").label
    mage.do("learn", name="heal", breaks="Mending school")
    assert mage.combatant.magic_names() == ["Missile", "Heal"]
    assert [school.name for school in mage.sheet.schools] == ["Fire", "Mending"]
    with pytest.raises(UserError, match=r"knows Heal .* already"):
        mage.do("learn", name="Heal")


def test_a_counter_to_learn_is_described_as_a_counter():
    question = alone(caster(spell("missile"))).stops_at("learn-spell")
    texts = {option.label: option.text for option in question.options}
    assert (
        texts["Counter to Missile"]
        == "Level 2, for 2 points. Stops another’s Missile as it is cast."
    )
