"""A walk through every screen of one game. Each stop yields its name while it is in front."""

from functools import partial
from threading import Event

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from stillpoint_desktop.games.documents import SavedRoll
from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.features.documents import QUIT
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.jobs import Job, ProgressDialog
from stillpoint_desktop.ui.party.player_screen import PlayerScreen
from tests.exchange.markdown.generated import HESTER
from tests.exchange.pdf.reading import exported
from tests.exchange.readback.editing import by_widget
from tests.journeys.furnishing import FURNISH
from tests.journeys.gathering import from_menu, screen, write_in
from tests.ui.house_rules.driving import open_topic
from tests.ui.pillars.mages import fire_mage, open_spells

WISHES = {
    "stillpoint": [
        Wishes("", (9, 12, 16, 14), {"calling": calling, "level": 5})
        for calling in ("horologist", "warden")
    ],
    "pillars": [Wishes("", (14, 13, 15, 14, 11, 10), {"years": years}) for years in (12, 2)],
}
LEGS = ("creation", "sheet", "party", "house rules", "files")


def tour(user, game_id, text, leg):
    """`text` goes wherever a user can write. Each leg starts from an empty library."""
    title = look_of(game_id).title
    refuse_files = QTimer(user.window, interval=5)
    refuse_files.timeout.connect(_close_file_dialog)
    refuse_files.start()
    if leg == "creation":
        yield "start page"
        yield from _what_opens(user, "about", partial(user.command, "About Stillpoint"))
        yield from _creation(user, title)
        if game_id == "pillars":
            open_spells(user, fire_mage(8))
            user.click("Ball")
            yield "the spell tree"
        return
    characters = [_character(user, game_id, wishes, text) for wishes in WISHES[game_id]]
    if leg == "party":
        yield from _party(user, title, characters, text)
        return
    user.add(*characters)
    if leg == "house rules":
        yield from _house_rules(user, title, text)
        return
    if leg == "files":
        yield from _files(user, *characters, text)
        return
    yield from _sheet(user, text)
    yield from _side_panels(user, text)
    yield from _dialogs(user, lambda command: command.menu != "Table")


def in_front(user):
    """The window that a stop is about."""
    active = QApplication.activeWindow()
    return active if isinstance(active, PlayerScreen) else user.front()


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
            yield from _panes(user, f"{way}, {step}")


def _panes(user, name):
    """With large text, the two halves of a page take turns."""
    for switch in user.find_all("Part of the page"):
        first = switch.buttons[switch.choice()]
        for other in (each for each in switch.buttons.values() if each is not first):
            user.click(other)
            yield f"{name}, {other.text()}"
        user.click(first)


def _tabs(user, name):
    bar = user.page.tab_bar
    for position in reversed(range(bar.count())):
        if not bar.isTabVisible(position):
            user.click("Add magic")
        user.click_tab(bar, position)
        yield f"{name}, {bar.tabText(position)}"
        yield from _panes(user, f"{name}, {bar.tabText(position)}")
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
    for mark in user.find_all("Stand-ins in *")[:1]:
        yield from _what_opens(user, "stand-ins", partial(user.click, mark))
    user.command("Use my own dice")
    for command in list(user.page.commands()):
        if command.menu.startswith("Play") and command.shortcut and "…" not in command.title:
            yield from _what_opens(user, command.title, partial(user.command, command.title))
    user.command("Use my own dice")


def _side_panels(user, text):
    user.command("Type a roll")
    user.click(" ".join(text.split()), within=user.window.side)
    yield "a roll in the tray"
    user.command("Browse the rules")
    yield "rules, contents"
    user.type("Search the rules", "armour", enter=False)
    yield "rules, results"
    user.type("Search the rules", "armour")
    yield "rules, an entry"
    if user.document.game == "pillars":
        user.type("Search the rules", "demon die")
    else:
        user.window.request_rule("quickenings")
        user.settle()
    user.click("Roll d*", user.window.side)
    yield "rules, a roll on a table"


def _dialogs(user, is_wanted):
    user.window.commands.renew()
    for command, _ in user.window.commands.entries():
        if command.title.endswith("…") and command.is_enabled() and is_wanted(command):
            yield from _what_opens(user, command.title, partial(user.command, command.title))


def _files(user, mine, other, text):
    user.session.tell(f"A message about {text}", "Show")
    yield "a message"
    user.session.complain(f"A long message about {text}. " * 12)
    yield "a long message"
    user.click("Dismiss")
    yield from _long_job(user)
    user.click("Fold the library")
    yield "the library as a rail"
    user.click("Unfold the library")
    yield from _reviews(user, mine, other)
    user.command("New checkpoint…")
    user.type("Checkpoint name", text)
    user.workspace.apply("Edit", [other.but(id=mine.id)])
    yield from _what_opens(user, "versions", partial(user.command, "Earlier versions…"))
    yield from _damaged(user, mine)
    yield from _what_opens(user, "a full trash", partial(user.command, "Trash…"))
    yield from _unsaved(user, other)


