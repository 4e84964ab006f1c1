"""Files that another program has open, and a drive that goes away."""

import errno
import sys
from pathlib import Path
from threading import Timer

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library import backup, disk, folder, housekeeping, recovery
from stillpoint_desktop.library.files import write_atomically, write_document
from stillpoint_desktop.library.filing import Filed, Filing
from stillpoint_desktop.library.index import DAMAGED
from stillpoint_desktop.rules.events import Event
from tests.library.making import HeldFiles, character, logged, on_disk

HIT = [Event(kind="roll", text="Hit")]


@pytest.fixture
def held(monkeypatch):
    return HeldFiles(monkeypatch)


def test_a_changed_file_that_is_held_is_read_once_it_is_free(workspace, wren, held):
    path = workspace.path_of(wren.id)
    write_document(path, wren.but(notes="newer"))
    held.hold(path)
    workspace.refresh()
    assert workspace.listings[wren.id].kind == "character"
    held.free()
    workspace.refresh()
    assert workspace.document(wren.id).notes == "newer"


def test_tags_that_were_held_are_read_once_free_and_outlast_the_next_change(home, held):
    Filing(home).tag("wren", ["north"])
    filing = Filing(home)
    held.hold(home / "filing" / "filing.json")
    assert (filing.refresh(), filing.refresh()) == (True, False)
    held.free()
    filing.archive(["wren"], is_archived=True)
    assert filing.of("wren") == Filed(("north",), is_archived=True, edition=2)


def test_a_new_file_that_is_held_shows_its_cause_and_then_itself(workspace, home, held):
    path, marta = home / "characters" / "marta.spchar", character("Marta")
    write_document(path, marta)
    held.hold(path)
    workspace.refresh()
    (listing,) = workspace.listings.values()
    assert "another program has it open" in listing.summary
    assert workspace.store.survey() == []
    held.free()
    workspace.refresh()
    assert workspace.document(marta.id) == marta
    assert len(workspace.listings) == 1


def test_a_file_that_was_held_when_it_was_opened_is_announced_when_free(opened, wren, held):
    again, heard = opened(), []
    again.listeners.append(heard.append)
    held.hold(again.path_of(wren.id))
    with pytest.raises(disk.Unavailable):
        again.document(wren.id)
    held.free()
    again.refresh()
    assert heard == [{wren.id}]


@pytest.mark.parametrize(("is_held", "cause"), [(True, "has it open"), (False, "sound again")])
def test_restoring_never_trashes_a_file_that_may_be_sound(
    workspace, wren, home, held, is_held, cause
):
    path = workspace.path_of(wren.id)
    path.write_bytes(b'{"format": 1, "ga')
    workspace.refresh()
    assert workspace.listings[wren.id].kind == DAMAGED
    write_document(path, wren.but(notes="newer"))
    if is_held:
        held.hold(path)
    with pytest.raises(UserError, match=cause):
        recovery.recover(workspace, wren.id, wren)
    held.free()
    assert (on_disk(home), on_disk(home, "trash")) == ([("Wren", "newer")], [])


def test_saving_trashing_exporting_and_backing_up_outwait_a_reader(
    workspace, wren, home, tmp_path, held, monkeypatch
):
    monkeypatch.setattr(disk, "PATIENCE_SECONDS", 30)
    monkeypatch.setattr(disk, "_RETRY_SECONDS", 0)
    held.refuse_each_call_once()
    workspace.apply("Note", [wren.but(notes="saved")], HIT)
    assert backup.back_up(workspace, tmp_path / "backup.zip") == 1
    assert not workspace.saver.trouble
    housekeeping.trash(workspace, wren.id)
    assert workspace.saver.flush()
    write_atomically(tmp_path / "sheet.pdf", b"new")
    held.free()
    assert (on_disk(home), on_disk(home, "trash")) == ([], [("Wren", "saved")])
    assert (tmp_path / "sheet.pdf").read_bytes() == b"new"


def test_an_export_over_a_file_that_stays_open_names_the_cause(tmp_path, held):
    (path := tmp_path / "sheet.pdf").write_bytes(b"old")
    held.hold(path)
    with pytest.raises(UserError, match=r"sheet\.pdf: another program has it open"):
        write_atomically(path, b"new")
    held.free()
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses an open file")
def test_a_real_reader_is_outwaited_or_named(tmp_path):
    (path := tmp_path / "sheet.pdf").write_bytes(b"old")
    with path.open("rb") as reader:
        with pytest.raises(UserError, match="another program has it open"):
            write_atomically(path, b"new")
        Timer(0.1, reader.close).start()
        write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_full_disk_is_not_waited_for():
    tries = []

    def write():
        tries.append(1)
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        disk.patiently(write)
    assert len(tries) == 1


def test_a_log_file_that_was_held_is_read_once_it_is_free(workspace, opened, home, held):
    workspace.apply("Roll", events=HIT)
    workspace.saver.flush()
    held.hold(*(home / "log").iterdir())
    again = opened()
    assert logged(again) == []
    held.free()
    again.refresh()
    assert len(logged(again)) == 1


def unplug(drive: Path):
    """It leaves the empty folder that it was mounted on. Returns what plugs it in again."""
    away = drive.rename(drive.with_name("away"))
    drive.mkdir()

    def plug_in():
        drive.rmdir()  # this fails if anything was written there
        away.rename(drive)

    return plug_in


@pytest.mark.parametrize("holds_the_home", [False, True])
def test_nothing_is_saved_where_a_drive_was_and_nothing_reverts(
    opened, home, tmp_path, holds_the_home
):
    (drive := tmp_path / "drive").mkdir()
    workspace, wren = opened(drive, home=drive if holds_the_home else home), character()
    workspace.apply("Add", [wren, character("Marta")], HIT)
    workspace.saver.flush()
    assert len(logged(workspace)) == 1
    plug_in = unplug(drive)
    workspace.refresh()
    workspace.apply("Note", [wren.but(notes="kept")], HIT)
    assert not workspace.saver.flush()
    assert "Is its drive connected?" in workspace.saver.trouble
    with pytest.raises(UserError, match="drive connected"):
        backup.back_up(workspace, tmp_path / "backup.zip")
    with pytest.raises(UserError, match="drive connected"):
        recovery.keep_version(workspace, wren.id, "Checkpoint")
    assert (len(workspace.listings), len(logged(workspace))) == (2, 2)
    plug_in()
    workspace.refresh()
    assert workspace.saver.flush()
    assert on_disk(drive) == [("Marta", ""), ("Wren", "kept")]
    assert len(logged(opened(drive))) == 2


def test_a_drive_is_missed_at_the_start_too_until_its_folder_is_chosen_again(
    workspace, wren, opened, home, tmp_path
):
    drive = tmp_path / "drive"
    backup.move_library(workspace, drive, with_contents=True)
    unplug(drive)
    with pytest.raises(UserError, match="drive connected"):
        folder.check_reachable(drive, home)
    again = opened(drive, home=home)
    again.apply("Roll", events=HIT)
    assert not again.saver.flush()
    assert not list(drive.iterdir())
    backup.move_library(again, drive, with_contents=False)
    assert again.saver.flush()
