"""What a library remembers of a character's travels: each state that it sent or received.

A file names these moments by ids. Their content stays here, among the character's versions.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import takewhile
from pathlib import Path
from secrets import token_hex
from typing import Literal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character, DocumentT
from stillpoint_desktop.library.files import SUFFIX, read_document, write_document
from stillpoint_desktop.library.folder import HISTORY
from stillpoint_desktop.library.travel.absent import completed
from stillpoint_desktop.library.travel.merge import Merge
from stillpoint_desktop.library.workspace import Workspace

_NAME = re.compile(r"(sent|shown|received)-\d{8}-\d{6}-\d{6}-([0-9a-f]{16})\.\w+")
MOST_NAMED = 200
_HALF = 8
_STRAY = "0000"


def typed_moment(on_top_of: str, edits: str) -> str:
    """The same in every library that reads these edits, so that they count once.

    It shares the first half of its id with the sheet's own moment.
    """
    digest = sha256(f"{on_top_of}{edits}".encode()).hexdigest()
    return on_top_of[:_HALF] + digest[:_HALF]


def stray_moment(on_top_of: str = "") -> str:
    """For a state that its sender has no name for, such as a file taken from a library's folder."""
    return (on_top_of or token_hex(_HALF))[:_HALF] + _STRAY + token_hex(2)


def is_stray(moment: str) -> bool:
    return moment[_HALF:].startswith(_STRAY)


def typed_on(moment: str, moments: Sequence[str]) -> list[str]:
    return [each for each in moments if each != moment and each[:_HALF] == moment[:_HALF]]


def in_order(*moments: str) -> tuple[str, ...]:
    """Each once. The oldest drop off."""
    return tuple(dict.fromkeys(moments))[-MOST_NAMED:]


def sent(workspace: Workspace, document: DocumentT) -> DocumentT:
    """The document as it is to leave. A character is remembered, so that it can be taken back."""
    if not isinstance(document, Character):
        return document
    # An export must work when the library's disk does not.
    with suppress(UserError), workspace.store.writing():
        store = Moments(workspace.library, document.id)
        unanswered = list(takewhile(lambda x: x not in document.moments, reversed(store.sent)))
        latest = reversed(unanswered[: MOST_NAMED // 2])
        leaving = document.but(moments=in_order(*document.moments, *latest, token_hex(_HALF)))
        store.keep(leaving, "sent")
        return leaving
    return document


def remember_as_shown(workspace: Workspace, characters: Iterable[Character]) -> None:
    """What a library that has no copy makes of a PDF sheet, which lacks some texts."""
    with suppress(UserError), workspace.store.writing():
        for each in characters:
            store = Moments(workspace.library, each.id)
            if each.moments and each.moments[-1] in store.sent:
                store.keep(each, "shown")


class Moments:
    """One character's. A state's own moment is the last of its `moments`."""

    def __init__(self, library: Path, character_id: str) -> None:
        self._folder = library / HISTORY / character_id
        self._paths: dict[str, list[Path]] = {}
        self.sent: list[str] = []
        with suppress(OSError):
            for path in sorted(self._folder.iterdir()):
                if match := _NAME.fullmatch(path.name):
                    self._paths.setdefault(match[2], []).append(path)
                    self.sent += [match[2]] * (match[1] == "sent")

    def keep(self, state: Character, how: Literal["sent", "shown", "received"]) -> None:
        if (moment := state.moments[-1]) not in self._paths or how == "shown":
            path = self._folder / f"{how}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{moment}{SUFFIX}"
            write_document(path, state)
            self._paths.setdefault(moment, []).append(path)

    def state(self, moment: str, near: Character | None = None) -> Character | None:
        """Whole, or as its sheet showed it if the copy that it is to be `near` grew from that."""
        states = []
        for path in self._paths.get(moment, ()):
            with suppress(UserError):
                if isinstance(found := read_document(path), Character):
                    states.append(found)
        if not states or near is None:
            return next(iter(states), None)
        states = [completed(each, states[0]) for each in states]
        return min(states, key=lambda each: len(Merge(each, each, near).changes))

    def common(
        self, mine: Collection[str], theirs: Sequence[str], near: Character | None = None
    ) -> tuple[Character | None, bool]:
        """The latest state that both have grown from, and whether that is certain.

        If both sides sent files at once there are several, and they are merged into one.
        """
        shared = [each for each in theirs if each in mine]
        del shared[: -MOST_NAMED // 4]  # the oldest may have dropped off a later state's list
        heads: list[Character] = []
        covered: set[str] = set()
        for moment in reversed(shared):
            if moment not in covered and (state := self.state(moment, near)):
                heads = [each for each in heads if each.moments[-1] not in state.moments]
                heads.append(state)
                covered.update(state.moments)
        if not heads:
            return None, False
        (base, *others), is_certain = heads, covered.issuperset(shared)
        for other in others:
            older, is_sure = self.common(base.moments, other.moments)
            moments = in_order(*other.moments, *base.moments)
            base = Merge(older, base, other).as_base().but(moments=moments)
            is_certain = is_certain and is_sure
        return base, is_certain
