"""A program that plays a fight of each game from plain requests, in the library that it is given.

It prints each fight's headlines as a line of JSON, and then the Qt modules that were imported.
"""

import json
import sys
from pathlib import Path

from stillpoint_desktop.app.invariants import keep_invariants
from stillpoint_desktop.app.runner import ActionRunner
from stillpoint_desktop.app.unattended import GivenDice
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.library.workspace import Workspace
from tests.games.pillars import playing
from tests.games.playing import party_of
from tests.games.stillpoint.making import wren

WOLF = {"name": "Wolf", "fatigue": 12, "body": 10, "stops": 1, "attacks": {"a": {"name": "Bite"}}}
STILLPOINT = [
    ("", "add-foes", {"foe": "Lurcher", "count": 2}, []),
    ("", "start-fight", {}, [6, 4, 1]),
    ("Wren", "attack", {}, [12, 3]),
    ("", "next-turn", {}, []),
    ("Lurcher 2", "attack", {}, [7, 4]),
    ("", "next-turn", {}, [2, 5]),
    ("Lurcher 2", "attack", {}, [8]),
    ("", "next-turn", {}, []),
    ("Wren", "attack", {}, [20]),
    ("Wren", "out-of-tick", {}, []),
    ("Wren", "attack", {}, [1, 2, 2]),
    ("", "end-fight", {}, []),
]
PILLARS = [
    ("", "add-foes", {"stat-block": WOLF}, []),
    ("", "start-fight", {}, []),
    ("Marta", "attack", {"parry": "yes"}, [3, 3, 2, 1, 2, 4]),
    ("", "next-turn", {}, []),
    ("Wolf", "attack", {"parry": "yes"}, [3, 3, 3, 6, 6, 1, 5]),
    ("", "next-turn", {}, []),
    ("Marta", "attack", {}, [1, 1, 2, 6, 5]),
    ("", "end-fight", {}, []),
]


def play(workspace, character, steps):
    party, headlines = party_of(character, workspace=workspace), []
    runner = ActionRunner(workspace, GivenDice([face for *_, faces in steps for face in faces]))
    runner.on_outcome.append(lambda outcome: headlines.append(outcome.headline))
    for name, action, arguments, _ in steps:
        runner.perform(Request((party[name] if name else party).who, action, arguments))
    return headlines


if __name__ == "__main__":
    library = Workspace(Path(sys.argv[1]))
    keep_invariants(library, print, print)
    print(json.dumps(play(library, wren(), STILLPOINT)))
    print(json.dumps(play(library, playing.hero(gear=[playing.SWORD]), PILLARS)))
    library.close()
    print(json.dumps([name for name in sys.modules if name.startswith(("PySide6", "shiboken"))]))
