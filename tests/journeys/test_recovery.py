import sys
import threading

import pytest

from stillpoint_desktop.library import housekeeping, saver
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.library.folder import chosen_library
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.features.documents import QUIT
from stillpoint_desktop.ui.recovery import watcher
from stillpoint_desktop.ui.recovery.crash_report import reporting_crashes
from stillpoint_desktop.ui.sheet.page import SheetPage
from tests.library.making import HeldFiles, character, on_disk, visitor


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(watcher, "PAUSE_MS", 20)
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.05)


@pytest.fixture
def wren(user):
    made = character(notes="Owes the ferryman", quickening={"name": "The drowned bell"})
    user.add(made)
    user.workspace.saver.flush()
    return made


def titles(user):
    return [listing.title for listing in user.window.library.listings]


def block_the_folder(user):
    """A file in the folder's place stops even the administrator."""
    folder = user.home / "characters"
    user.session.watcher.close()
    folder.rename(user.home / "away")
    folder.touch()


def test_a_checkpoint_is_compared_restored_and_copied(user, wren):
    user.command("New checkpoint…")
    user.type("Checkpoint name", "Before <b>the</b> fight")
    user.workspace.apply(
        "Edit", [wren.but(notes="Paid up", quickening={"name": "A stopped heart"})]
    )
    user.restart()

    def browse():
        user.command("Earlier versions…")
        versions = user.find("Versions")
        names = [version.name for version in versions.source.records]
        user.click_cell(versions, names.index("Before <b>the</b> fight"))

    browse()
    assert user.sees("Owes the ferryman")
    assert user.sees("Paid up")
    assert user.sees("A secret differs")
    assert not user.sees("drowned bell")
    user.click("Show Quickening")
    assert user.sees("drowned bell")
    user.click("Restore this version")
    assert user.document == wren
    user.command("Undo")
    assert user.document.notes == "Paid up"
    browse()
    user.click("Open as a copy")
    assert titles(user) == ["Wren", "Wren (Before <b>the</b> fight)"]
    assert user.document.notes == "Owes the ferryman"


def test_a_damaged_file_is_flagged_and_recovered_while_others_open(user, wren):
    path = user.workspace.path_of(wren.id)
    user.quit()
    path.write_bytes(b"")
    write_document(user.home / "characters" / "marta.spchar", marta := character("Marta"))
    user.start()
    assert user.sees("the file is empty")
    user.window.pages.open(marta.id)
    assert user.document == marta
    user.window.pages.open(wren.id)
    assert path.read_bytes() == b""
    user.click("Restore this version")
    assert user.document == wren
    assert [each.kind for each in housekeeping.in_trash(user.workspace)] == ["damaged"]
    user.command("Trash…")
    user.click("Restore")
    user.click("Move to the trash")
    assert titles(user) == ["Marta", "Wren"]


def test_a_failing_disk_shows_a_notice_until_a_retry_works(user, wren, qtbot):
    block_the_folder(user)
    user.workspace.apply("Edit", [wren.but(notes="Paid up")])
    qtbot.waitUntil(lambda: user.sees("Not saved yet"))
    user.command(QUIT)
    user.click("Keep working")
    assert user.window.isVisible()
    (user.home / "characters").unlink()
    qtbot.waitUntil(lambda: not user.sees("Not saved yet"))
    assert on_disk(user.home) == [("Wren", "Paid up")]


def test_unsaved_work_is_saved_elsewhere_before_quitting(user, wren, tmp_path):
    block_the_folder(user)
    (tmp_path / "stick").mkdir()
    user.workspace.apply("Edit", [wren.but(notes="Paid up")])
    user.command(QUIT)
    assert user.sees("The latest changes to Wren")
    user.answer_file_dialog(tmp_path / "stick")
    user.click("Save elsewhere and quit…")
    assert not user.window.isVisible()
    assert on_disk(tmp_path, "stick") == [("Wren", "Paid up")]


def test_outside_changes_appear_and_a_conflict_keeps_both(user, wren, qtbot):
    path = user.workspace.path_of(wren.id)
    write_document(path, wren.but(notes="From the laptop"))
    qtbot.waitUntil(lambda: user.document.notes == "From the laptop")
    write_document(path, wren.but(notes="Theirs"))
    user.workspace.apply("Edit", [wren.but(notes="Ours")])
    qtbot.waitUntil(lambda: "two versions of Wren" in user.toast)
    assert user.document.notes == "Ours"
    user.click("Compare")
    user.click("Update mine")
    assert (titles(user), user.document.notes) == (["Wren"], "Ours\n\nTheirs")


