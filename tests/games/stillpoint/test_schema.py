import re
from collections import Counter

import pytest

from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.rules.layers import BrokenRulesError
from stillpoint_desktop.rules.schema import walk
from tests.games.stillpoint.making import NO_EXTRAS, RULES, house


@pytest.mark.parametrize("rules", [RULES, GAME.rules(NO_EXTRAS)])
def test_bundled_entries_are_never_house_and_rulings_say_what_was_unclear(rules):
    for path, entry in walk(rules):
        assert "house" not in {entry.source, *entry.sources.values()}, path
        assert entry.sources.keys() <= type(entry).model_fields.keys(), path
        assert entry.unclear or entry.source != "ruling", path


def test_descriptions_spell_out_no_number_that_a_house_rule_could_change():
    for path, entry in walk(GAME.rules(NO_EXTRAS)):
        assert not re.search(r"\d", entry.text.replace("d20", "")), path


def test_every_field_has_a_title_for_the_editor():
    assert all(field.title and field.description for field in type(RULES).model_fields.values())
    for path, entry in walk(RULES):
        untitled = {name for name, field in type(entry).model_fields.items() if not field.title}
        assert untitled == {"id", "source", "sources"}, path


def test_the_extras_are_complete_and_marked_as_stand_ins():
    for calling in RULES.callings:
        levels = {each.level for each in RULES.features.values() if each.calling == calling}
        assert levels == {1, 3, 5, 7, 9}
    assert Counter(each.tier for each in RULES.workings.values()) == {1: 3, 2: 3, 3: 3, 4: 3}
    assert (len(RULES.tendings), len(RULES.quickenings.rows)) == (12, 20)
    assert len(set(RULES.names.given)) == len(set(RULES.names.march)) == 40
    plain = dict(walk(GAME.rules(NO_EXTRAS)))
    assert {entry.source for path, entry in walk(RULES) if path not in plain} == {"stand-in"}
    assert list(GAME.rules(NO_EXTRAS).features) == ["blur"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"levels": {"4": {"removed": True}}}, "levels must count up"),
        ({"attributes": {"luck": {"name": "LUCK"}}}, "four Attributes"),
        ({"quickenings": {"rows": {"fever": {"removed": True}}}}, "no row has 12"),
        ({"callings": {"echo": {"kit": ["harp"]}}}, "no “harp” in gear"),
        ({"callings": {"echo": {"kit_choices": {"hat": {"name": "Hat"}}}}}, "no options"),
        ({"gear": {"sling": {"damage": "d0"}}}, "gear.sling.damage: Cannot roll"),
    ],
)
def test_a_broken_rule_set_names_its_fault(changes, cause):
    with pytest.raises(BrokenRulesError, match=cause):
        GAME.rules(house(**changes))
