import json
import subprocess
import sys

from stillpoint_desktop.library.parties import parties_in
from stillpoint_desktop.library.workspace import Workspace


def test_a_whole_fight_of_each_game_runs_and_is_saved_without_qt(tmp_path, pytestconfig):
    program = [sys.executable, "-m", "tests.app.whole_fights", str(tmp_path / "library")]
    printed = subprocess.check_output(program, cwd=pytestconfig.rootpath, timeout=60)
    stillpoint, pillars, qt_modules = map(json.loads, printed.splitlines())
    assert qt_modules == []
    assert stillpoint == [
        "Added Lurcher 1 and Lurcher 2",
        "Round 1: Wren’s turn",
        "Longsword on Lurcher 1: hit for 4. Lurcher 1 is Down",
        "Round 1: Lurcher 2’s turn",
        "Grasp on Wren: hit for 4",
        "Round 2: Lurcher 2’s turn",
        "Grasp on Wren: miss",
        "Round 2: Wren’s turn",
        "Longsword on Lurcher 2: miss",
        "Acts Out of Tick",
        "Longsword on Lurcher 2: hit for 5, a Perfect Beat. Lurcher 2 is Down",
        "The fight ends after 2 rounds",
    ]
    assert pillars == [
        "Added Wolf",
        "Round 1: Marta’s turn",
        "Longsword on Wolf: parried",
        "Round 1: Wolf’s turn",
        "Bite on Marta: hit for 5",
        "Round 2: Marta’s turn",
        "Longsword on Wolf: critical hit for 21. Wolf falls",
        "The fight ends after 2 rounds",
    ]
    workspace = Workspace(tmp_path / "library")
    parties = {party.game: party for party in parties_in(workspace)}
    (wren,), (marta,) = (
        map(workspace.document, parties[game].member_ids) for game in ("stillpoint", "pillars")
    )
    workspace.close()
    assert (wren.hurt, wren.quick_spent, parties["stillpoint"].stars) == (4, 1, 1)
    assert (marta.fatigue.damage, marta.body.damage) == (5, 0)
