"""Finding the character, party or foe that a command names."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.characters import is_in_library, read_character
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.requests import Outcome, Who
from stillpoint_desktop.games.play.state import AnyState, LoadedCharacters
from stillpoint_desktop.library.files import read_documents, write_documents
from stillpoint_desktop.library.folder import home_folder
from stillpoint_desktop.library.kinds import KINDS

if TYPE_CHECKING:
    from stillpoint_desktop.library.workspace import Workspace

_is_file = os.path.isfile  # Path.is_file raises for a name that is too long for a file


@frozen
class Found:
    """`keep` stores an outcome where they came from."""

    who: Who
    state: AnyState
    keep: Callable[[Outcome], object]


def add_who(parser: Parser) -> None:
    parser.add_argument("who", metavar="WHO", help="a library name, PARTY/NAME or a file")


@contextmanager
def opened(name: str) -> Iterator[Found]:
    """What is kept is saved once the block ends, so print nothing of it before."""
    path, rest = split_off_file(name)
    if path and not is_in_library(path):
        yield _in_file(path, rest)
        return
    # Imported here, as a file needs none of the workspace.
    from stillpoint_desktop.app.finding import find_at_table
    from stillpoint_desktop.library.parties import state_for

    with library() as workspace:
        who = find(workspace, str(path or name))
        state = state_for(workspace, who)
        yield Found(
            find_at_table(state, rest) if rest else who,
            state,
            lambda outcome: workspace.apply(outcome.title, outcome.changes, outcome.events),
        )


@contextmanager
def opened_party(name: str) -> Iterator[AnyState]:
    with opened(name) as found:
        if found.state.is_lone or found.who.id != found.state.party.id:
            raise UserError(f"“{name}” is not a party.")
        yield found.state


@contextmanager
def library() -> Iterator["Workspace"]:
    from stillpoint_desktop.app.invariants import keep_invariants
    from stillpoint_desktop.library.visit import visiting

    with visiting(home_folder()) as workspace:
        keep_invariants(workspace, console.complain, console.complain)
        yield workspace


def find(workspace: "Workspace", name: str) -> Who:
    """By its name, or by its file in the library."""
    from stillpoint_desktop.app.finding import find_in_library

    if not _is_file(name):
        return find_in_library(workspace, name)
    file = Path(name).resolve().name
    for listing in workspace.listings.values():
        if listing.file == file:
            return Who(listing.id)
    raise UserError(f"{file} is not a character or a party.")


def split_off_file(name: str) -> tuple[Path | None, str]:
    """The file that WHO is or starts with, and the name after it."""
    start, _, rest = name.rpartition("/")
    if _is_file(name):
        return Path(name), ""
    if _is_file(start):
        return Path(start), rest
    if name.lower().endswith((".pdf", *(kind.suffix for kind in KINDS.values()))):
        return Path(name), ""  # reading it names the cause
    return None, ""


def _in_file(path: Path, name: str) -> Found:
    """A character is a party of one, and a party's file has its members in it."""
    stored = read_documents(path) if path.suffix.lower() == KINDS["party"].suffix else []
    if stored and isinstance(party := stored[0], Party):
        members = LoadedCharacters(stored)
        state = party_rules_of(party.game).state(party, members)
    else:
        character = read_character(path)
        state = party_rules_of(character.game).party_of_one(character)

    def keep(outcome: Outcome) -> None:
        # A character was played by the library's rule set, whose foes must not get into the file.
        before = stored or read_documents(path)
        changed: dict[str, Document] = {each.id: each for each in outcome.changes}
        after = [changed.get(each.id, each).but(rule_set=each.rule_set) for each in before]
        if after != before:
            write_documents(path.resolve(), after)

    if not name:
        return Found(Who(state.party.id), state, keep)
    from stillpoint_desktop.app.finding import find_at_table

    return Found(find_at_table(state, name), state, keep)
