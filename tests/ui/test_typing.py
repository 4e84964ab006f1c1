"""What is typed is what is stored: in fields, cells, trackers and prompts."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.library.parties import view_for_players
from tests.games.pillars.playing import hero
from tests.journeys.gathering import from_menu, gather, write_in
from tests.ui.made import marcher

GEAR = [own_item(name="Mail"), own_item(name="Rope")]


def logged(user):
    return [event for record in user.workspace.log.newest() for event in record.events]


def line(user, name):
    return user.find(name, QLineEdit)


@pytest.fixture
def gear(user):
    user.add(hero(gear=GEAR))
    user.command("Show Gear")
    return user.find("Gear", QTableView)


def test_a_cell_takes_the_number_in_place_of_its_own_however_it_is_entered(user, gear):
    user.type_in_cell(gear, 0, "Stops", "3")
    user.type_in_cell(gear, 0, "STR", "12")  # its row is chosen by now
    user.click_cell(gear, 1, "Lb", twice=True)
    user.keys("0,5\n")
    user.press("Left")
    user.press("F2")
    user.keys("2\t")
    mail, rope = (item.fallback for item in user.document.gear)
    assert (mail.stops, mail.least_str, rope.weight, rope.dex_penalty) == (3, 12, 0.5, 2)


def test_a_click_on_a_tab_or_a_button_commits_a_cell(user, gear):
    user.click_cell(gear, 0, "Stops")
    user.keys("4")
    user.click("Raise Body")
    assert (user.document.gear[0].fallback.stops, QApplication.focusWidget()) == (4, gear)
    user.click_cell(gear, 1, "Item")
    user.keys("Cord")
    user.click_tab(user.page.tab_bar, 0)
    assert user.document.gear[1].name == "Cord"


def test_a_refused_cell_stays_as_typed_until_it_is_mended_or_taken_back(user, gear):
    user.type_in_cell(gear, 0, "Stops", "2.5")
    editor = QApplication.focusWidget()
    user.click_cell(gear, 1, "Item")
    assert (editor.isVisible(), editor.text()) == (True, "2.5")
    assert editor.accessibleDescription() == "“2.5” is not a whole number."
    user.click("Remove item")
    user.keys("2\n")
    assert [item.fallback.stops for item in user.document.gear] == [2, 0]
    user.type_in_cell(gear, 0, "Stops", "x")
    user.press("Esc")
    assert (user.document.gear[0].fallback.stops, QApplication.focusWidget()) == (2, gear)


@pytest.mark.parametrize(
    ("outside", "stops"),
    [
        (GEAR, {"Mail": 0, "Rope": 12}),
        (GEAR[1:], {"Rope": 12}),
        ([own_item(name="Axe"), *GEAR], {"Axe": 0, "Mail": 0, "Rope": 12}),
        (GEAR[:1], {"Mail": 0}),
    ],
)
def test_typing_in_a_cell_keeps_to_its_item_when_the_file_changes(user, gear, outside, stops):
    user.workspace.saver.flush()
    user.click_cell(gear, 1, "Stops")
    user.keys("1")
    changed = user.document.but(gear=outside, notes="From elsewhere")
    write_document(user.workspace.path_of(changed.id), changed)
    user.workspace.refresh()
    user.settle()
    assert user.document.notes == "From elsewhere"
    if "Rope" in stops:
        user.keys("2\n")
    assert {item.name: item.fallback.stops for item in user.document.gear} == stops


def test_hurt_is_a_sum_or_a_logged_roll_and_never_half_a_point(user):
    user.add(marcher())
    user.press("Ctrl+T")
    user.keys("2.5\n")
    assert (user.document.hurt, line(user, "Hurt taken").text()) == (0, "2.5")
    user.keys("3+2\n")
    assert user.document.hurt == 5
    user.press("Ctrl+Shift+G")
    user.keys("1d4\n")
    roll = next(event for event in logged(user) if event.roll)
    assert (roll.roll.notation, roll.who) == ("1d4", "Wren Ashfall")
    assert user.document.hurt == 5 - roll.roll.total


@pytest.mark.parametrize("typed", ["3", "2.5", "99999999"])
def test_cancel_works_at_the_first_click(user, typed):
    user.add(marcher())
    user.press("Ctrl+T")
    user.keys(typed + "\n" * (typed != "3"))
    user.click("Cancel")
    assert (user.session.runner.waiting, user.document.hurt) == (None, 0)


def test_a_dialog_waits_for_a_refused_number_but_can_be_cancelled(user):
    gather(user, "Pillars", hero())
    user.click("Add foes")
    user.type("How many", "300\t", enter=False)
    user.type("Name", "Bandit")
    user.click("Add")
    assert QApplication.focusWidget() is line(user, "How many")
    user.press("Esc")
    assert (line(user, "How many").text(), line(user, "Name").text()) == ("1", "Bandit")
    user.keys("300\n")
    user.click("Cancel")
    assert (user.front(), len(user.document.seats)) == (user.window, 1)


def test_a_tracker_takes_a_change_or_a_new_value(user):
    user.add(hero())
    fatigue = line(user, "Fatigue")
    for typed, shown in (("-5", "35"), ("+ 2", "37"), ("12", "12"), ("–3-2", "7"), ("-12", "−5")):
        user.type(fatigue, typed)
        assert fatigue.text() == shown
    for keys in ("End", "Backspace", "4", "Return"):  # the minus that was there is no loss
        user.press(keys)
    assert fatigue.text() == "−4"
    for typed, hint in (("-3+2", "Write −5 or −1"), ("1d6", "Type −1d6 to lose")):
        user.type(fatigue, typed)
        assert hint in fatigue.refusal
    assert user.document.fatigue.damage == 44


def test_dice_in_a_tracker_or_an_amount_can_be_real_and_are_one_step(user):
    user.add(marcher())
    user.command("Use my own dice")
    user.type(line(user, "Grit"), "-1d6+1")
    assert user.document.hurt == 0
    user.keys("4\n")
    assert (user.document.hurt, logged(user)[0].roll.faces) == (5, (4,))
    user.type("Amount of Hurt, Chill or healing", "2d4", enter=False)
    user.click("Heal")
    user.keys("1 2\n")
    assert user.document.hurt == 2
    user.command("Undo")
    user.command("Undo")
    assert user.document.hurt == 0


def test_dice_for_a_hidden_foe_are_as_hidden(user):
    gather(user, "Pillars", hero())
    write_in(user, "Add foes", {"Name": "Lurker"}, ["Hidden"])
    user.type(line(user, "Lurker’s Fatigue"), "-1d4")
    assert [event.private for event in logged(user) if event.roll] == [True]
    story = view_for_players(user.workspace, user.document.id).story
    assert not [event for events in story for event in events if event.roll]


def test_a_committed_tracker_is_finished_with(user):
    marta = hero()
    gather(user, "Pillars", marta)
    user.click("Start the fight")
    user.type(line(user, "Marta’s Fatigue"), "-43")
    user.click("Next turn")
    user.keys("7\n")
    assert user.workspace.document(marta.id).fatigue.damage == 43


def test_a_shortcut_commits_no_half_typed_number(user):
    user.add(marcher())
    user.type(line(user, "Grit"), "1", enter=False)
    user.press("Ctrl+R")
    assert (user.document.hurt, user.session.runner.waiting) == (0, None)
    assert user.sees("Press Enter to keep “1”")
    user.press("Ctrl+Z")
    assert line(user, "Grit").text() == "9"
    user.press("Ctrl+R")
    assert user.session.runner.waiting


def test_an_older_guard_never_stands_in_for_the_typed_one(user):
    user.add(marcher())
    weapon = user.find("Attack with *")
    for leaving in ("", "\t"):
        user.type("Their Guard", f"120{leaving}", enter=False)
        user.press("Ctrl+Shift+A")
        user.click(weapon)
        assert not any(event.roll for event in logged(user))
        assert user.sees("from −99 to 99")
    user.keys("3")
    user.press("Ctrl+Shift+A")
    assert any("Guard −3" in event.detail for event in logged(user))


def test_refused_text_does_not_follow_to_another_character(user):
    wren, other = marcher(), marcher("Other")
    user.add(wren, other)
    user.type(line(user, "Grit"), "x")
    user.click_cell(user.window.library.list, 0)
    assert (user.document.id, line(user, "Grit").text()) == (other.id, "9")


def test_looking_at_another_window_commits_nothing(user):
    user.add(marcher())
    user.type(line(user, "Grit"), "-", enter=False)
    user.keys("1")
    other = QLineEdit()
    user.qtbot.addWidget(other)
    other.show()
    user.click(other)
    assert user.document.hurt == 0
    other.close()
    user.window.activateWindow()
    user.settle()
    user.keys("+1\n")
    assert "two ways" in line(user, "Grit").refusal


def test_arrows_step_a_number_within_its_range(user):
    user.add(marcher())
    guard = line(user, "Their Guard")
    user.click_at(guard, QPoint(guard.width() - 8, 6), twice=True)
    assert guard.text() == "2"
    user.type(guard, "95", enter=False)
    user.strike(Qt.Key.Key_PageUp)
    user.press("Down")
    assert guard.text() == "98"


def test_a_drop_down_waits_for_the_whole_name(user):
    names = ("Spare blade", "Silk cord", "Salt", *(f"Cup {n}" for n in range(14)))
    gather(user, "Pillars", hero(gear=[own_item(name=name) for name in names]), hero(name="Bo"))
    from_menu(user, "More for Marta", "Gear", "Hand")
    user.keys("Silk")
    assert user.session.runner.waiting.answers == {}
    user.keys("\n")
    assert user.find("What").currentText() == "Silk cord"


def test_a_penalty_may_be_typed_with_its_minus(user, gear):
    user.type_in_cell(gear, 0, "−DEX", "-3")
    assert user.document.gear[0].fallback.dex_penalty == 3


def test_a_sign_changes_a_count_by_that_much(user, gear):
    for typed, count in (("24", 24), ("-3", 21), ("+10", 31)):
        user.click_cell(gear, 0, "Item")
        user.type_in_cell(gear, 1, "Count", typed)
        assert user.document.gear[1].quantity == count
    user.type_in_cell(gear, 1, "Count", "-1")  # this click opens its editor
    assert user.document.gear[1].quantity == 30


def test_keys_go_to_the_count_whose_plus_was_clicked(user, gear):
    user.type_in_cell(gear, 0, "Stops", "3")
    box = gear.visualRect(gear.model().index(1, 2))
    user.click_at(gear.viewport(), QPoint(box.right() - 8, box.center().y()))
    assert user.document.gear[1].quantity == 2
    user.keys("11\n")
    assert [(item.fallback.stops, item.quantity) for item in user.document.gear] == [
        (3, 1),
        (0, 11),
    ]