def _long_job(user):
    finish = Event()
    job = Job(user.session.background, lambda report: (report(1, 3), finish.wait()))
    ProgressDialog(user.window, "Backing up…", job).open()
    try:
        yield "a long job"
    finally:
        finish.set()
    user.qtbot.waitUntil(lambda: user.front() is user.window)


def _reviews(user, mine, other):
    def open_file(name, data=None):
        if data:
            (user.home.parent / name).write_bytes(data)
        user.window.open_path(user.home.parent / name)
        user.qtbot.waitUntil(lambda: user.front() is not user.window)

    changed = other.but(id=mine.id, notes=f"{other.notes} again")
    write_document(user.home.parent / "returned.spchar", changed)
    yield from _what_opens(user, "review", partial(open_file, "returned.spchar"))
    pdf = by_widget(exported(mine, other.but(id="a" * 32)), {"c1.name": "Renamed in pencil"})
    yield from _what_opens(user, "review of a PDF", partial(open_file, "party.pdf", pdf))
    if mine.game == "pillars":
        yield from _what_opens(user, "Markdown", partial(open_file, "web.md", HESTER.encode()))
    user.workspace.saver.flush()
    copy = user.workspace.path_of(mine.id).with_stem("conflicted copy")
    write_document(copy, changed)
    user.workspace.refresh()
    yield from _what_opens(user, "second copies", partial(user.command, "Compare second copies…"))
    copy.unlink()
    user.workspace.refresh()


def _damaged(user, mine):
    user.workspace.saver.flush()
    known = user.workspace.path_of(mine.id)
    for path in (known, known.with_stem("stray")):
        path.write_bytes(b'{"name": ')
        user.workspace.refresh()
        (listing,) = (x for x in user.workspace.listings.values() if x.file == path.name)
        user.window.pages.open(listing.id)
        yield f"damaged file, {'with' if path is known else 'without'} a good version"
        user.click("Move to the trash")


def _unsaved(user, character):
    folder = user.workspace.store.folder
    user.window.pages.open(character.id)
    user.workspace.saver.flush()
    user.session.watcher.close()
    folder.rename(user.home / "away")
    folder.touch()
    user.workspace.apply("Edit", [character.but(notes="Not saved")])
    user.qtbot.waitUntil(lambda: user.sees("Not saved yet"))
    yield "the library cannot be written"
    yield from _what_opens(user, "quitting with unsaved work", partial(user.command, QUIT))
    folder.unlink()
    (user.home / "away").rename(folder)


def _party(user, title, characters, text):
    user.add(*characters)
    user.command(f"New {title} party")
    user.type("Name of the party", text)
    yield "an empty party"
    user.click("Add characters")
    for row in range(len(characters)):
        user.click_cell("Characters", row)
    yield "adding characters"
    user.click("Add to the party")
    yield "party"
    for button in ("Add a paper player", "Add foes"):
        write_in(user, button, {"Name": text})
    user.click("Start the fight")
    yield from _tabs(user, "party in a fight")
    yield from _dialogs(user, lambda command: command.menu.startswith(("Table", "Play")))
    yield from _group_save(user)
    party = user.document
    user.window.pages.open(characters[0].id)
    yield "a sheet in a fight"
    if party.game == "stillpoint":
        from_menu(user, "Add a condition", "Blinded")
        user.workspace.apply("Edit", [user.document.but(salt=1)])
        user.click("Raise Hush")
        yield "a condition to tick, and an offer"
    user.window.pages.open(party.id)
    yield from _player_screen(user)
    yield from _stat_block(user)
    yield from _preparing(user, title, text)


def _group_save(user):
    user.command("Use my own dice")
    user.click("Group save")
    user.click("CON" if user.document.game == "pillars" else "WILL")
    user.click("Roll the saves")
    yield "a row of dice for each member"
    user.click("Set aside")
    yield "a question that is set aside"
    user.close_all()
    user.command("Use my own dice")


def _player_screen(user):
    user.command("Player screen")
    screen().activateWindow()
    yield "player screen"
    screen().close()
    user.window.activateWindow()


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
    foe = next(row.more for row in user.page.seats.rows.values() if row.card.is_foe)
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
    open_topic(user, "Modifiers")
    QApplication.clipboard().setText(f"3–10\t−1\n11–18\t{text}\n")
    yield from _what_opens(user, "pasting", partial(user.click, "Rows: Paste a table"))
    section = "Conditions" if title == "Pillars" else "Features"
    open_topic(user, section)
    user.click(f"{section}: Add")
    yield "a new entry"
    user.type("Name", text)
    for more in user.find_all("Limit its uses", QPushButton):
        user.click(more)
    user.click("Add an effect")
    yield "an entry with an effect, and changes that wait"
    yield from _what_opens(user, "applying", partial(user.click, "Review and apply…"))


def _what_opens(user, name, act):
    act()
    user.settle()
    yield name
    user.close_all()


def _close_file_dialog():
    if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
        dialog.reject()
