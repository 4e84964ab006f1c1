"""Looking up rules beside the sheet."""

from random import Random

from PySide6.QtGui import QTextCursor

from stillpoint_desktop.games.game import Wishes
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.reference.book import book_for
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.reference.markup import Markup


def open_character(user, game_id, **changes):
    rule_set = RuleSet(id="ours", name="Friday", changes=changes) if changes else RuleSet()
    user.add(game_named(game_id).generate(rule_set, Wishes(name="Wren"), Random(1)))
    user.press("F1")
    return user.window.side.panel("Rules")


def text_of(panel):
    return panel.reader.toPlainText()


def is_picked_out(panel, text):
    cursor = panel.reader.document().find(text)
    cell = cursor.currentTable().cellAt(cursor)
    cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
    is_in_view = panel.reader.viewport().rect().contains(panel.reader.cursorRect(cursor))
    return is_in_view and cell.format().background().isOpaque()


def test_searching_reading_and_going_back_by_keyboard(user):
    panel = open_character(user, "stillpoint")
    assert panel.search.hasFocus()
    user.type("Search the rules", "encumbrance")
    assert panel.title.text() == "Slots"
    assert "You have 10 plus your VIGOR modifier" in text_of(panel)
    user.press("Tab")
    user.press("Return")
    assert panel.title.text() == "Slowed"
    assert "WHAT WAS UNCLEAR" in text_of(panel)
    user.press("Backspace")
    assert panel.title.text() == "Slots"
    user.click("Back")
    assert (panel.search.text(), panel.results.isVisible()) == ("encumbrance", True)

    user.type("Search the rules", "initiative", enter=False)
    user.pick("Game", "Pillars")
    assert panel.results.current_record().title == "Turn order"
    user.type("Search the rules", "hp", enter=False)
    user.press("Down")
    user.press("Return")
    assert panel.page is book_for("pillars").search("hp")[1]
    user.click("Contents")
    assert "Prior experience" in text_of(panel)
    assert user.check_models()


def test_a_link_opens_the_row_in_the_open_characters_game(user):
    panel = open_character(user, "pillars")
    user.pick("Game", "STILLPOINT")
    user.window.side.reveal("Dice")
    user.window.request_rule("tracks.army.table.rows.roll_12")
    user.settle()
    assert panel.isVisible()
    assert panel.title.text() == "Army"
    assert is_picked_out(panel, "Promotion")


def test_a_table_is_rolled_on_its_page_and_logged(user):
    panel = open_character(user, "stillpoint")
    user.window.request_rule("quickenings")
    user.settle()
    user.click("Roll d20")
    (event,) = panel.rolls.result.record.events
    row = game_named("stillpoint").rules().quickenings.row_for(event.roll.total)
    assert user.sees(f"Quickening: {row.name}", panel)
    assert is_picked_out(panel, row.name)
    assert event.private
    user.command("Undo")
    assert user.sees("Undone", panel)
    assert not is_picked_out(panel, row.name)


def test_real_dice_are_asked_for_on_the_page(user):
    panel = open_character(user, "pillars")
    user.command("Use my own dice")
    user.type("Search the rules", "demon die")
    user.click("Roll d6")
    for face in "662":
        field = user.window.focusWidget()
        assert user.prompt.isAncestorOf(field)
        user.type(field, face)
    assert user.sees("Demon die: Third tier", panel)
    assert user.sees("3d12+2", panel)
    user.click("Roll d6")
    user.click("Contents")
    assert user.session.runner.waiting is None


def test_the_page_follows_the_characters_rule_set(user):
    panel = open_character(user, "stillpoint", slots={"base": 12})
    user.type("Search the rules", "slots")
    assert "You have 12" in text_of(panel)
    assert "H House." in text_of(panel)
    assert user.sees("Rule set: Friday", panel)
    open_character(user, "stillpoint")
    assert "You have 10" in text_of(panel)


def test_a_page_works_its_rule_for_the_open_character(user):
    panel = open_character(user, "stillpoint")
    user.type("Search the rules", "hit points")
    full = game_named("stillpoint").values(user.document, game_named("stillpoint").rules())["grit"]
    assert "For Wren" in text_of(panel)
    assert f"Grit {full.value}" in text_of(panel)
    user.session.perform(Request(Who(user.document.id), "damage", {"amount": 2, "kind": "hurt"}))
    user.settle()
    assert f"Grit {full.value - 2}" in text_of(panel)
    user.pick("Game", "Pillars")
    user.type("Search the rules", "fatigue")
    assert "For Wren" not in text_of(panel)
    assert not panel.playing.isVisible()


def test_a_pages_button_shows_its_odds_and_plays_the_rule(user):
    panel = open_character(user, "stillpoint")
    user.type("Search the rules", "perception")
    (roll,) = panel.playing.findChildren(RollButton)
    assert roll.target.value == user.document.scores["wits"]
    records = []
    user.session.logged.connect(records.append)
    user.click(roll)
    assert "WITS check" in records[0].events[0].text


def test_house_text_stays_text(user):
    name, text = "<b>Bell</b> & co", '<img src="x"> {grit.flat_gain} [a](b)'
    panel = open_character(user, "stillpoint", callings={"bell": {"name": name, "text": text}})
    user.type("Search the rules", "callings")
    assert name in text_of(panel)
    assert text in text_of(panel)
    user.type("Search the rules", "bell")
    assert panel.title.text() == name
    assert text in text_of(panel)


def test_every_page_can_be_drawn(user):
    for book in (book_for(game, RuleSet(extras=on)) for game in GAME_IDS for on in (True, False)):
        for page in book.pages.values():
            html = Markup(book, page, 240).html()
            assert html.count("<table") >= len([x for x in page.listings if x.lines])


def test_a_broken_rule_set_is_named_and_the_standard_rules_shown(user):
    panel = open_character(user, "stillpoint")
    user.type("Search the rules", "slots")
    broken = RuleSet(id="ours", name="Friday", changes={"slots": {"base": "lots"}})
    panel.follow(user.document.but(rule_set=broken))
    assert user.sees("“Friday” is broken", panel)
    assert "You have 10" in text_of(panel)


def test_a_roll_from_a_page_shows_its_result_and_keeps_the_page(user):
    panel = open_character(user, "stillpoint")
    user.type("Search the rules", "perception")
    user.click(panel.playing.findChild(RollButton))
    result = panel.playing.result
    assert result.isVisible()
    assert "WITS check" in result.accessibleName()
    user.press("Ctrl+Z")
    assert "Undone" in result.accessibleName()
    user.type("Search the rules", "pluck")
    assert not result.isVisible()


def test_the_pluck_page_counts_greed_as_its_button_does(user):
    panel = open_character(user, "stillpoint")
    user.type("Search the rules", "pluck")
    finesse = user.session.runner.context(Who(user.document.id)).me.values["finesse"].value
    assert f"Pluck {finesse}" in text_of(panel)
    user.press("Ctrl+Shift+K")
    assert f"Pluck {finesse - 2}" in text_of(panel)
    assert "Greed (1 earlier Pluck) −2" in text_of(panel)
