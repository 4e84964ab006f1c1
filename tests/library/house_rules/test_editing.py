from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.checking import faults_of
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.library.house_rules.stand_ins import checklist
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.schema import walk
from tests.library.house_rules.sample_sets import PILLARS, STILLPOINT, at


def left(rule_set):
    topics = checklist(STILLPOINT, lay_out(STILLPOINT, rule_set), extras=rule_set.extras)
    return {topic.place.address[0]: topic.left for topic in topics}


def test_a_set_holds_only_differences_from_the_book():
    changed = editing.change(RuleSet(), at("quick"), {"base": 6})
    assert changed.changes == {"quick": {"base": 6}}
    assert editing.change(changed, at("quick", changed), {"base": 4}).changes == {}


def test_a_removed_entry_is_listed_and_comes_back():
    removed = editing.remove(RuleSet(), at("difficulties.easy"))
    assert "easy" not in STILLPOINT.rules(removed).difficulties
    assert at("difficulties", removed).removed == {"easy": "Easy"}
    assert editing.restore(removed, ("difficulties", "easy")).changes == {}


def test_removing_an_added_entry_leaves_no_trace():
    added = editing.add(RuleSet(), at("difficulties"), "Easy")
    assert list(added.changes["difficulties"]) == ["easy_2"]
    assert editing.remove(added, at("difficulties.easy_2", added)).changes == {}


def test_a_copied_track_is_valid_at_once_and_is_a_house_rule():
    army = at("tracks.army", game=PILLARS)
    pirate = PILLARS.rules(editing.add(RuleSet(), army.parent, "Pirate", army)).tracks["pirate"]
    assert (pirate.table.name, len(pirate.table.rows), pirate.pay) == ("Pirate table", 12, 100)
    assert {entry.source for _, entry in walk(pirate)} == {"house"}


def test_a_new_row_fills_the_first_gap():
    cut = editing.change(RuleSet(), at("modifiers.rows.from_9"), {"high": 10})
    (fault,) = faults_of(STILLPOINT, cut)
    assert (fault.where(lay_out(STILLPOINT, cut)), fault.cause) == (
        "Modifiers",
        "no row has 11 to 12",
    )
    table = STILLPOINT.rules(editing.add_row(cut, at("modifiers.rows", cut))).modifiers
    assert [table.row_for(score).name for score in (10, 11)] == ["9–10", "11–12"]


def test_the_checklist_starts_with_the_modifiers_and_ends_with_the_extras():
    topics = list(left(RuleSet()))
    assert topics[0] == "modifiers"
    assert topics.index("attack") < topics.index("difficulties") < topics.index("workings")
    assert "workings" not in left(RuleSet(extras=False))


def test_confirming_keeps_the_value_and_settles_the_stand_in():
    confirmed = editing.confirm(RuleSet(), at("difficulties.hard"))
    hard = STILLPOINT.rules(confirmed).difficulties["hard"]
    assert (hard.adjustment, hard.source_of("adjustment"), hard.source) == (-3, "house", "house")
    assert (left(RuleSet())["difficulties"], left(confirmed)["difficulties"]) == (5, 4)


def test_confirming_everything_leaves_no_stand_in_and_the_books_values_the_books():
    rule_set = editing.confirm(RuleSet(), lay_out(STILLPOINT, RuleSet()))
    rules = STILLPOINT.rules(rule_set)
    assert not any(left(rule_set).values())
    assert not [p for p, e in walk(rules) if "stand-in" in (e.source, *e.sources.values())]
    assert rules.callings["marcher"].source_of("hit_die") == "book"


def test_an_extra_that_was_edited_outlasts_the_switch():
    working = next(iter(at("workings").children.values()))
    changed = editing.change(RuleSet(), working, {"tier": 2})
    (kept,) = STILLPOINT.rules(editing.switch_extras(STILLPOINT, changed, False)).workings.values()
    assert (kept.name, kept.tier) == (working.title, 2)


def test_a_yearly_row_and_the_skills_that_it_is_named_for_change_together():
    def edited(rule_set, **values):
        row = lay_out(PILLARS, rule_set).nearest(("tracks", "army", "table", "rows", "roll_5"))
        rule_set = editing.change(rule_set, row, values)
        rules = PILLARS.rules(rule_set)
        cell = rules.tracks["army"].table.rows["roll_5"]
        return rule_set, (cell.name, [rules.skills[key].name for key in cell.skills])

    thieves, row = edited(RuleSet(), name="Lockpicking + stealth")
    assert row == ("Lockpicking + stealth", ["Lockpicking", "Stealth"])
    assert edited(thieves, name="Literacy")[1] == ("Literacy", ["Literacy"])
    assert edited(RuleSet(), skills=["medic", "ken"])[1] == ("Medic + Ken", ["Medic", "Ken"])
    assert edited(RuleSet(), name="School", skills=["ken"])[1] == ("School", ["Ken"])
