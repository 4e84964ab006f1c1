"""A table that already has characters makes the app match its book."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QTableView

from stillpoint_desktop.rules.layers import RuleSet
from tests.library.house_rules.sample_sets import quick_max, wren
from tests.ui.house_rules.driving import open_topic, select_row, texts, type_in_cell


def raise_quick(user):
    user.command("Match my book")
    open_topic(user, "Quick")
    model = user.page.model
    model.change(model.root.children["quick"], "base", 6)
    user.press("Ctrl+Return")


def test_applying_offers_to_bring_in_those_under_the_standard_rules(user):
    character = wren(RuleSet())
    user.add(character)
    raise_quick(user)
    dialog, bottom = user.front(), user.front().screen().availableGeometry().bottom()
    dialog.move(0, bottom - dialog.frameGeometry().height())
    user.click("Also use them for all who have the standard rules (1)")
    assert dialog.frameGeometry().bottom() <= bottom
    moves = user.find("Numbers that move")
    assert ("Quick maximum", "6") in zip(texts(moves, 1), texts(moves, 3), strict=True)
    user.click("Apply")
    assert quick_max(user.workspace.document(character.id)) == 6
    user.command("Undo")
    assert user.workspace.document(character.id) == character


def test_nobody_is_brought_in_unasked(user):
    character = wren(RuleSet())
    user.add(character)
    raise_quick(user)
    user.click("Apply")
    assert user.workspace.document(character.id) == character


def test_a_rule_is_found_and_opened_by_keyboard(user):
    user.command("Match my book")
    assert QApplication.focusWidget() is user.find("Find a rule to change")
    user.type("Find a rule to change", "hit die")
    assert user.sees("Hit points, and how they grow")
    user.type("Find a rule to change", "hit die", enter=False)
    user.press("Down")
    assert "Marcher" in texts(user.find("Callings"))


def test_the_keyboard_follows_into_a_topic_and_enter_takes_a_pasted_table(user):
    user.command("Match my book")
    user.tab_to("Open Modifiers")
    user.press("Space")
    user.press("Tab")
    assert QApplication.focusWidget() is user.find("Confirm all")
    QApplication.clipboard().setText("3–10\t−1\n11–18\t+1\n")
    user.click("Rows: Paste a table")
    user.press("Return")
    assert texts(user.find("Rows")) == ["3–10", "11–18"]


@pytest.mark.parametrize("switches_extras_off", [False, True])
def test_a_calling_goes_and_comes_back_with_its_features(user, switches_extras_off):
    user.command("Match my book")
    open_topic(user, "Callings")
    select_row(user, "Callings", "Marcher")
    user.click("Callings: Remove")
    assert "Never Planted" in user.toast
    if switches_extras_off:
        open_topic(user, "Match my book")
        user.click("Use our extras")
        open_topic(user, "Callings")
    assert user.page.model.faults == []
    user.pick("Callings: bring back", "Marcher")
    assert user.page.model.working.changes == {}


def test_names_are_saved_as_they_are_typed_and_undone_in_one_step(user):
    user.command("Match my book")
    user.type("Name of the rule set", "Friday game", enter=False)
    open_topic(user, "Quick")
    user.type("Name", "Live time", enter=False)
    assert user.document.pending.changes == {"quick": {"name": "Live time"}}
    user.command("Undo")
    assert (user.document.name, user.document.pending) == ("Friday game", None)
    user.command("Undo")
    assert user.document.name == "Our house rules"


def test_the_editors_machinery_is_not_imported_at_start():
    code = "import sys, stillpoint_desktop.ui.features.house_rules; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = {name.rpartition(".")[2] for name in done.stdout.split() if ".house_rules." in name}
    assert loaded == {"sets", "syncing"}


def test_a_pasted_heading_is_not_markup_in_its_tooltip(user):
    user.command("Match my book")
    open_topic(user, "Callings")
    QApplication.clipboard().setText("Name\t<b>Notes</b>\nTinker\tMends\n")
    user.click("Callings: Paste a table")
    rows = user.find("Pasted rows").model()
    shown = QTextDocument()
    shown.setHtml(rows.headerData(1, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole))
    assert shown.toPlainText() == "<b>Notes</b>"
    user.close_all()


def test_a_column_for_a_score_follows_the_name_of_that_score(user):
    def headings():
        open_topic(user, "Summoned creatures")
        return [each.title for each in user.find("Summoned creatures", QTableView).source.columns]

    user.command("New Pillars house rules")
    assert "STR" in headings()
    open_topic(user, "Attributes")
    type_in_cell(user, "Attributes", "STR", "Name", "Brawn")
    assert {"STR", "Brawn"} & set(headings()) == {"Brawn"}
