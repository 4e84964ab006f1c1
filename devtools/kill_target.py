"""A process that changes a library without pause, until it is killed.

Each step hands a token from one character to the other, writes its number into them and into a
document of each other kind, and logs it. Now and then it moves a third character to the trash or
back. It reports each step's number and time.
"""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.kinds import with_name
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.events import Event

GIVER, TAKER, THIRD, PARTY, FOE, RULES, DRAFT = (letter * 32 for letter in "abcdef0")
NUMBERED = (GIVER, TAKER, PARTY, FOE, RULES, DRAFT)
TOKEN = "has the lantern"
_PADDING = "\nA long evening of notes." * 2_000


def step_of(document: Document) -> int:
    return int(document.name)


def at_step(document: Document, step: int) -> Document:
    notes = notes_at(step, document.id)
    if isinstance(document, Character):
        document = document.but(notes=notes)
    elif isinstance(document, BestiaryEntry):
        document = document.with_notes(notes)
    elif isinstance(document, Party):
        stash = document.stash.with_supply("coin", 1)
        document = document.with_scene(document.scenes[0].but(notes=notes)).but(stash=stash)
    return with_name(document, str(step))


def notes_at(step: int, key: str) -> str:
    return f"{step} {TOKEN * (key == (GIVER, TAKER)[step % 2])}{_PADDING}"


def change_for_ever(
    library: Path, report: Callable[[tuple[int, float]], object], is_hurried: bool
) -> None:
    """When hurried it saves after each step, so that most kills land inside a save."""
    workspace = Workspace(library)
    workspace.refresh()
    for step in count(step_of(workspace.document(GIVER)) + 1):
        changed = [at_step(workspace.document(key), step) for key in NUMBERED]
        workspace.apply("Hand over", changed, [Event(kind="gear", text=f"Step {step}")])
        report((step, time.time()))
        if step % 4 == 0 and THIRD in workspace.listings:
            housekeeping.trash(workspace, THIRD)
        elif step % 4 == 0 and is_hurried:
            housekeeping.restore(workspace, housekeeping.in_trash(workspace)[0])
        if is_hurried:
            workspace.saver.flush()
        else:
            time.sleep(0.05)
