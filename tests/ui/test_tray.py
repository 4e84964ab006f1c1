import pytest
from PySide6.QtCore import Qt

from stillpoint_desktop.games.documents import SavedRoll
from stillpoint_desktop.rules.events import Event
from tests.journeys.gathering import from_menu
from tests.ui.made import marcher


@pytest.fixture
def tray(user):
    return user.window.side.reveal("Dice")


def roll_by_hand(user, dice, faces):
    user.click("My dice")
    user.type("Dice to roll", dice)
    user.type(user.prompt.form.first_open().entry.field, faces)


def test_clicked_dice_gather_into_a_pool_and_start_afresh_after_a_roll(user, tray):
    for name in ("Add a d6", "Add a d8", "Add a d6"):
        user.click(name)
    assert tray.roller.expression.text() == "2d6+1d8"
    user.click("Roll")
    assert [die.sides for die in user.result.lead.roll.dice] == [6, 6, 8]
    user.click("Add a d20")
    assert tray.roller.expression.text() == "1d20"


def test_real_dice_show_kept_and_dropped(user, tray):
    roll_by_hand(user, "4d6dl1+2", "3 1 6 4")
    assert user.result.verdict == "15"
    assert "3, 1 (dropped), 6, 4" in tray.log.item(0).data(Qt.ItemDataRole.AccessibleTextRole)


def test_repeats_give_each_total_and_ask_for_each_real_roll(user, tray, qtbot):
    roll_by_hand(user, "3x3d6<=12 Ropes", "6 6 1")
    for faces in ("12", "1 2 3"):
        user.type(user.prompt.form.first_open().entry.field, faces)
    assert (user.result.own_roll.against, user.result.verdict) == ("13, 12, 6", "2 of 3")
    assert user.result.lead.text == "Ropes: 13, 12, 6 (2 of 3 ≤ 12)"
    assert len(user.results) == 1
    qtbot.waitUntil(lambda: user.sees("74.1% each to succeed, 98.3% at least once"))


def test_a_typed_target_comes_before_the_box_and_its_label_is_logged(user, tray):
    user.click(tray.roller.expression)
    user.type("Target number", "3", enter=False)
    roll_by_hand(user, "/r d20+1>=15 Bram’s bow", "14")
    assert (user.result.own_roll.against, user.result.verdict) == ("15 ≥ 15", "Success")
    assert user.result.lead.text == "Bram’s bow: 15, success"
    assert not tray.roller.target.isVisible()


def test_the_log_is_searched_without_accents(user, tray):
    for label in ("Épée", "Bow"):
        user.type("Dice to roll", f"d1 # {label}")
    user.type("Search the log", "epee", enter=False)
    assert [each.lead.text for each in user.results] == ["Épée: 1"]


def test_an_impossible_face_is_refused_and_the_roll_still_waits(user, tray):
    roll_by_hand(user, "1d6", "7")
    assert user.sees("A d6 cannot show 7.")
    assert not user.results
    user.press("Esc")  # takes the 7 back
    user.press("Esc")
    assert not user.prompt


@pytest.mark.parametrize(
    ("edge", "chance", "verdict"),
    [("Advantage", "75%", "Success"), ("Disadvantage", "25%", "Failure")],
)
def test_advantage_keeps_the_lower_die_against_a_target(user, tray, qtbot, edge, chance, verdict):
    user.click(tray.roller.expression)
    user.pick("Advantage or disadvantage", edge)
    user.type("Target number", "10", enter=False)
    roll_by_hand(user, "d20", "15 7")
    assert user.result.verdict == verdict
    qtbot.waitUntil(lambda: user.sees(f"{chance} to succeed"))


def test_odds_too_costly_say_so_and_the_roll_still_works(user, tray, qtbot):
    user.type("Dice to roll", "100d100")
    assert len(user.result.lead.roll.dice) == 100
    qtbot.waitUntil(lambda: "too" in tray.roller.chart.words.text())


def test_a_bad_expression_names_its_fault(user, tray):
    user.type("Dice to roll", "2d6 3")
    assert user.sees("missing before “3”")
    assert not user.results


def test_an_undone_roll_stays_in_the_log_across_a_restart(user, tray):
    roll_by_hand(user, "2d6", "9")
    user.press("Ctrl+Z")
    user.restart()
    [line] = user.results
    assert line.lead.text == "2d6: 9"
    assert line.is_undone


def test_the_log_is_searched_by_any_of_its_words(user, tray):
    roll_by_hand(user, "1d8", "5")
    user.add(marcher())
    roll_by_hand(user, "1d8", "2")
    user.type("Search the log", "WREN d8", enter=False)
    assert [line.lead.text for line in user.results] == ["1d8: 2"]
    assert user.check_models()