def test_a_backup_restores_through_the_menus(user, wren, qtbot, tmp_path):
    user.answer_file_dialog(tmp_path / "backup.zip")
    user.command("Back up the library…")
    qtbot.waitUntil(lambda: user.toast == "Backed up 1 document to backup.zip")
    user.workspace.path_of(wren.id).unlink()
    qtbot.waitUntil(lambda: not titles(user))
    user.answer_file_dialog(tmp_path / "backup.zip")
    user.command("Restore a backup…")
    qtbot.waitUntil(lambda: titles(user) == ["Wren"] and user.toast == "Restored 1 document.")


def test_the_library_moves_and_the_settings_stay(user, wren, qtbot, tmp_path, monkeypatch):
    monkeypatch.delenv("STILLPOINT_HOME")
    (synced := tmp_path / "synced").mkdir()
    user.command("Library folder…")
    user.answer_file_dialog(synced)
    user.click("Choose a folder…")
    qtbot.waitUntil(lambda: not user.window.isVisible())
    user.restart()
    qtbot.waitUntil(lambda: user.document == wren)
    assert user.workspace.library == chosen_library(user.home) == synced
    assert [path.name for path in synced.iterdir()] == ["characters"]


@pytest.mark.parametrize("on_a_thread", [False, True])
def test_an_unexpected_error_is_logged_told_and_costs_nothing(user, wren, on_a_thread):
    def fail():
        raise KeyError("the cause")

    def run():
        user.workspace.apply("Edit", [wren.but(notes="Just typed")])
        if on_a_thread:
            (thread := threading.Thread(target=fail)).start()
            thread.join()
        else:
            fail()

    user.window.commands.add(Command("Fail", run))
    hook = sys.excepthook
    with reporting_crashes(user.window):
        user.command("Fail")
    assert sys.excepthook is hook
    assert "Your work is saved" in user.toast
    assert "KeyError: 'the cause'" in (user.home / "errors.log").read_text("utf-8")
    assert on_disk(user.home) == [("Wren", "Just typed")]


def test_a_page_that_fails_does_not_stop_the_next_start(user, wren, monkeypatch):
    user.quit()
    monkeypatch.setattr(SheetPage, "show_document", lambda *_: 1 // 0)
    user.start()
    assert "could not be shown" in user.toast
    assert titles(user) == ["Wren"]


def test_a_file_removed_outside_is_told_of_and_comes_back_after_a_restart(user, wren):
    user.workspace.apply("Edit", [wren.but(notes="Paid up")])
    user.workspace.saver.flush()
    user.workspace.path_of(wren.id).unlink()
    user.qtbot.waitUntil(lambda: "Wren was removed outside" in user.toast)
    user.restart()
    user.command("Trash…")
    user.press("Return")
    user.workspace.saver.flush()
    assert (user.document.id, on_disk(user.home)) == (wren.id, [("Wren", "Paid up")])
    user.command("Trash…")
    assert user.find("Trash").source.records == []


def test_a_renamed_file_is_not_taken_for_a_removed_one(user, wren):
    path, gone = user.workspace.path_of(wren.id), []
    user.workspace.on_gone.append(gone.append)
    path.rename(path.with_stem("mine"))
    user.workspace.refresh()
    user.command("Trash…")
    assert (gone, user.find("Trash").source.records) == ([], [])


def test_a_held_file_is_offered_no_restore_and_opens_by_itself(user, wren, monkeypatch):
    path, held = user.workspace.path_of(wren.id), HeldFiles(monkeypatch)
    user.quit()
    held.hold(path)
    user.start()
    assert user.sees("another program has it open")
    assert not user.find_all("Restore this version")
    held.free()
    user.qtbot.waitUntil(lambda: user.document == wren)


def test_a_commands_change_and_roll_show_without_waiting_for_the_next_look(user, wren, monkeypatch):
    monkeypatch.setattr(watcher, "PAUSE_MS", 600_000)
    lines = user.window.side.reveal("Dice").log
    with user.qtbot.waitSignal(user.session.watcher.caught_up):
        user.session.look_for_outside_changes()
    with visitor(user.home, 1) as process:
        assert process.wait() == 0
    user.qtbot.waitUntil(lambda: user.document.coin == wren.coin + 1 and bool(lines.records))
    assert [each.lead.text for each in user.results] == [f"Coin {wren.coin + 1}"]
