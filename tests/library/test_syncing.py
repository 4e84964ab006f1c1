import os
import shutil

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli.main import main
from stillpoint_desktop.library import backup, folder, housekeeping
from stillpoint_desktop.library.files import write_document
from stillpoint_desktop.rules.events import Event
from tests.library.making import character, logged, on_disk


def notes_by_id(workspace):
    return {key: workspace.document(key).notes for key in workspace.listings}


def test_an_outside_change_shows_and_drops_only_its_own_steps(workspace, wren):
    workspace.apply("Add Marta", [character("Marta")])
    write_document(workspace.path_of(wren.id), wren.but(notes="theirs"))
    workspace.refresh()
    assert workspace.document(wren.id).notes == "theirs"
    assert [step.label for step in workspace.steps.done] == ["Add Marta"]


def test_a_file_that_is_only_touched_keeps_its_steps(workspace, wren, home):
    os.utime(workspace.path_of(wren.id), (1, 1))
    workspace.refresh()
    assert len(workspace.steps.done) == 1
    os.utime(workspace.path_of(wren.id), (2, 2))
    workspace.apply("Note", [wren.but(notes="ours")])
    workspace.saver.flush()
    assert on_disk(home) == [("Wren", "ours")]


def test_when_both_sides_change_both_are_kept_and_told_of(workspace, wren):
    told, path = [], workspace.path_of(wren.id)
    workspace.on_duplicate.append(told.append)
    workspace.apply("Note", [wren.but(notes="ours")])
    write_document(path, wren.but(notes="theirs"))
    workspace.refresh()
    workspace.saver.flush()
    workspace.refresh()
    (second,) = told
    assert notes_by_id(workspace) == {wren.id: "ours", second.id: "theirs"}


def test_a_change_that_keeps_size_and_date_is_not_overwritten(workspace, wren, home):
    path = workspace.path_of(wren.id)
    status = path.stat()
    write_document(path, wren.but(name="Bren"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    workspace.apply("Note", [wren.but(notes="ours")])
    workspace.saver.flush()
    assert on_disk(home) == [("Bren", ""), ("Wren", "ours")]


def test_two_files_with_one_id_show_alike_in_whatever_order_they_come(opened, home):
    wren, workspace = character(), opened()
    for name, notes in (("a.spchar", "copy"), (f"wren-{wren.id[:12]}.spchar", "original")):
        write_document(home / "characters" / name, wren.but(notes=notes))
        workspace.refresh()
        seen = notes_by_id(workspace)
    assert seen[wren.id] == "original"
    assert sorted(seen.values()) == ["copy", "original"]
    workspace.close()
    assert notes_by_id(opened()) == seen
    shutil.rmtree(home / "local")
    again = opened()
    assert notes_by_id(again) == seen
    (second,) = seen.keys() - {wren.id}
    again.apply("Note", [again.document(second).but(notes="edited")])
    again.close()
    assert notes_by_id(opened()) == {wren.id: "original", second: "edited"}


def test_files_that_are_renamed_or_removed_outside_are_followed(workspace, wren, home):
    path = workspace.path_of(wren.id).rename(home / "characters" / "Mine.SPCHAR")
    workspace.refresh()
    assert workspace.path_of(wren.id) == path
    path.unlink()
    workspace.refresh()
    assert not workspace.listings


def test_two_computers_share_no_file_but_the_documents(opened, tmp_path):
    shared = tmp_path / "synced"
    shared.mkdir()
    computers = [opened(shared, home=tmp_path / name) for name in ("desk", "laptop")]
    for step in range(4):
        computers[step % 2].apply("Roll", [character()], [Event(kind="roll", text=str(step))])
    for each in computers:
        each.close()
    assert {path.name for path in shared.iterdir()} == {"characters", "log"}
    assert len(list((shared / "log").iterdir())) == 2
    again = opened(shared, home=tmp_path / "desk")
    assert [record.events[0].text for record in logged(again)] == ["0", "1", "2", "3"]
    assert len(again.listings) == 4


def test_the_command_line_uses_the_chosen_folder(workspace, wren, home, tmp_path, monkeypatch):
    synced = tmp_path / "synced"
    backup.move_library(workspace, synced, with_contents=True)
    assert folder.library_folder() == home, "the environment overrides the choice"
    monkeypatch.delenv("STILLPOINT_HOME")
    monkeypatch.setattr(folder, "user_data_path", lambda *_, **__: home)
    assert main(["new", "pillars", "--name", "Marta"]) == 0
    assert on_disk(synced) == [("Marta", ""), ("Wren", "")]
    assert on_disk(home) == [("Wren", "")]
    shutil.rmtree(synced)
    with pytest.raises(UserError, match="cannot be found"):
        folder.library_folder()


def test_an_unplugged_library_is_neither_emptied_nor_made_anew(opened, home, tmp_path):
    stick, wren = tmp_path / "stick", character()
    stick.mkdir()
    workspace = opened(stick, home=home)
    workspace.apply("Add", [wren, character("Marta")])
    workspace.saver.flush()
    away = stick.rename(tmp_path / "away")
    workspace.apply("Note", [wren.but(notes="kept")], [Event(kind="roll", text="Hit")])
    workspace.refresh()
    assert not workspace.saver.flush()
    assert len(workspace.listings) == 2
    assert not stick.exists()
    away.rename(stick)
    assert workspace.saver.flush()
    assert on_disk(stick) == [("Marta", ""), ("Wren", "kept")]


@pytest.fixture
def second(workspace, wren):
    write_document(workspace.store.folder / "wren (conflict).spchar", wren.but(notes="second"))
    workspace.refresh()
    (key,) = workspace.listings.keys() - {wren.id}
    return key


def test_the_copy_that_is_left_is_the_character(workspace, wren, second, home, opened):
    workspace.apply("Note", [workspace.document(second).but(notes="second, edited")])
    workspace.saver.flush()
    workspace.refresh()
    housekeeping.trash(workspace, wren.id)
    workspace.saver.flush()
    assert notes_by_id(workspace) == notes_by_id(opened()) == {wren.id: "second, edited"}
    assert on_disk(home, "trash") == [("Wren", "")]
    workspace.undo()
    workspace.saver.flush()
    assert notes_by_id(workspace) == notes_by_id(opened())
    assert notes_by_id(workspace) == {wren.id: "", second: "second, edited"}
    assert workspace.listings[second].duplicate_of == wren.id


def test_an_index_that_lists_only_a_second_copy_gives_it_its_id(workspace, wren, second, opened):
    workspace.apply("Delete", trashed=[wren.id])
    workspace.close()
    assert notes_by_id(opened()) == {wren.id: "second"}
