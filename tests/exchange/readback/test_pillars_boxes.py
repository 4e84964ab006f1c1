from functools import cache

import pytest

from stillpoint_desktop.games.pillars.character import NO_ENTRY, GmQuestion, Skill, Year
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.pillars.spells import new_spell
from stillpoint_desktop.rules.explained import Adjustment
from tests.exchange.pdf.casters import fire_mage
from tests.exchange.pdf.reading import exported, values
from tests.exchange.pdf.samples import soldier
from tests.exchange.readback.editing import (
    blank,
    numbers,
    parsed,
    read_back,
    review_edits,
    sheet,
)
from tests.games.pillars.playing import altered, listed_item

RULES = GAME.rules()


def test_ticked_pips_are_lost_and_a_pool_can_go_below_nothing():
    marta = read_back(
        sheet("pillars"), {"fatigue_pip_1": True, "fatigue_pip_2": True, "body": "−1"}
    )
    assert (marta.fatigue.damage, *numbers(marta, "body"), marta.notes) == (2, -1, "")


def test_an_edited_score_leaves_the_roll_on_record():
    marta = read_back(sheet("pillars"), {"age": "42", "str": "18", "fatigue_max": "50"})
    assert numbers(marta, "str", "fatigue_max") == [18, 50]
    assert (marta.age, marta.scores) == (42, soldier().scores)


def test_skills_take_points_levels_and_new_rows():
    skills = [Skill.called(name).but(points=3) for name in ("Dance", "Whistle", "Knit")]
    edits = {"skills_1_points": "6", "skills_2_level": "4", "skills_3_name": ""}
    edits |= {"skills_4_name": "sword HIT", "skills_4_level": "3"}
    marta = read_back(exported(soldier().but(skills=skills)), edits)
    assert GAME.outline(marta, RULES)["skills"] == {"Dance": 3, "Whistle": 4, "Sword hit": 3}
    assert [skill.points for skill in marta.skills] == [6, 3, 6]


@cache
def unequipped():
    return exported(soldier().but(gear=()))


def test_listed_gear_follows_its_rule_but_for_what_was_typed():
    data = exported(soldier().but(gear=[listed_item("dagger"), listed_item("rapier")]))
    edits = {"gear_1_name": "Mace", "gear_2_weight": "1.5", "gear_3_name": "chainmail"}
    assert [(item.entry, item.edits) for item in read_back(data, edits).gear] == [
        ("mace", {}),
        ("rapier", {"weight": 1.5}),
        ("chainmail", {}),
    ]


def test_one_bad_cell_does_not_spoil_its_row():
    edits = {"name": "Mail", "stops": "3", "dex_penalty": "−2"}
    edits |= {"weight": "12,5 lb", "quantity": "ouch", "equipped": True}
    row = next(key for key in values(unequipped()) if key.endswith("_stops")).removesuffix("stops")
    marta = read_back(unequipped(), {row + k: v for k, v in edits.items()} | {"armour": "3"})
    (mail,) = marta.gear
    assert mail == own_item(
        id=mail.id, name="Mail", stops=3, dex_penalty=2, weight=12.5, equipped=True
    )
    assert "Gear: Mail, Qty: “ouch”" in marta.notes
    assert not marta.adjustments


@pytest.mark.parametrize(
    ("written", "weight"),
    [("0,5", 0.5), ("1/2 lb", 0.5), ("1½", 1.5), ("２", 2), ("1.125", 1.125), ("1,200", 0)],
)
def test_a_weight_is_read_as_meant_or_kept_in_the_notes(written, weight):
    marta = read_back(unequipped(), {"gear_1_name": "Mail", "gear_1_weight": written})
    assert marta.gear[0].fallback.weight == weight
    assert ("it can be read in two ways" in marta.notes) == (weight == 0)


@pytest.mark.parametrize(("written", "coin"), [("10-3", 7), ("1 200", 1200), ("1,5", None)])
def test_a_box_takes_a_sum_and_never_joins_digits(written, coin):
    before = read_back(sheet("pillars"), {}).coin
    assert read_back(sheet("pillars"), {"coin": written}).coin == (coin or before)


def test_the_gms_answer_pays_its_coin_once():
    question = GmQuestion(id="pay", text="What is the pay?", settles="coin")
    data = exported(soldier().but(questions=[question], coin=10))
    marta = read_back(data, {"questions_1_answer": "50 coin; and a hat"})
    assert (marta.coin, marta.questions[0].answer) == (60, "and a hat")
    assert read_back(data, {"questions_1_answer": "50", "coin": "60"}).coin == 60


