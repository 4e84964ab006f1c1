from datetime import UTC, datetime, timedelta

import pytest

from stillpoint_desktop.library import backup, clock, recovery
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.rules.events import Event
from tests.library.making import character, set_clock


def roll(workspace, text):
    workspace.apply("Roll", events=[Event(kind="roll", text=text)])
    workspace.saver.flush()


def evening(workspace):
    found = workspace.log.latest_evening(lambda _: True, lambda events: [e.text for e in events])
    return [text for _, texts in found for text in texts]


def test_versions_kept_with_a_fast_clock_thin_out_no_others(workspace, monkeypatch):
    history, start = workspace.store.history, datetime.now(UTC)
    for number in range(22):
        history.keep("a", "w.spchar", bytes(number), at=start - timedelta(minutes=4 * number))
    sound = history.versions("a")
    assert len(sound) == 22
    for minutes in (0, 6):
        set_clock(monkeypatch, days=730, minutes=minutes)
        history.keep("a", "w.spchar", bytes(100 + minutes))
    set_clock(monkeypatch)
    assert history.versions("a")[:22] == sound
    assert len(history.versions("a")) == 24


def test_a_version_from_the_future_neither_stops_new_ones_nor_passes_for_the_last(
    workspace, monkeypatch
):
    wren = character(notes="fast")
    workspace.apply("Add", [wren])
    set_clock(monkeypatch, days=730)
    recovery.keep_version(workspace, wren.id)
    set_clock(monkeypatch)
    for notes in ("second", "last"):
        workspace.apply("Note", [wren.but(notes=notes)])
        workspace.saver.flush()
    assert recovery.last_good(workspace, wren.id)[1].notes == "last"
    newest, *_, misdated = recovery.versions_of(workspace, wren.id)
    assert newest.at <= datetime.now(UTC) < misdated.at
    assert read_document(misdated.path).notes == "fast"


@pytest.mark.parametrize("days_off", [1, 730, -1, -9_000])
@pytest.mark.parametrize("after", [[], ["d"], ["d", "e"]])
def test_one_misdated_roll_stays_in_its_evening(workspace, opened, monkeypatch, days_off, after):
    set_clock(monkeypatch, days=-7)
    roll(workspace, "last week")
    set_clock(monkeypatch)
    roll(workspace, "a")
    roll(workspace, "b")
    set_clock(monkeypatch, days=days_off)
    roll(workspace, "c")
    if days_off > 0:
        assert evening(workspace) == ["c"], "nothing shows yet that the clock is wrong"
    set_clock(monkeypatch)
    for text in after:
        roll(workspace, text)
    assert evening(workspace) == evening(opened()) == ["a", "b", "c", *after]
    if after:
        set_clock(monkeypatch, days=3)
        later = opened()
        assert evening(later) == ["a", "b", "c", *after]
        roll(later, "next")
        assert evening(later) == evening(opened()) == ["next"]


@pytest.mark.parametrize("misdated", [["c"], ["c", "d"]])
def test_a_misdated_last_roll_stays_in_its_evening_once_its_date_has_come(
    workspace, opened, monkeypatch, misdated
):
    roll(workspace, "a")
    roll(workspace, "b")
    set_clock(monkeypatch, days=30)
    for text in misdated:
        roll(workspace, text)
    for day in (2, 3, 4, 31):
        set_clock(monkeypatch, days=day)
        later = opened()
        assert evening(later) == ["a", "b", *misdated]
        later.close()
    lines = "".join(path.read_text() for path in (workspace.library / "log").iterdir())
    assert lines.count('"clock"') == len(misdated)


def test_a_start_with_a_slow_clock_moves_no_evening(workspace, opened, monkeypatch):
    for days, text in ((-7, "last week"), (0, "a"), (0, "b")):
        set_clock(monkeypatch, days=days)
        roll(workspace, text)
    for days in (-2, 0):
        set_clock(monkeypatch, days=days)
        later = opened()
        told = evening(later)
        later.close()
    assert told == ["a", "b"]


def test_an_undo_counts_whatever_the_clock_said(workspace, opened, monkeypatch):
    roll(workspace, "a")
    set_clock(monkeypatch, days=1)
    workspace.undo()
    workspace.saver.flush()
    set_clock(monkeypatch)
    workspace.redo()
    workspace.saver.flush()
    assert evening(opened()) == ["a"]


def test_a_computer_that_is_an_hour_fast_plays_tonight(opened, tmp_path, monkeypatch):
    (shared := tmp_path / "synced").mkdir()
    desk, laptop = (opened(shared, home=tmp_path / name) for name in ("desk", "laptop"))
    set_clock(monkeypatch, days=-7)
    roll(desk, "last week")
    set_clock(monkeypatch, hours=1)
    roll(laptop, "a")
    set_clock(monkeypatch)
    assert evening(desk) == ["a"]


def test_sound_times_are_left_as_they_are():
    series = [[10.0, 20.0, 19.0, 5_000.0], [15.0, 15.0]]
    assert list(clock.corrected(series)) == series


def test_a_backup_is_made_with_a_clock_that_has_lost_the_year(workspace, tmp_path, monkeypatch):
    workspace.apply("Add", [character()])
    monkeypatch.setattr(clock, "now", lambda: datetime(1975, 1, 1, tzinfo=UTC))
    backup.back_up(workspace, tmp_path / "backup.zip")
    assert backup.restore_backup(tmp_path / "new", tmp_path / "backup.zip").added == 1
