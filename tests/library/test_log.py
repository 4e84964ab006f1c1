import json
from datetime import UTC, datetime, timedelta

import pytest

from stillpoint_desktop.library import log
from stillpoint_desktop.rules.events import Event


def roll(workspace, text):
    workspace.apply("Roll", events=[Event(kind="roll", text=text)])


def texts(workspace):
    return [record.events[0].text for record in workspace.log.standing()][::-1]


def line(text, at):
    return json.dumps({"step": text, "at": at, "events": [{"kind": "roll", "text": text}]})


def test_another_computers_rolls_and_undos_come_in_without_a_restart(opened, tmp_path):
    (shared := tmp_path / "synced").mkdir()
    desk, laptop = (opened(shared, home=tmp_path / name) for name in ("desk", "laptop"))
    roll(desk, "a")
    assert texts(desk) == ["a"]
    for text in "bc":
        roll(laptop, text)
    laptop.saver.flush()
    roll(desk, "d")
    desk.refresh()
    assert texts(desk) == ["a", "b", "c", "d"]
    laptop.undo()
    laptop.saver.flush()
    desk.refresh()
    assert texts(desk) == ["a", "b", "d"]


def test_a_process_does_not_read_its_own_rolls_again(workspace):
    assert texts(workspace) == []
    for text in "ab":
        roll(workspace, text)
        workspace.saver.flush()
        assert workspace.log.survey() is None


def test_a_roll_made_during_a_survey_is_kept(workspace, opened):
    assert texts(workspace) == []
    roll(other := opened(), "theirs")
    other.saver.flush()
    survey = workspace.log.survey()
    roll(workspace, "ours")
    workspace.absorb_log(survey)
    assert "ours" in texts(workspace)
    workspace.refresh()
    assert texts(workspace) == ["theirs", "ours"]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_lines_of_any_time_zone_or_none_are_read_in_this_one(workspace, home, encoding, newline):
    times = [datetime.now(UTC) - timedelta(minutes=ago) for ago in (3, 2, 1)]
    lines = [
        line("none", times[0].astimezone().replace(tzinfo=None).isoformat()),
        line("Łuk", f"{times[1] + timedelta(hours=9):%Y-%m-%dT%H:%M:%S.%f}+09:00"),
        line("no time", "teatime"),
        line("utc", f"{times[2]:%Y-%m-%dT%H:%M:%S.%f}Z"),
    ]
    (home / "log").mkdir(parents=True)
    (home / "log" / "2026-01-01-a.jsonl").write_text("\n".join(lines), encoding, newline=newline)
    found = workspace.log.latest_evening(lambda _: True, list)
    assert [(events[0].text, record.at.isoformat()) for record, events in found] == [
        (text, at.astimezone().isoformat())
        for text, at in zip(("none", "Łuk", "utc"), times, strict=True)
    ]


def test_a_full_file_from_the_future_hides_no_recent_day(workspace, home, opened, monkeypatch):
    monkeypatch.setattr(log, "KEPT_RECORDS", 3)
    roll(workspace, "tonight")
    workspace.saver.flush()
    old = (line(str(day), f"2020-01-0{day}T20:00:00Z") for day in range(1, 6))
    (home / "log" / "2999-01-01-a.jsonl").write_text("\n".join(old))
    assert texts(opened()) == ["4", "5", "tonight"]
