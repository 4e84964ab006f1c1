"""A walk through every screen of one game. Each stop yields its name while it is in front."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from stillpoint_desktop.games.documents import SavedRoll
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.games import look_of
from tests.journeys.furnishing import FURNISH
from tests.journeys.gathering import from_menu, gather, write_in

WISHES = {
    "stillpoint": [
        Wishes("", (9, 12, 16, 14), {"calling": calling, "level": 5})
        for calling in ("horologist", "warden")
    ],
    "pillars": [Wishes("", (14, 13, 15, 14, 11, 10), {"years": years}) for years in (12, 2)],
}
LEGS = ("creation", "sheet", "party", "house rules")


def tour(user, game_id, text, leg):
    """`text` goes wherever a user can write. Each leg starts from an empty library."""
    title = look_of(game_id).title
    refuse_files = QTimer(user.window, interval=5)
    refuse_files.timeout.connect(_close_file_dialog)
    refuse_files.start()
    if leg == "creation":
        yield "start page"
        yield from _creation(user, title)
        return
    characters = [_character(user, game_id, wishes, text) for wishes in WISHES[game_id]]
    if leg == "party":
        yield from _party(user, title, characters, text)
        return
    user.add(*characters)
    if leg == "house rules":
        yield from _house_rules(user, title, text)
        return
    yield from _sheet(user, text)
    yield from _side_panels(user, text)
    yield from _dialogs(user, lambda command: command.menu != "Table")
    yield from _review(user, *characters)


def _character(user, game_id, wishes, text):
    made = game_named(game_id).generate(RuleSet(), wishes, user.rng)
    first_score = next(iter(made.scores))
    return FURNISH[game_id](made, text).but(
        name=text,
        notes=text,
        saved_rolls=(SavedRoll(name=text, dice="2d6"),),
        adjustments=(Adjustment(key=first_score, amount=1, reason=text),),
    )


def _creation(user, title):
    for way in ("Build one", "Type mine in"):
        user.command(f"{title}: {way}")
        page = user.page
        for step in page.model.progress.steps:
            page.go_to(step)
            user.settle()
            yield f"{way}, {step}"
            page.model.roll_step(step)
            user.settle()
            yield f"{way}, {step}, answered"


def _tabs(user, name):
    bar = user.page.tab_bar
    for position in reversed(range(bar.count())):
        if not bar.isTabVisible(position):
            user.click("Add magic")
        user.click_tab(bar, position)
        yield f"{name}, {bar.tabText(position)}"
        for switch in user.find_all("Edit *", QPushButton):
            if switch.isCheckable():
                user.click(switch)
                yield f"{name}, {switch.accessibleName()}"
                user.click(switch)
        for button in user.page.findChildren(QPushButton):
            if button.isVisible() and button.isEnabled() and button.text().endswith("…"):
                yield from _what_opens(
                    user, f"{name}, {button.text()}", partial(user.click, button)
                )


def _sheet(user, text):
    yield from _tabs(user, "sheet")
    user.click(next(iter(user.page.model.values.values())).label + ": *")
    user.click("Adjust*")
    yield "explanation"
    user.front().close()
    user.command("Use my own dice")
    for command in list(user.page.commands()):
        if command.menu.startswith("Play") and command.shortcut and "…" not in command.title:
            yield from _what_opens(user, command.title, partial(user.command, command.title))
    user.command("Use my own dice")


def _side_panels(user, text):
    user.click(" ".join(text.split()), within=user.window.side)
    yield "a roll in the tray"
    user.command("Browse the rules")
    yield "rules, contents"
    user.type("Search the rules", "armour", enter=False)
    yield "rules, results"
    user.type("Search the rules", "armour")
    yield "rules, an entry"


def _dialogs(user, is_wanted):
    user.window.commands.renew()
    for command, _ in user.window.commands.entries():
        if command.title.endswith("…") and command.is_enabled() and is_wanted(command):
            yield from _what_opens(user, command.title, partial(user.command, command.title))


def _review(user, mine, other):
    file = user.home.parent / "returned.spchar"
    write_document(file, other.but(id=mine.id, notes=f"{other.notes} again"))
    yield from _what_opens(user, "review", partial(user.window.open_path, file))


def _party(user, title, characters, text):
    gather(user, title, *characters, name=text)
    yield "party"
    for button in ("Add a paper player", "Add foes"):
        write_in(user, button, {"Name": text})
    user.click("Start the fight")
    yield from _tabs(user, "party in a fight")
    yield from _dialogs(user, lambda command: command.menu.startswith(("Table", "Play")))
    yield from _stat_block(user)
    yield from _preparing(user, title, text)


def _preparing(user, title, text):
    party = user.document.id
    user.command(f"New {title} foe or NPC…")
    user.click("Add to the bestiary")
    user.type("Name", text, enter=False)
    user.click("A named individual")
    yield "bestiary"
    user.window.pages.open(party)
    user.command("Show Scenes")
    user.click("Prepare a new scene")
    user.keys(text)
    user.pick("Add a foe", text)
    user.type("Loot to add", text)
    yield "a prepared scene"
    user.click("Start the scene")
    user.click("End the fight")
    user.click("Keep the notes open")
    yield "loot and open notes"


def _stat_block(user):
    foe = user.find_all("More for *", QPushButton)[-1]
    yield from _what_opens(user, "a foe", partial(from_menu, user, foe, "Read the stat block"))
    user.click("Add foes")
    bar = user.find("Parts of the stat block")
    for position in range(bar.count()):
        user.click_tab(bar, position)
        for add in user.find_all("Add to *", QPushButton):
            user.click(add)
        yield f"stat block, {bar.tabText(position)}"
    user.click("Cancel")


def _house_rules(user, title, text):
    user.command(f"New {title} house rules")
    user.type("Name of the rule set", text)
    topics = user.page.topics
    for position in range(topics.model().rowCount()):
        user.click_cell(topics, position)
        yield f"house rules, {topics.currentIndex().data()}"


def _what_opens(user, name, act):
    act()
    user.settle()
    yield name
    while (front := user.front()) is not user.window:
        front.close()
        user.settle()
    user.session.runner.cancel()
    user.settle()


def _close_file_dialog():
    if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
        dialog.reject()
