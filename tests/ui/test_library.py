from base64 import b64encode
from io import BytesIO

from PIL import Image

from stillpoint_desktop.library.files import read_document
from tests.ui.made import marcher, soldier


def titles(user):
    return [listing.title for listing in user.window.library.listings]


def test_the_first_start_offers_both_games_and_opens_no_dialog(user):
    for game in ("STILLPOINT", "Pillars"):
        for way in ("Build one", "Roll one for me", "Type mine in"):
            assert user.find(f"{game}: {way}").isEnabled()
    assert user.front() is user.window


def test_one_click_rolls_a_character_that_is_still_open_after_a_restart(user):
    user.click("Pillars: Roll one for me")
    rolled = user.document
    user.restart()
    assert (user.document, rolled.kind) == (rolled, "character")


def test_search_forgives_case_and_accents_and_knows_the_calling(user):
    user.add(marcher("Łucja Émery"), soldier("Bo"))
    user.type("Search the library", "lucja emery", enter=False)
    assert titles(user) == ["Łucja Émery"]
    user.type("Search the library", "MARCHER", enter=False)
    assert titles(user) == ["Łucja Émery"]
    user.type("Search the library", "pillars")
    assert user.document.name == "Bo"


def test_the_library_and_the_members_dialog_sort_and_search_alike(user):
    in_order = ["Émile", "Scout 2", "Scout 10", "Zoë"]
    user.add(*map(marcher, reversed(in_order)))
    assert titles(user) == in_order
    user.command("New STILLPOINT party")
    user.click("Add characters")
    offered = user.find("Characters").source
    assert [each.title for each in offered.records] == in_order
    user.type("Search the characters", "emile", enter=False)
    assert [each.title for each in offered.records] == ["Émile"]
    user.press("Esc")


def test_rename_duplicate_delete_and_restore(user):
    user.add(marcher())
    user.command("Rename…")
    user.type("New name", "Ash")
    user.command("Duplicate")
    assert titles(user) == ["Ash", "Ash (copy)"]
    user.command("Move to the trash")
    user.restart()
    assert titles(user) == ["Ash"]
    user.command("Trash…")
    user.click("Restore")
    assert titles(user) == ["Ash", "Ash (copy)"]


def test_undo_goes_to_the_character_it_changes_and_says_what_it_undid(user):
    wren, marta = marcher(), soldier()
    user.add(wren, marta)
    user.type("Name", "Someone else")
    user.window.pages.open(marta.id)
    user.command("Undo")
    assert (user.document, user.toast) == (wren, "Undid: Rename")
    user.command("Redo")
    assert user.document.name == "Someone else"


def test_an_exported_copy_never_replaces_newer_work_when_opened(user, tmp_path):
    user.add(marcher())
    user.answer_file_dialog(tmp_path / "copy")
    user.command("Export a copy…")
    user.click("Include the Quickening")
    user.click("Export…")
    assert read_document(tmp_path / "copy.spchar").but(moments=()) == user.document
    user.type("Name", "Wren the Elder")
    user.answer_file_dialog(tmp_path / "copy.spchar")
    user.command("Open…")
    assert (titles(user), "more recent" in user.toast) == (["Wren the Elder"], True)
    user.click("Compare")
    user.click("Add as a copy")
    assert titles(user) == ["Wren Ashfall (copy)", "Wren the Elder"]


def test_the_palette_runs_the_same_commands_as_the_menus(user):
    user.add(marcher())
    user.press("Ctrl+K")
    user.type("Type a command", "dupl")
    assert titles(user) == ["Wren Ashfall", "Wren Ashfall (copy)"]


def test_the_first_window_fills_a_small_screen_and_later_keeps_its_size(user):
    assert user.window.isMaximized()
    user.window.showNormal()
    user.window.resize(1100, 640)
    user.command("Library")
    user.restart()
    assert user.window.size().toTuple() == (1100, 640)
    assert not user.window.library.isVisible()


def portrait_in(paint):
    Image.new("RGB", (60, 80), paint).save(data := BytesIO(), "PNG")
    return b64encode(data.getvalue()).decode()


def test_the_library_folds_to_a_rail_of_portraits(user, qtbot):
    def paint_in_row(row):
        rail = user.window.library.list
        return rail.grab().toImage().pixelColor(rail.visualRect(rail.model().index(row)).center())

    user.add(soldier("Bo"), marcher("Ann", portrait=portrait_in("red")))
    wide = user.page.width()
    user.click("Fold the library")
    assert user.page.width() >= wide + 128
    user.restart()
    assert titles(user) == ["Ann", "Bo"]
    qtbot.waitUntil(lambda: paint_in_row(0) == "#ff0000")
    user.click_cell(user.window.library.list, 0)
    assert user.document.name == "Ann"
    user.workspace.apply("Edit", [user.document.but(portrait=portrait_in("blue"))])
    assert paint_in_row(0) == "#0000ff"
    user.press("Ctrl+F")
    user.keys("bo")
    assert (titles(user), user.page.width()) == (["Bo"], wide)


def test_tags_and_the_archive_outlast_a_restart(user):
    user.add(marcher("Ann"), soldier("Bo"))
    user.type("Search the library", "Bo")
    user.command("Tags…")
    user.type("Tags", "Retired, north")
    user.command("Archive")
    user.type("Search the library", "Ann")
    user.restart()
    assert titles(user) == ["Ann"]
    user.pick("Show in the library", "Tag: north")
    assert titles(user) == ["Bo"]
    user.click_cell(user.window.library.list, 1)
    user.command("Take out of the archive")
    user.pick("Show in the library", "Everything")
    assert titles(user) == ["Ann", "Bo"]


def test_a_character_is_listed_under_the_emblem_of_their_calling_after_a_restart(user):
    user.add(marcher("Ada"))
    user.restart()
    assert user.window.library.list.source.lines(0).emblem == "marcher"
