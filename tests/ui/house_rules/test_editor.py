import pytest
from PySide6.QtWidgets import QApplication, QListView, QPushButton, QTableView

from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file
from stillpoint_desktop.rules.effects import LIMIT_FIELDS, Effect, Usable
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.schema import BOOKKEEPING, branches, walk
from stillpoint_desktop.ui.house_rules.form import FieldBox
from stillpoint_desktop.ui.house_rules.table import SectionTable
from tests.library.house_rules.sample_sets import quick_max, with_quick_base, wren
from tests.ui.house_rules.driving import (
    apply_changes,
    open_topic,
    select_row,
    texts,
    type_in_cell,
)


def fields_in(schema, prefix=()):
    """Every field of a schema, with * for an entry's id."""
    for name, branch in branches(schema).items():
        shape, kind = (*prefix, name, *"*" * branch.many), branch.entry_type
        own = kind.model_fields.keys() - BOOKKEEPING - branches(kind).keys() - {"unclear"}
        if kind is Effect:
            yield (*prefix, name)
        else:
            picked = LIMIT_FIELDS if issubclass(kind, Usable) else ()
            yield from ((*shape, field) for field in own if field not in picked)
            yield from fields_in(kind, shape)


def explore(user, reached):
    """Note the open form's fields, and open an entry of each table in it, added if need be."""
    for more in user.find_all("Show *", QPushButton):
        user.click(more)
    for box in user.page.findChildren(FieldBox):
        if box.isVisible():
            shape = [step.address[-1] if step.heading else "*" for step in box.entry.trail]
            reached.add((*shape, box.field.name))
            if box.field.name == "name" and "effects" in box.entry.children:
                assert user.find("Add an effect")
                reached.add((*shape, "effects"))
    for tools in [each for each in user.page.findChildren(SectionTable) if each.isVisible()]:
        table = tools.table
        name = table.accessibleName()
        if not texts(table):
            user.click(f"{name}: Add", tools)
            if user.front() is not user.window:
                user.type("Name", "New")
                user.click("Back")
        user.click_cell(table, 0)
        user.click(f"{name}: Open", tools)
        explore(user, reached)
        user.click("Back")


@pytest.mark.parametrize("game", [game_named(each) for each in GAME_IDS], ids=GAME_IDS)
def test_every_table_and_option_is_reachable(user, game):
    user.command(f"New {game.title} house rules")
    listed = {".".join(entry.address) for entry in user.page.model.root.entries()}
    assert listed == dict(walk(game.rules())).keys()
    reached = set()
    for field in game.rules_type.model_fields.values():
        open_topic(user, field.title)
        explore(user, reached)
    assert reached == set(fields_in(game.rules_type))
    assert user.check_models()


def test_invalid_work_is_kept_across_a_restart_and_applies_once_mended(user):
    house = with_quick_base(4)
    character = wren(house.rule_set)
    user.add(house, character)
    open_topic(user, "Modifiers")
    type_in_cell(user, "Rows", "9–12", "To", "9")
    user.window.pages.open(character.id)
    user.window.pages.open(house.id)
    user.restart()
    faults = user.find("Faults", QListView)
    assert texts(faults) == ["No row has 10 to 12"]
    assert not user.find("Review and apply…").isEnabled()
    user.click_cell(faults, 0)
    type_in_cell(user, "Rows", "13–15", "From", "10")
    assert quick_max(user.workspace.document(character.id)) == 4
    assert ("Wren", "Quick maximum", "4", "5") in apply_changes(user)
    assert quick_max(user.workspace.document(character.id)) == 5
    user.command("Undo")
    assert user.workspace.document(character.id) == character


def test_a_row_that_moves_as_it_is_edited_changes_no_other(user):
    user.command("Match my book")
    open_topic(user, "Modifiers")
    type_in_cell(user, "Rows", "3", "From", "20")
    assert user.document.pending.changes["modifiers"]["rows"].keys() == {"from_3"}
    assert user.find("Rows", QTableView).current_record().address[-1] == "from_3"


def test_bad_dice_are_refused_as_they_are_typed(user):
    user.command("Match my book")
    open_topic(user, "Gear")
    type_in_cell(user, "Gear", "Dagger", "Damage", "2d6 3")
    editor = QApplication.focusWidget()
    assert (editor.text(), bool(editor.refusal), user.document.pending) == ("2d6 3", True, None)


def test_search_finds_an_entry_by_name(user):
    user.command("New Pillars house rules")
    user.type("Find a rule to change", "RANGERS", enter=False)
    topics = user.find("Topics", QListView)
    assert "Rangers" in texts(topics)
    user.click_cell(topics, 0)
    assert user.find("Survive by rolling over").value() == 6


def test_the_checklist_counts_down_and_a_value_goes_back(user):
    user.command("Match my book")
    bar = user.find("Stand-ins settled")
    user.click("Confirm Difficulties")
    assert bar.value() == 5
    user.click("Use our extras")
    assert not user.find_all("Open Workings")
    user.click("Open Attack Value")
    user.type("Base", "10")
    assert user.document.pending.changes["attack"] == {"base": 10}
    user.click("Base: back to the original")
    assert (user.find("Base").value(), user.document.pending.changes.get("attack")) == (12, None)


def test_an_entry_is_removed_and_brought_back(user):
    user.command("Match my book")
    open_topic(user, "Difficulties")
    table = select_row(user, "Difficulties", "Hard")
    user.click("Difficulties: Remove")
    assert "Hard" not in texts(table)
    user.pick("Difficulties: bring back", "Hard")
    assert ("Hard" in texts(table), user.document.pending) == (True, None)


def test_choosing_a_set_shows_what_would_move(user):
    user.add(wren(RuleSet()), with_quick_base(6))
    user.command("Choose a rule set…")
    user.pick("Rule set", "Friday")
    assert "Quick maximum" in texts(user.find("Numbers that move", QTableView), 1)
    assert quick_max(user.document) == 4
    user.click("Use these rules")
    assert quick_max(user.document) == 6


def test_a_faulty_file_is_reported_mended_and_exported(user, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('game = "stillpoint"\nquick = { base = 6, zzz = 1 }\ngear = 5')
    user.window.open_path(path)
    user.settle()
    assert "ours.toml: quick.zzz: unknown key" in user.find("The file has faults").text()
    user.click("Close")
    user.click("Drop what cannot be read")
    apply_changes(user)
    user.answer_file_dialog(tmp_path / "out")
    user.click("Export")
    assert read_rule_file(tmp_path / "out.toml").rule_set.changes == {"quick": {"base": 6}}


def test_a_new_pillars_foe_takes_a_score_in_its_form_and_an_attack_in_its_row(user):
    user.command("New Pillars house rules")
    open_topic(user, "Foes")
    user.click("Foes: Add")
    user.type("Name", "Boar")
    user.type("DEX", "13")
    user.click("Back")
    type_in_cell(user, "Foes", "Boar", "Hit skill", "2")
    boar = user.page.model.working.changes["foes"]["boar"]
    assert boar == {"name": "Boar", "scores": {"dex": 13}, "attacks": {"main": {"hit": 2}}}
