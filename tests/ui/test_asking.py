"""Where an action's questions open, and that nothing is lost while one waits."""

import pytest

from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.ui.asking.origin import place_in_window
from tests.games.playing import party_of
from tests.games.stillpoint.making import hero

NAMES = ("Wren", "Odile", "Bram", "Ilse", "Noll")


@pytest.fixture
def party(user, monkeypatch):
    """Five against eight, with real dice. An attack on a Rat needs 12, and a Rat has 3 Grit."""
    monkeypatch.setattr("stillpoint_desktop.ui.asking.origin.SPARE_ENTER_MS", 600_000)
    heroes = (hero(name=name, gear=["longsword"]) for name in NAMES)
    made = party_of(*heroes, workspace=user.workspace).add_foes("Rat", 8, grit=3, guard=0)
    user.window.pages.open(made.document.id)
    user.command("Use my own dice")
    return made


def attack(user, party):
    user.window.pages.open(party["Wren"].sheet.id)
    user.settle()
    button = user.find("Attack with Longsword*")
    user.click(button)
    return button


def test_a_die_is_asked_for_at_its_button_and_the_result_says_what_came_of_it(user, party):
    user.press("F10")
    button = place_in_window(attack(user, party))
    card = user.prompt.geometry()
    assert 0 < card.top() - button.bottom() <= 16
    assert card.left() < button.center().x() < card.right()
    assert not user.window.side.isVisible()
    user.keys("9\n6\n")
    result = user.result
    assert (result.verdict, result.aftermath) == ("Hit for 6", "Rat 1 is Down")
    assert (result.attempt, result.steps[0].line) == ("Longsword on Rat 1", "Hit (9 ≤ 12)")


def test_a_rolled_die_outlasts_a_rule_another_sheet_and_one_escape(user, party):
    attack(user, party)
    user.keys("9\n")
    user.press("Esc")
    user.command("Browse the rules")
    user.type("Search the rules", "damage")
    assert user.prompt
    user.window.pages.open(party["Bram"].sheet.id)
    user.settle()
    assert not user.prompt
    assert user.sees("Attack with Longsword")
    user.press("F6")
    user.keys("2\n")
    assert party["Rat 1"].values("grit") == [1]


def test_a_second_escape_cancels_and_the_log_keeps_the_die(user, party):
    attack(user, party)
    user.keys("9\n")
    user.press("Esc")
    user.press("Esc")
    assert (user.prompt, user.result.lead.detail) == (None, "Longsword on Rat 1: 9")


def test_thirteen_stutters_fit_one_form_and_a_spare_enter_passes_no_turn(user, party):
    for _ in range(3):
        user.command("Larger text")
    user.command("Let the app roll for foes")
    user.tab_to("Start the fight")
    user.keys("\n")
    page, card = place_in_window(user.window.pages), user.prompt.geometry()
    assert card.contains(page.center())
    assert not card.intersects(place_in_window(user.window.side))
    fields = user.find_all("Roll d6 for *", within=user.prompt)
    assert [each.visibleRegion().boundingRect() for each in fields] == [x.rect() for x in fields]
    assert len(fields) == 13
    user.keys("6\n5\n" + "1\n" * 11 + "\n")
    assert (user.prompt, party.acting) == (None, "Wren")


def test_the_app_rolls_the_rest_of_a_group_save_and_leaves_what_was_typed(user, party):
    user.click("Group save")
    for name in ("WILL", "Nobody", "Wren", "Odile", "Bram", "Roll the saves"):
        user.click(name)
    user.keys("19\n")
    assert user.sees("Failure", user.prompt)
    user.click("Roll the rest")
    first, *others = (step for step in user.result.steps if step.roll)
    assert (first.text, first.roll.total, len(others)) == ("Wren: failure", 19, 2)


def test_a_card_that_grows_into_a_form_keeps_its_cross_in_the_corner(user):
    user.add(wren := hero())
    user.session.perform(Request(Who(wren.id), "condition", asks_first=True))
    user.settle()
    narrow = user.prompt.width()
    user.keys("Dazzled\n")
    assert user.prompt.width() > narrow
    assert user.prompt.geometry().right() - place_in_window(user.find("Cancel")).right() <= 24
