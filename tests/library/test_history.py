import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from stillpoint_desktop.games import drafting
from stillpoint_desktop.games.documents import Draft, HouseRules
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library import clock, history, housekeeping, recovery
from stillpoint_desktop.library.differences import Difference, differences
from stillpoint_desktop.library.files import read_document, write_document
from stillpoint_desktop.library.index import DAMAGED
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.making import character, on_disk

SECRET = {"name": "The drowned bell", "text": "You rang it."}


def save(workspace, document, *all_notes):
    for notes in all_notes:
        workspace.apply("Note", [document.but(notes=notes)])
        workspace.saver.flush()


def kept(workspace, document):
    return [read_document(v.path).notes for v in recovery.versions_of(workspace, document.id)]


def test_a_burst_of_edits_makes_one_version_and_a_pause_another(workspace, monkeypatch):
    wren = character()
    save(workspace, wren, "1", "2", "3")
    assert kept(workspace, wren) == ["1"]
    monkeypatch.setattr(clock, "now", lambda: datetime.now(UTC) + timedelta(minutes=6))
    save(workspace, wren, "4")
    assert kept(workspace, wren) == ["3", "1"]


def test_what_another_computer_overwrote_is_a_version(workspace):
    wren = character()
    save(workspace, wren, "1", "ours")
    write_document(workspace.path_of(wren.id), wren.but(notes="theirs"))
    workspace.refresh()
    workspace.document(wren.id)
    assert kept(workspace, wren) == ["ours", "1"]


def test_versions_thin_with_age_and_checkpoints_stay():
    today = datetime(2026, 6, 17, 23, 59, tzinfo=UTC)
    every = [history.Version(today - timedelta(minutes=20 * n), Path()) for n in range(72 * 500)]
    checkpoint = history.Version(today - timedelta(days=400, minutes=1), Path(), "Level 1")
    left = {*every, checkpoint} - set(history.surplus([*every, checkpoint], today))

    def on(start, end):
        return sum(start <= f"{version.at:%Y-%m-%d %H}" < end for version in left)

    assert checkpoint in left
    assert on("2026-06-17 22", "2026-06-18") == 6
    assert on("2026-06-16", "2026-06-17") == 24
    assert on("2026-06-01", "2026-06-11") == 10
    assert on("2026-02-02", "2026-03-02") == 4
    assert on("2025-03-01", "2025-05-01") == 2


def test_old_versions_leave_the_disk(workspace):
    wren, long_ago = character(), datetime(2020, 1, 1, tzinfo=UTC)
    for day in (0, 1, 2, 500, 1_000):
        at = long_ago + timedelta(days=day)
        workspace.store.history.keep(wren.id, "w.spchar", bytes(day), at=at)
    left = recovery.versions_of(workspace, wren.id)
    assert [(version.at - long_ago).days for version in left] == [1_000, 500, 2]


def test_restoring_undoes_and_keeps_what_it_replaced(workspace):
    wren = character()
    save(workspace, wren, "then")
    recovery.keep_version(workspace, wren.id, "../Before <b>the</b> fight")
    save(workspace, wren, "between", "now")
    (checkpoint,) = (v for v in recovery.versions_of(workspace, wren.id) if v.name)
    assert checkpoint.name == "../Before <b>the</b> fight"
    recovery.restore_version(workspace, wren.id, checkpoint)
    assert workspace.document(wren.id).notes == "then"
    assert kept(workspace, wren)[0] == "now"
    workspace.undo()
    assert workspace.document(wren.id).notes == "now"
    copy = recovery.open_as_copy(workspace, checkpoint)
    assert (copy.notes, len(workspace.listings)) == ("then", 2)


def test_differences_are_in_the_games_terms():
    wren = character(coin=5)
    assert differences(wren, wren) == []
    found = differences(wren, wren.but(hush=wren.hush + 1, name="Wrenna"))
    assert Difference("General", "Name", "Wren", "Wrenna") in found
    assert Difference("Numbers", "Hush", str(wren.hush), str(wren.hush + 1)) in found
    marta = character("Marta", "pillars")
    found = differences(marta.but(age=20), marta.but(age=21))
    assert Difference("Background", "Age", "20", "21") in found


def test_long_notes_show_where_they_part():
    wren = character(notes="x" * 5_000 + " the end")
    (found,) = differences(wren, wren.but(notes="x" * 5_000 + " another end"))
    assert (found.then, found.now) == (f"…{'x' * 29} the end", f"…{'x' * 29} another end")


def test_a_quickening_is_marked_secret_in_characters_and_drafts():
    wren = character()
    found = differences(wren, wren.but(quickening=SECRET))
    assert [each.is_secret for each in found] == [True, True]
    draft = Draft(game="stillpoint")
    rolled = drafting.roll_the_rest(game_named("stillpoint"), draft, Random(2))
    found = differences(draft, rolled.draft)
    secret = rolled.character.quickening
    assert [each.is_secret for each in found if secret.name in str(each)] == [True]
    assert any(each.section == "Steps" and each.now == "Done" for each in found)


def test_rule_sets_differ_entry_by_entry():
    rules = HouseRules(game="stillpoint")
    changed = rules.but(rule_set=RuleSet(changes={"callings": {"marcher": {"hit_die": "d10"}}}))
    assert differences(rules, changed) == [Difference("Callings", "Marcher › Hit die", "d8", "d10")]
    (waiting,) = differences(rules, rules.but(pending=changed.rule_set))
    assert (waiting.section, waiting.now) == ("Not applied yet", "d10")


def test_a_changed_row_is_one_difference_and_so_are_the_extras():
    rules = HouseRules(game="stillpoint")
    changes = {"modifiers": {"rows": {"from_3": {"modifier": -4}}}}
    assert differences(rules, rules.but(rule_set=RuleSet(extras=False, changes=changes))) == [
        Difference("General", "Extras", "On", "Off"),
        Difference("Modifiers", "3", "Modifier: −3", "Modifier: −4"),
    ]


def test_a_removal_that_waits_to_be_applied_is_a_difference():
    rules = HouseRules(game="stillpoint")
    pending = RuleSet(changes={"difficulties": {"easy": {"removed": True}}})
    waiting = Difference("Not applied yet", "Difficulties › Easy", "", "Removed")
    assert waiting in differences(rules, rules.but(pending=pending))


@pytest.mark.parametrize(("lost", "expected"), [("", "last"), ("local", "first")])
def test_a_damaged_file_is_offered_its_last_good_version(workspace, opened, home, lost, expected):
    wren = character()
    save(workspace, wren, "first", "last")
    save(workspace, character("Marta"), "fine")
    path = workspace.path_of(wren.id)
    workspace.close()
    path.write_bytes(b'{"format": 1, "ga')
    if lost:
        shutil.rmtree(home / lost)
    again = opened()
    (damaged,) = (listing for listing in again.listings.values() if listing.kind == DAMAGED)
    _, good = recovery.last_good(again, damaged.id)
    assert path.read_bytes() == b'{"format": 1, "ga'
    assert recovery.recover(again, damaged.id, good).id == wren.id
    (trashed,) = housekeeping.in_trash(again)
    assert on_disk(home) == [("Marta", "fine"), ("Wren", expected)]
    back = housekeeping.restore_damaged(again, trashed)
    assert again.path_of(back).read_bytes() == b'{"format": 1, "ga'
    assert again.document(wren.id).notes == expected
