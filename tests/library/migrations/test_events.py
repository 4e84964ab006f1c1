import json

from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.player_view import is_seen
from stillpoint_desktop.library import clock
from stillpoint_desktop.library.workspace import Workspace


def test_old_lines_of_the_log_are_read_and_their_secrets_kept(tmp_path):
    party, now = Party(game="pillars"), clock.now()
    events = [
        {"kind": "parry", "text": "Parry: 9 ≤ 12", "told": "Parried"},
        {"kind": "reference_roll", "text": "Weather: rain"},
        {"kind": "tickwarden", "text": "Tickwarden: does it notice?"},
        {"kind": "special_roll", "text": "Special roll (3): ask the GM"},
        {"kind": "seating", "text": "Enter Wolf", "private": True},
    ]
    line = {"step": "a", "at": now.isoformat(), "events": [e | {"party": party.id} for e in events]}
    (tmp_path / "log").mkdir()
    (tmp_path / "log" / f"{now:%Y-%m-%d}-abcd1234.jsonl").write_text(json.dumps(line))
    workspace = Workspace(tmp_path)
    (record,) = workspace.log.newest()
    workspace.close()
    assert [e.kind for e in record.events] == [
        "attack",
        "table_roll",
        "for_gm",
        "for_gm",
        "membership",
    ]
    seen = [e.players_text or e.text for e in record.events if is_seen(party, e)]
    assert seen == ["Parried", "Weather: rain"]
