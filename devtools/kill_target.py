"""A process that changes a library without pause, until it is killed.

Each step hands a token from one character to the other, numbers both, and now and then moves a
third to the trash or back. It prints each step's number and time.
"""

import sys
import time
from itertools import count
from pathlib import Path

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.workspace import Workspace

GIVER, TAKER, THIRD = "a" * 32, "b" * 32, "c" * 32
TOKEN = "has the lantern"
_PADDING = "\nA long evening of notes." * 2_000


def _character(workspace: Workspace, key: str) -> Character:
    character = workspace.document(key)
    assert isinstance(character, Character)
    return character


def step_of(workspace: Workspace, key: str) -> tuple[int, bool]:
    """The step that a character has reached, and whether it holds the token."""
    character = _character(workspace, key)
    return int(character.notes.split()[0]), TOKEN in character.notes


def notes_at(step: int, key: str) -> str:
    return f"{step} {TOKEN * (key == (GIVER, TAKER)[step % 2])}{_PADDING}"


def change_for_ever(library: Path, *, is_hurried: bool) -> None:
    """When hurried it saves after each step, so that most kills land inside a save."""
    workspace = Workspace(library)
    workspace.refresh()
    for step in count(step_of(workspace, GIVER)[0] + 1):
        pair = [_character(workspace, key).but(notes=notes_at(step, key)) for key in (GIVER, TAKER)]
        workspace.apply("Hand over", pair)
        print(step, time.time(), flush=True)
        if step % 4 == 0 and THIRD in workspace.listings:
            housekeeping.trash(workspace, THIRD)
        elif step % 4 == 0 and is_hurried:
            housekeeping.restore(workspace, housekeeping.in_trash(workspace)[0])
        if is_hurried:
            workspace.saver.flush()
        else:
            time.sleep(0.01)


if __name__ == "__main__":
    change_for_ever(Path(sys.argv[1]), is_hurried=sys.argv[2] == "hurried")
