import pytest

from tests.ui.made import marcher


@pytest.fixture
def tray(user):
    return user.window.side.reveal("Dice")


def logged(user):
    lines = user.window.side.reveal("Dice").log.list.source
    return [lines.lines(position) for position in range(lines.rowCount())]


def roll_by_hand(user, dice, faces):
    user.click("My dice")
    user.type("Dice to roll", dice)
    user.type(user.prompt.form.first_open().entry.field, faces)


def test_clicked_dice_gather_into_a_pool_and_start_afresh_after_a_roll(user, tray):
    for name in ("Add a d6", "Add a d8", "Add a d6"):
        user.click(name)
    assert tray.roller.expression.text() == "2d6+1d8"
    user.click("Roll")
    assert [die.sides for die in tray.result.record.events[0].roll.dice] == [6, 6, 8]
    user.click("Add a d20")
    assert tray.roller.expression.text() == "1d20"


def test_real_dice_show_kept_and_dropped(user, tray):
    roll_by_hand(user, "4d6dl1+2", "3 1 6 4")
    assert tray.result.figure.text() == "15"
    assert tray.result.dice.accessibleName() == "Dice: 3, 1 (dropped), 6, 4"


def test_repeats_give_each_total_and_ask_for_each_real_roll(user, tray, qtbot):
    roll_by_hand(user, "3x3d6<=12 Ropes", "6 6 1")
    for faces in ("12", "1 2 3"):
        user.type(user.prompt.form.first_open().entry.field, faces)
    assert (tray.result.figure.text(), tray.result.verdict.text()) == ("13, 12, 6", "2 OF 3")
    assert tray.result.record.events[0].text == "Ropes: 13, 12, 6 (2 of 3 ≤ 12)"
    assert len(logged(user)) == 1
    qtbot.waitUntil(lambda: user.sees("74.1% each to succeed, 98.3% at least once"))


def test_a_typed_target_comes_before_the_box_and_its_label_is_logged(user, tray):
    user.type("Target number", "3", enter=False)
    roll_by_hand(user, "/r d20+1>=15 Bram’s bow", "14")
    assert (tray.result.figure.text(), tray.result.verdict.text()) == ("15 ≥ 15", "SUCCESS")
    assert tray.result.record.events[0].text == "Bram’s bow: 15, success"
    assert not tray.roller.target.isVisible()


def test_the_log_is_searched_without_accents(user, tray):
    for label in ("Épée", "Bow"):
        user.type("Dice to roll", f"d1 # {label}")
    user.type("Search the log", "epee", enter=False)
    assert [event.text for _, event in tray.log.list.source.records] == ["Épée: 1"]


def test_an_impossible_face_is_refused_and_the_roll_still_waits(user, tray):
    roll_by_hand(user, "1d6", "7")
    assert user.sees("A d6 cannot show 7.")
    assert not logged(user)
    user.press("Esc")  # takes the 7 back
    user.press("Esc")
    assert not user.prompt


@pytest.mark.parametrize(
    ("edge", "chance", "verdict"),
    [("Advantage", "75%", "SUCCESS"), ("Disadvantage", "25%", "FAILURE")],
)
def test_advantage_keeps_the_lower_die_against_a_target(user, tray, qtbot, edge, chance, verdict):
    user.pick("Advantage or disadvantage", edge)
    user.type("Target number", "10", enter=False)
    roll_by_hand(user, "d20", "15 7")
    assert tray.result.verdict.text() == verdict
    qtbot.waitUntil(lambda: user.sees(f"{chance} to succeed"))


def test_odds_too_costly_say_so_and_the_roll_still_works(user, tray, qtbot):
    user.type("Dice to roll", "100d100")
    assert len(tray.result.record.events[0].roll.dice) == 100
    qtbot.waitUntil(lambda: "too" in tray.roller.chart.words.text())


def test_a_bad_expression_names_its_fault(user, tray):
    user.type("Dice to roll", "2d6 3")
    assert user.sees("missing before “3”")
    assert not logged(user)


def test_an_undone_roll_stays_in_the_log_across_a_restart(user, tray):
    roll_by_hand(user, "2d6", "9")
    user.press("Ctrl+Z")
    user.restart()
    [line] = logged(user)
    assert line.title == "2d6: 9"
    assert line.below.startswith("Undone")


def test_the_log_is_searched_by_any_of_its_words(user, tray):
    roll_by_hand(user, "1d8", "5")
    user.add(marcher())
    roll_by_hand(user, "1d8", "2")
    user.type("Search the log", "WREN d8", enter=False)
    assert [line.title for line in logged(user)] == ["1d8: 2"]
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
    assert logged(user)[0].title.startswith("Rock & roll: ")
    user.add(marcher("Another"))
    assert not user.find_all("Rock & roll")


def test_a_saved_roll_keeps_its_repeats_and_target_and_is_named_by_its_label(user, tray):
    user.add(marcher())
    user.type("Dice to roll", "2xd1+4>=5 Claws", enter=False)
    user.click("Save this roll")
    user.click("Save")
    user.restart()
    user.click("Claws")
    assert logged(user)[0].title == "Claws: 5, 5 (2 of 2 ≥ 5)"


def test_a_total_of_hundreds_of_digits_is_rounded_large_and_whole_beneath(user, tray, qtbot):
    roll_by_hand(user, "d6" + "*1000" * 90, "5")
    assert tray.result.figure.text() == "5.00×10²⁷⁰"
    headline = tray.result.headline
    assert headline.text().replace("\u200b", "").endswith(": 5" + "0" * 270)
    assert headline.heightForWidth(headline.width()) > 5 * headline.fontMetrics().height()
    qtbot.waitUntil(lambda: user.sees("1.00×10²⁷⁰ to 6.00×10²⁷⁰, average 3.50×10²⁷⁰"))


def test_undo_while_a_roll_waits_cancels_it_and_leaves_the_roll_before(user, tray):
    roll_by_hand(user, "2d6", "9")
    user.type("Dice to roll", "d20")
    user.press("Ctrl+Z")
    assert not user.prompt
    assert not logged(user)[0].below.startswith("Undone")


def test_a_right_to_left_name_does_not_turn_the_result_round(user, tray):
    user.add(marcher("مريم"))
    user.type("Target number", "10", enter=False)
    roll_by_hand(user, "2d6", "9")
    assert "\u200eمريم\u200e · 9 ≤ 10" in logged(user)[0].below


def test_undo_cancels_a_waiting_roll_before_there_is_anything_else_to_undo(user, tray):
    user.click("My dice")
    user.type("Dice to roll", "1d6")
    assert user.prompt
    user.press("Ctrl+Z")
    assert not user.prompt
