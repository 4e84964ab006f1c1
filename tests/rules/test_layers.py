from typing import Annotated

import pytest

from stillpoint_desktop.rules.entries import Entry, Ref, RollTable, Row
from stillpoint_desktop.rules.layers import BrokenRulesError, Layer, Rules, RuleSet, build_rules
from stillpoint_desktop.rules.schema import walk

FILES = {
    "book": """
        gear.sword = { name = "Sword", price = 10 }
        gear.rope = { name = "Rope", price = 1, sources = { price = "ruling" } }
        kits.soldier = { name = "Soldier", holds = ["sword"] }
        [luck]
        name = "Luck"
        dice = "d6"
        rows.bad = { name = "Bad", low = 1, high = 3 }
        rows.good = { name = "Good", low = 4, high = 6, source = "author" }
    """,
    "stand-ins": "gear.sword.weight = 3",
    "extras": 'gear.kite = { name = "Kite", price = 2 }',
}


class Gear(Entry):
    price: int
    weight: int = 0


class Kit(Entry):
    holds: Annotated[tuple[str, ...], Ref("gear")]


class ToyRules(Rules):
    gear: dict[str, Gear]
    kits: dict[str, Kit]
    luck: RollTable[Row]

    def faults(self):
        return (f"gear.{key}: free" for key, gear in self.gear.items() if not gear.price)


@pytest.fixture
def build(tmp_path):
    for folder, text in FILES.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "rules.toml").write_text(text, encoding="utf-8")
    stack = (
        Layer(str(tmp_path / "book"), "book"),
        Layer(str(tmp_path / "stand-ins"), "stand-in"),
        Layer(str(tmp_path / "extras"), "stand-in", is_extra=True),
    )
    return lambda extras=True, **changes: build_rules(
        ToyRules, stack, RuleSet(name="Ours", extras=extras, changes=changes)
    )


def test_each_field_has_the_source_of_the_layer_that_gave_it(build):
    rules = build()
    sword = rules.gear["sword"]
    assert (sword.id, sword.price, sword.weight) == ("sword", 10, 3)
    assert (sword.source_of("price"), sword.source_of("weight")) == ("book", "stand-in")
    assert rules.gear["kite"].source == "stand-in"


def test_a_bundled_entry_can_name_its_own_source(build):
    rules = build()
    assert rules.gear["rope"].source_of("price") == "ruling"
    assert [row.source for row in rules.luck.in_order] == ["book", "author"]


def test_extras_can_be_left_out(build):
    assert list(build(extras=False).gear) == ["sword", "rope"]


def test_a_house_rule_changes_one_field_and_no_other_rule_set(build):
    sword = build(gear={"sword": {"price": 12}}).gear["sword"]
    assert (sword.price, sword.source_of("price"), sword.source_of("name")) == (12, "house", "book")
    assert build().gear["sword"].price == 10


def test_a_house_rule_cannot_pass_as_the_book(build):
    gun = {"name": "Gun", "price": 1, "source": "book", "sources": {"price": "book"}}
    made = build(gear={"gun": gun}).gear["gun"]
    assert (made.source, made.source_of("price")) == ("house", "house")


def test_a_house_rule_can_remove_an_entry(build):
    assert "rope" not in build(gear={"rope": {"removed": True}}).gear


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"gear": {"sword": {"removed": True}}}, "kits.soldier.holds: there is no “sword” in gear"),
        ({"gear": {"sword": {"prize": 1}}}, "gear.sword.prize: unknown key"),
        ({"gear": {"sword": {"price": 0}}}, "gear.sword: free"),
        ({"gear": {"gun": {"name": "Gun"}}}, "gear.gun.price: missing"),
        ({"gear": {"sword": 5}}, "gear.sword: "),
        ({"gear": []}, "gear: "),
        ({"luck": {"dice": "d8"}}, "luck: no row has 7 to 8"),
    ],
)
def test_a_broken_rule_set_is_refused_with_the_place_and_cause(build, changes, fault):
    with pytest.raises(BrokenRulesError, match=f"“Ours” is broken: {fault}"):
        build(**changes)


def test_a_walk_reaches_the_rows_inside_tables(build):
    assert dict(walk(build()))["luck.rows.good"].name == "Good"
