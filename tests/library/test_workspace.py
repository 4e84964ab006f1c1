import time

import pytest

from stillpoint_desktop.games.documents import HouseRules
from stillpoint_desktop.library import housekeeping, log
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.events import Event
from tests.library.making import character, logged, on_disk


def roll(text):
    return [Event(kind="roll", text=text)]


def test_a_change_is_saved_without_being_asked(home):
    workspace = Workspace(home)
    workspace.apply("Add", [character()])
    deadline = time.monotonic() + 10
    while not on_disk(home) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert on_disk(home) == [("Wren", "")]
    workspace.close()


def test_a_change_touches_no_file_until_the_save(workspace, home):
    workspace.apply("Add", [character()], roll("Hit"))
    workspace.undo()
    assert not home.exists()


def test_the_last_200_steps_undo_and_redo(workspace):
    wren = character()
    for step in range(206):
        workspace.apply("Note", [wren.but(notes=str(step))])
    assert sum(1 for _ in iter(workspace.undo, None)) == 200
    assert workspace.document(wren.id).notes == "5"
    assert sum(1 for _ in iter(workspace.redo, None)) == 200
    assert workspace.document(wren.id).notes == "205"


def test_typing_in_one_field_is_one_step(workspace):
    wren = character()
    workspace.apply("Add", [wren])
    for notes in ("a", "ab", "abc"):
        workspace.apply("Type", [wren.but(notes=notes)], typing_in="notes")
    workspace.apply("Type", [wren.but(notes="abc", name="W")], typing_in="name")
    workspace.undo()
    assert workspace.document(wren.id) == wren.but(notes="abc")
    workspace.undo()
    assert workspace.document(wren.id) == wren


def test_consequences_are_part_of_the_step(workspace):
    wren, marta = character(), character("Marta")
    workspace.apply("Add", [wren, marta])
    workspace.consequences.append(lambda _, events: [marta.but(notes=e.text) for e in events])
    workspace.apply("Roll", [wren.but(notes="rolled")], roll("Hit"))
    assert workspace.document(marta.id).notes == "Hit"
    workspace.undo()
    assert (workspace.document(wren.id), workspace.document(marta.id)) == (wren, marta)


def test_what_is_amended_on_load_is_saved(workspace, opened, home):
    wren = character()
    workspace.apply("Add", [wren])
    workspace.close()
    again = opened()
    again.on_load.append(lambda document: document.but(notes="amended"))
    again.document(wren.id)
    again.close()
    assert on_disk(home) == [("Wren", "amended")]
    assert not again.steps.done


def test_the_trash_restores_after_a_restart(workspace, opened, home):
    wren = character()
    workspace.apply("Add", [wren])
    housekeeping.trash(workspace, wren.id)
    workspace.close()
    again = opened()
    assert not again.listings
    assert housekeeping.restore(again, *housekeeping.in_trash(again)) == wren
    assert housekeeping.in_trash(again) == []
    assert on_disk(home) == [("Wren", "")]


def test_the_trash_never_overwrites_what_it_holds(opened, home):
    wren = character()
    for notes in ("first", "second"):
        workspace = opened()
        housekeeping.import_copy(workspace, wren.but(notes=notes))
        workspace.saver.flush()
        housekeeping.trash(workspace, wren.id)
        workspace.close()
    assert on_disk(home, "trash") == [("Wren", "first"), ("Wren", "second")]
    workspace = opened()
    for listing in housekeeping.in_trash(workspace):
        housekeeping.restore(workspace, listing)
    workspace.close()
    assert on_disk(home) == [("Wren", "first"), ("Wren", "second")]
    assert on_disk(home, "trash") == []


def test_odd_names_are_only_names(workspace, opened, home):
    names = [
        "../x",
        "CON",
        "a/b",
        "x" * 300,
        "Wren",
        "wren",
        "",
        "..",
        "李" * 300,
        "a\0b",
        "nul.txt",
    ]
    workspace.apply("Add", [character(name) for name in names])
    workspace.close()
    again = opened()
    assert sorted(again.document(key).name for key in again.listings) == sorted(names)
    files = list(home.parent.rglob("*.spchar"))
    assert {path.parent for path in files} == {home / "characters"}
    assert len({path.name.casefold() for path in files}) == len(names)


def test_ids_that_start_alike_get_files_of_their_own(workspace, home):
    workspace.apply("Add", [character(id="0" * 31 + end, notes=end) for end in "12"])
    workspace.close()
    assert on_disk(home) == [("Wren", "1"), ("Wren", "2")]


def test_a_copy_of_house_rules_is_a_rule_set_of_its_own(workspace):
    rules = HouseRules(game="pillars", name="Friday")
    workspace.apply("Add", [rules])
    copy = housekeeping.duplicate(workspace, rules.id)
    assert (copy.rule_set.id, copy.rule_set.name) == (copy.id, "Friday (copy)")


@pytest.mark.parametrize("content", [b"", b"[[1]]", b"\xff"])
def test_a_ruined_index_is_rebuilt(workspace, opened, home, content):
    workspace.apply("Add", [character()])
    workspace.close()
    (home / "local/home/index.json").write_bytes(content)
    assert [listing.title for listing in opened().listings.values()] == ["Wren"]


def test_the_log_outlasts_a_restart_and_a_cut_off_line(workspace, opened, home):
    workspace.apply("Roll", events=roll("Sword: hit"))
    workspace.apply("Roll", events=roll("Łuk: miss"))
    workspace.undo()
    workspace.close()
    with next((home / "log").iterdir()).open("ab") as file:
        file.write(b'\n{"step":"ab')
    again = opened()
    again.apply("Roll", events=roll("Axe: hit"))
    again.close()
    found = opened()
    assert [(r.events[0].text, found.log.is_undone(r.step)) for r in logged(found)] == [
        ("Sword: hit", False),
        ("Łuk: miss", True),
        ("Axe: hit", False),
    ]
    assert [r.events[0].text for r in found.log.newest("HIT")] == ["Axe: hit", "Sword: hit"]
    assert [r.events[0].text for r in found.log.newest("miss łuk")] == ["Łuk: miss"]


def test_only_the_recent_log_is_in_memory_and_all_of_it_on_disk(opened, home, monkeypatch):
    monkeypatch.setattr(log, "KEPT_RECORDS", 3)
    workspace = opened()
    for step in range(9):
        workspace.apply("Roll", events=roll(str(step)))
    workspace.close()
    for each in (workspace, opened()):
        assert [record.events[0].text for record in logged(each)] == ["6", "7", "8"]
    assert sum(path.read_text().count('"roll"') for path in (home / "log").iterdir()) == 9
