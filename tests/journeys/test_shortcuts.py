"""Every key that the manual names is pressed where the manual says, and runs what it says."""

import re
from pathlib import Path

import pytest

from stillpoint_desktop.ui.commands import Commands
from tests.journeys.furnishing import FURNISH
from tests.journeys.gathering import gather, screen, write_in
from tests.ui.made import marcher, soldier

ROOT = Path(__file__).parents[2]
A_KEY = re.compile(r"(?:(?:Ctrl|Alt|Shift)\+)+(?:[A-Z\d]\w*|[-+=])|\bF\d+\b")
A_RANGE = re.compile(r"Alt\+(\d) to Alt\+(\d)")


def numbered(first, kind, scores):
    return {f"Alt+{n}": f"{score} {kind}" for n, score in enumerate(scores.split(), first)}


# Each key, and a part of its command's title.
ANYWHERE = {
    "Ctrl+K": "Find a command",
    "F1": "Search the rules",
    "Ctrl+F": "Find a character",
    "Ctrl+L": "Search the log",
    "Ctrl+D": "Type a roll",
    "F6": "Go to the waiting question",
    "Ctrl+E": "Export PDF",
    "Ctrl+P": "Print",
    "Ctrl+S": "New checkpoint",
    "Ctrl+2": "Show Gear",
    "Ctrl+1": "Show Play",
    "Ctrl++": "Larger text",
    "Ctrl+-": "Smaller text",
    "Ctrl+=": "Larger text",
    "Shift+F9": "Fold the library",
    "F9": "Library",
    "F10": "Side panel",
    "Ctrl+Z": "Undo",
}
CREATION = {"Alt+Right": "Next step", "Alt+Left": "Previous step"}
STILLPOINT = {
    **numbered(1, "check", "VIGOR FINESSE WITS WILL"),
    **numbered(5, "save", "VIGOR FINESSE WITS WILL"),
    "Ctrl+Shift+A": "Attack with the first weapon",
    "Ctrl+Shift+K": "Pluck",
    "Ctrl+Shift+N": "New scene",
    "Ctrl+T": "Hurt",
    "Ctrl+Shift+T": "Chill",
    "Ctrl+Shift+G": "Heal",
    "Ctrl+J": "Out of Tick",
    "Ctrl+Shift+J": "Quicken the next roll",
    "Ctrl+G": "Drink",
    "Ctrl+Shift+W": "Pass a watch",
    "Ctrl+R": "Rest",
}
PILLARS = {
    **numbered(1, "check", "STR DEX INT WIS CON CHR"),
    "Ctrl+Shift+K": "Check",
    "Ctrl+Shift+A": "Attack with the first weapon",
    "Ctrl+Shift+Y": "Parry with the first weapon",
    "Ctrl+Shift+J": "Cast",
    "Ctrl+T": "Take a hit",
    "Ctrl+Shift+X": "Death save",
    "Ctrl+R": "Rest",
}
TABLE = {
    "Ctrl+Shift+F": "Add foes",
    "Ctrl+R": "Rest",
    "Ctrl+Shift+N": "New scene",
    "Ctrl+Shift+W": "Pass a watch",
    "Ctrl+Enter": "Start the fight, or next turn",
    "Ctrl+Shift+A": "Attack",
    "Ctrl+J": "Out of Tick",
    "F7": "Go to the party",
    "F8": "Player screen",
}
OF_A_PAGE = {
    "playing-stillpoint.md": STILLPOINT,
    "playing-pillars.md": PILLARS,
    "running-the-table.md": TABLE | {"F11": ""},
    "start.md": CREATION | {"Alt+Up": "", "Alt+Down": ""},
}


def keys_in(page):
    text = page.read_text(encoding="utf-8")
    spans = (range(int(first), int(last) + 1) for first, last in A_RANGE.findall(text))
    return {*A_KEY.findall(text), *(f"Alt+{n}" for span in spans for n in span)}


def test_these_are_the_keys_of_the_manual():
    named = set()
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        keys, own = keys_in(page), set(OF_A_PAGE.get(page.name, ()))
        assert keys - set(ANYWHERE) == own, page.name
        named |= keys
    assert named >= set(ANYWHERE)


@pytest.fixture
def press_all(user, monkeypatch):
    ran, run = [], Commands._run
    monkeypatch.setattr(Commands, "_run", lambda *both: (ran.append(both[1].title), run(*both)))

    def press(wanted):
        for keys, title in wanted.items():
            ran.clear()
            user.press(keys)
            assert [title.lower() in each.lower() for each in ran] == [True], (keys, ran)
            user.close_all()

    return press


def test_the_keys_that_work_anywhere(user, press_all):
    user.click("STILLPOINT: Build one")
    press_all(CREATION)
    user.add(marcher())
    press_all(ANYWHERE)


def test_the_keys_of_a_stillpoint_sheet(user, press_all):
    user.add(marcher())
    press_all(STILLPOINT)


def test_the_keys_of_a_pillars_sheet(user, press_all):
    user.add(FURNISH["pillars"](soldier(), "Ember"))
    press_all(PILLARS)


def test_the_keys_of_the_table(user, press_all):
    gather(user, "STILLPOINT", marcher())
    write_in(user, "Add foes", {"Name": "Ogre"})
    press_all(TABLE)
    screen().activateWindow()
    user.settle()
    for keys, is_full in (("F11", True), ("Esc", False)):
        user.press(keys)
        assert screen().isFullScreen() == is_full


def test_the_keys_that_reorder_gear(user):
    user.add(marcher())
    first, second, *rest = user.document.items
    user.press("Ctrl+2")
    user.click_cell("Inventory", 0, "Slots")
    for keys, order in (("Alt+Down", (second, first)), ("Alt+Up", (first, second))):
        user.press(keys)
        assert user.document.items == (*order, *rest)
