from fractions import Fraction
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import run_draft
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.library.migrations import rule_sets
from stillpoint_desktop.rules.layers import BrokenRulesError, RuleSet
from stillpoint_desktop.rules.schema import walk
from tests.games.pillars.making import (
    PIRACY,
    RULES,
    character_of,
    outlook,
    points,
    table,
    year,
    youth,
)


def test_a_ninth_track_works_in_guided_creation():
    draft = youth(changes=PIRACY)
    found = outlook(draft, "pirate")
    assert (found.survival(5), found.pay) == (Fraction(1, 32), "500 coin")
    draft = year(draft, "pirate", 11, 2)
    assert points(draft) == {"Survival": 1, "Cutlass hit": 1, "Cutlass parry": 1, "Plunder": 1}
    assert character_of(draft).coin == 600


def test_a_pirate_keeps_their_skills_when_the_rule_set_is_gone():
    wishes = Wishes(particular={"track": "Pirate", "years": 3})
    pirate = GAME.generate(RuleSet(changes=PIRACY), wishes, Random(1))
    assert GAME.outline(pirate, RULES)["skills"]["Plunder"] == 2
    assert GAME.summary(pirate, RULES) == "Pirate, age 19"


def test_a_renamed_skill_shows_its_new_name():
    rules = GAME.rules(RuleSet(changes={"skills": {"survival": {"name": "Bushcraft"}}}))
    assert GAME.outline(character_of(youth()), rules)["skills"] == {"Bushcraft": 1}


CIRCLE = {
    "a": {"name": "A", "table": table("d4", 4, roll_on="b")},
    "b": {"name": "B", "table": table("d4", 4, roll_on="a")},
}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"tracks": CIRCLE}, "tracks.a.table: .* no way out"),
        ({"crafts": {"loop": table("d4", 4, sub_table="loop")}}, "crafts.loop: .* no way out"),
        ({"tracks": {t: {"borrows_target": True} for t in RULES.tracks}}, "track_die: .* no way"),
        ({"methods": {"points": {"points": 200}}}, "from 18 to 108"),
        ({"demon_die": {"rows": {"three_sixes": {"high": 999}}}}, "between 0 and 20"),
        ({"skills": {"sword": {"removed": True}}}, "there is no “sword”"),
    ],
)
def test_broken_tables_are_reported(changes, fault):
    with pytest.raises(BrokenRulesError, match=fault):
        GAME.rules(RuleSet(changes=changes))


def test_every_field_has_a_title_and_only_names_and_foes_are_stand_ins():
    assert all(field.title and field.description for field in type(RULES).model_fields.values())
    for path, entry in walk(RULES):
        fields = type(entry).model_fields
        assert {name for name in fields if not fields[name].title} == {"id", "source", "sources"}
        assert entry.sources.keys() <= fields.keys()
        assert (entry.source == "stand-in") == path.startswith(("names", "foes."))


def test_the_words_for_a_discount_and_a_method_follow_the_numbers():
    changes = {
        "mastery": {"rows": {"mastery_4": {"out_of": 4}}},
        "methods": {"points": {"points": 70}},
    }
    rule_set = RuleSet(changes=changes)
    assert RULES.mastery.row_for(4).gains.startswith("Costs 1/3 less Fatigue.")
    assert GAME.rules(rule_set).mastery.row_for(4).gains.startswith("Costs 1/4 less Fatigue.")
    methods = run_draft(GAME, Draft(game="pillars", rule_set=rule_set)).steps["scores"].asked[0]
    assert "65" not in repr(methods.question)
    assert methods.question.options[1].facts[0].text == "70"


def test_where_nobody_survives_a_year_a_surprise_begins_at_sixteen():
    deadly = RuleSet(changes={"career": {"survival_dice": "d2", "survival_scores": []}})
    character = GAME.surprise(deadly, Random(1))
    assert (character.alive, character.age) == (True, 16)


def test_a_way_out_that_the_dice_never_show_is_refused():
    rows = {
        str(total): {"name": "Row", "low": total, "high": total, "roll_on": onward}
        for total, onward in ((2, "maze"), (3, ""), (4, "maze"))
    }
    maze = {"name": "Maze", "table": {"name": "Turns", "dice": "2*d2", "rows": rows}}
    wishes = Wishes(scores=(18,) * 6, particular={"track": "maze"})
    with pytest.raises(UserError, match=r"“Turns” led to .* no result"):
        GAME.generate(RuleSet(changes={"tracks": {"maze": maze}}), wishes, Random(1))


def test_an_old_set_that_removed_an_attribute_goes_on_without_the_spells_figures():
    def migrated(score):
        return rule_sets.rule_set("pillars", {"changes": {"scores": {score: {"removed": True}}}})

    assert migrated("wis")["extras"] is False
    assert "extras" not in migrated("chr")