def test_up_recalls_earlier_rolls_after_a_restart(user, tray):
    user.type("Dice to roll", "3d6")
    user.type("Dice to roll", "d%")
    user.restart()
    field = user.find("Dice to roll")
    user.click(field)
    user.press("Up")
    user.press("Up")
    assert field.text() == "3d6"


def test_a_roll_that_waits_is_dropped_when_another_character_opens(user, tray):
    user.add(marcher())
    user.click("My dice")
    user.click("VIGOR check")
    assert user.prompt
    user.add(marcher("Another"))
    assert not user.prompt


def test_a_saved_roll_belongs_to_its_character(user, tray):
    user.add(marcher())
    user.type("Dice to roll", "2d6+3", enter=False)
    user.click("Save this roll")
    user.type("Name of the roll", "Rock & roll")
    user.restart()
    user.click("Rock & roll")
    assert user.results[0].lead.text.startswith("Rock & roll: ")
    user.add(marcher("Another"))
    assert not user.find_all("Rock & roll")


def test_a_saved_roll_keeps_its_repeats_and_target_and_is_named_by_its_label(user, tray):
    user.add(marcher())
    user.type("Dice to roll", "2xd1+4>=5 Claws", enter=False)
    user.click("Save this roll")
    user.click("Save")
    user.restart()
    user.click("Claws")
    assert user.results[0].lead.text == "Claws: 5, 5 (2 of 2 ≥ 5)"


def test_a_total_of_hundreds_of_digits_is_rounded_large_and_whole_beneath(user, tray, qtbot):
    roll_by_hand(user, "d6" + "*1000" * 90, "5")
    assert user.result.verdict == "5.00×10²⁷⁰"
    assert user.result.attempt.endswith(": 5" + "0" * 270)
    assert tray.log.drawings[0].height > 270 / 40 * 17  # 40 digits at most to a line of 17 px
    qtbot.waitUntil(lambda: user.sees("1.00×10²⁷⁰ to 6.00×10²⁷⁰, average 3.50×10²⁷⁰"))


def test_undo_while_a_roll_waits_cancels_it_and_leaves_the_roll_before(user, tray):
    roll_by_hand(user, "2d6", "9")
    user.type("Dice to roll", "d20")
    user.press("Ctrl+Z")
    assert not user.prompt
    assert not user.results[0].is_undone


def test_a_right_to_left_name_does_not_turn_the_result_round(user, tray):
    user.add(marcher("مريم"))
    user.click(tray.roller.expression)
    user.type("Target number", "10", enter=False)
    roll_by_hand(user, "2d6", "9")
    assert "\u200eمريم\u200e · 9 ≤ 10" in user.results[0].in_words


def test_undo_cancels_a_waiting_roll_before_there_is_anything_else_to_undo(user, tray):
    user.click("My dice")
    user.type("Dice to roll", "1d6")
    assert user.prompt
    user.press("Ctrl+Z")
    assert not user.prompt


def test_a_click_or_enter_opens_an_earlier_action_as_a_card(user, tray):
    for label in ("First", "Second", "Third"):
        user.type("Dice to roll", f"d1 # {label}")
    assert [user.sees(f"{x}: 1") for x in ("First", "Second", "Third")] == [False, False, True]
    user.click_cell(tray.log, 1)
    user.press("Down")
    user.keys("\n")
    assert all(user.sees(f"{x}: 1") for x in ("First", "Second", "Third"))


def test_the_log_grows_as_it_is_scrolled_and_a_new_result_comes_into_view(user, tray):
    for nth in range(60):
        user.workspace.log.add(str(nth), [Event(kind="time", text=f"Bell {nth}")])
    assert len(user.results) < 20
    user.click_cell(tray.log, 0)
    for _ in range(8):
        user.press("End")
    assert [each.lead.text for each in user.results] == [f"Bell {n}" for n in range(59, -1, -1)]
    user.type("Search the log", "bell", enter=False)
    user.type("Dice to roll", "d1")
    assert (user.result.lead.text, tray.log.verticalScrollBar().value()) == ("d1: 1", 0)


def test_the_odds_fold_away_for_other_actions_but_advantage_never_counts_unseen(user, tray):
    user.add(marcher())
    user.type("Dice to roll", "d20")
    user.click("VIGOR check")
    assert not user.find_all("Advantage or disadvantage")
    user.click(tray.roller.expression)
    user.pick("Advantage or disadvantage", "Advantage")
    user.click("VIGOR check")
    assert user.find_all("Advantage or disadvantage")


def test_many_saved_rolls_share_a_menu(user, tray):
    user.add(marcher(saved_rolls=[SavedRoll(name=f"Roll {n}", dice="d1") for n in range(9)]))
    from_menu(user, "4 more", "Roll 8")
    assert user.result.lead.text == "Roll 8: 1"
    from_menu(user, "4 more", "Remove", "Roll 5")
    assert "Roll 5" not in [each.name for each in user.document.saved_rolls]