def test_a_blank_sheet_becomes_a_new_character():
    rule = next(each for each in RULES.spells_of("fire") if each.level == 2)
    edits = {
        "name": "Bran",
        "age": "45",
        "social_class": "commoner (laborer)",
        "location": "Fen",
        "str": "15",
        "dex": "12",
        "int": "14",
        "wis": "7",
        "con": "12",
        "weight_lb": "245",
        "fatigue_max": "37",
        "fatigue_pip_1": True,
        "body_max": "30",
        "coin": "1,200",
        "schools": RULES.schools["fire"].name,
        "spells_1_name": rule.name,
        "career_1_age": "16",
        "career_1_track": "army",
        "career_1_pay": "120 + GM",
        "career_1_gains": "Refused by Navy; Morale, Medic",
        "spells_1_mastery": "3",
        "backstory": "Born in a ditch.",
        "backstory_approved": True,
    }
    review = review_edits(blank("pillars"), edits)
    bran = review.result()
    keys = ("str", "con", "fatigue_max", "fatigue", "body_max", "weight_lb", "coin")
    assert numbers(bran, *keys) == [15, 12, 37, 36, 30, 245, 1200]
    assert (bran.adjustments, bran.notes, bran.backstory_approved) == ((), "", True)
    assert (bran.sub_class.entry, bran.location.name) == ("laborer", "Fen")
    assert [(s.entry, s.level, s.mastery) for s in bran.spells] == [(rule.id, 2, 3)]
    (year,) = bran.career
    assert (year.track.entry, year.pay, year.gm_pays) == ("army", 120, True)
    assert (year.refused_by, year.gains) == (("Navy",), ("Morale", "Medic"))
    assert review.remarks == ["Scores that were left empty start as CHR 10."]


def test_an_edited_spell_cost_or_wound_penalty_becomes_an_adjustment():
    data, key = exported(fire_mage()), fire_mage().spells[0].key
    mage = read_back(data, {"spells_1_cost": "1", "wound_penalty": "−1"})
    assert {each.key: each.amount for each in mage.adjustments} == {key: -2, "wound_penalty": -1}
    assert not read_back(data, {"spells_1_mastery": "5", "spells_1_cost": "2"}).adjustments
    assert not read_back(data, {"fatigue": "4", "wound_penalty": "-2"}).adjustments


def test_an_adjusted_cost_follows_its_spell_to_a_new_name_and_goes_with_it():
    wand = Adjustment(key=fire_mage().spells[0].key, amount=-1, reason="Ash wand")
    data = exported(fire_mage().but(adjustments=[wand]))
    mage = read_back(data, {"spells_1_name": "Ward of Embers"})
    assert numbers(mage, mage.spells[0].key) == [2]
    assert not read_back(data, {"spells_1_name": ""}).adjustments


def test_a_weapon_keeps_its_skill_through_any_edit_of_its_row():
    sword = own_item(name="Old Faithful", damage="d8", skill="Sword")
    data = exported(soldier().but(gear=[sword]))
    edits = {"gear_1_name": "Older Faithful", "gear_1_damage": "2d6"}
    assert read_back(data, edits).gear == (altered(sword, name="Older Faithful", damage="2d6"),)
    moved = {"gear_1_name": "", "gear_1_damage": "", "gear_2_name": sword.name}
    assert read_back(data, moved | {"gear_2_damage": "d8", "gear_2_quantity": "1"}).gear == (sword,)


def test_push_has_no_fixed_cost_on_the_sheet():
    push = new_spell(RULES.spells[RULES.push.spell], NO_ENTRY)
    data = exported(soldier().but(spells=[push]))
    assert parsed(data).typed["spells_1_cost"] == "Varies"
    assert review_edits(data, {}).differences == []


def test_aging_is_printed_in_the_career_and_is_not_read_back_as_a_gain():
    data = exported(soldier().but(age=38, career=(Year(age=37, track=NO_ENTRY, gains=("Ken",)),)))
    printed = parsed(data).typed["career_1_gains"]
    assert printed == "Ken; Aging at 38: STR −1, DEX −1"
    edited = read_back(data, {"career_1_gains": printed.replace("Ken", "Medic")})
    assert edited.career[0].gains == ("Medic",)
