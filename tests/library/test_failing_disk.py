import os
import shutil
import subprocess
import sys

import pytest

from devtools.environment import ROOT
from stillpoint_desktop.library import housekeeping, recovery
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.rules.events import Event
from tests.library.making import FailingDisk, character, logged, on_disk

BEFORE = [("Marta", ""), ("Wren", "lantern")]
AFTER = [("Marta", "lantern"), ("Wren", "")]


@pytest.fixture
def disk(monkeypatch):
    failing = FailingDisk(monkeypatch)
    yield failing
    failing.mend()


def hand_over(workspace):
    wren, marta = character(notes="lantern"), character("Marta")
    workspace.apply("Add", [wren, marta])
    workspace.saver.flush()
    workspace.apply("Hand over", [wren.but(notes=""), marta.but(notes="lantern")])
    return wren, marta


@pytest.mark.parametrize("is_lasting", [False, True])
def test_a_failure_at_any_point_leaves_a_step_whole(opened, disk, tmp_path, is_lasting):
    outcomes = []
    for point in range(1, 24):
        library, after_crash = tmp_path / f"{point}", tmp_path / f"{point}-crashed"
        workspace = opened(library)
        hand_over(workspace)
        disk.fail(point.__le__ if is_lasting else point.__eq__)
        is_saved = workspace.saver.flush()
        disk.mend()
        if not is_lasting:
            assert on_disk(library) in (BEFORE, AFTER)
        shutil.copytree(library, after_crash)
        opened(after_crash)
        assert on_disk(after_crash) in ([AFTER] if is_saved else [BEFORE, AFTER])
        outcomes.append(is_saved)
        assert workspace.saver.flush()
        assert on_disk(library) == AFTER
    assert not outcomes[0]
    assert outcomes[-1], "the points must reach the end of the save"


def test_a_failure_while_trashing_loses_nothing(opened, disk, tmp_path):
    for point in range(1, 18):
        library = tmp_path / f"{point}"
        workspace, wren = opened(library), character()
        workspace.apply("Add", [wren])
        workspace.saver.flush()
        housekeeping.trash(workspace, wren.id)
        disk.fail(point.__le__)
        workspace.saver.flush()
        disk.mend()
        opened(library)
        assert on_disk(library) + on_disk(library, "trash") == [("Wren", "")]


def test_finishing_a_step_keeps_what_changed_since_the_crash(opened, disk, tmp_path):
    for point in range(1, 24):
        library = tmp_path / f"{point}"
        workspace = opened(library)
        _, marta = hand_over(workspace)
        disk.fail(point.__le__)
        workspace.saver.flush()
        disk.mend()
        if on_disk(library) not in (BEFORE, AFTER):
            break
    write_document(workspace.path_of(marta.id), marta.but(notes="synced"))
    opened(library)
    assert on_disk(library) == [("Marta", "lantern"), ("Marta", "synced"), ("Wren", "")]


def test_trouble_is_told_once_and_work_is_kept_until_it_ends(opened, disk, home, tmp_path):
    heard = []
    workspace, wren = opened(on_trouble=heard.append), character()
    workspace.apply("Add", [wren], [Event(kind="roll", text="Hit")])
    disk.fail()
    assert not workspace.saver.flush()
    assert not workspace.saver.flush()
    assert heard == [f"Cannot write {workspace.path_of(wren.id)}: No space left on device."]
    disk.mend()
    rescued, log_file = recovery.save_elsewhere(workspace, tmp_path / "stick")
    assert on_disk(tmp_path, "stick") == [("Wren", "")]
    assert workspace.saver.flush()
    assert heard[1:] == [""]
    assert workspace.path_of(wren.id).read_bytes() == rescued.read_bytes()
    assert log_file.read_bytes() == next((home / "log").iterdir()).read_bytes()
    assert len(logged(opened())) == 1


def test_one_file_that_cannot_be_saved_holds_up_no_other(workspace, home):
    wren = character()
    workspace.apply("Add", [wren])
    workspace.path_of(wren.id).mkdir(parents=True)
    workspace.apply("Add", [character("Marta")])
    assert not workspace.saver.flush()
    workspace.path_of(wren.id).rmdir()
    assert on_disk(home) == [("Marta", "")]


def test_only_old_temporary_files_of_ours_are_swept(workspace, home):
    (home / "characters").mkdir(parents=True)
    old, young, foreign = (home / "characters" / f".{x}.tmp" for x in ("a" * 32, "b" * 32, "sync"))
    for path in (old, young, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    workspace.store.sweep()
    assert set((home / "characters").iterdir()) == {young, foreign}


def test_killed_processes_leave_whole_files_and_whole_steps():
    command = [sys.executable, "-m", "devtools.kills", "3"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "Kills: 3\n" in done.stdout, done.stderr
    assert "or half steps: 0\n" in done.stdout
