"""The latest changes to a document's counts, which its file in the library lists under ids.

An id that two copies of a file share is one change seen twice. Two ids are two changes, however
alike the copies are.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import permutations, takewhile
from typing import Any, NamedTuple

from pydantic import BaseModel

from stillpoint_desktop.base.merging import is_count
from stillpoint_desktop.base.model import new_row_id
from stillpoint_desktop.games.documents import Document

KEY = "count_changes"
MOST_LISTED = 200


class CountChange(NamedTuple):
    """With a `by` of 0 it names a field that changed along with a count, which may be its price."""

    id: str
    path: str
    by: int


Listed = tuple[CountChange, ...]
_Held = tuple[Document, Listed]


class CountChanges:
    """By file: the document that it last held, and the changes that it lists."""

    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}
        self._around_merge: dict[str, tuple[_Held, _Held]] = {}

    def of(self, file: str) -> Listed:
        return self._held[file][1] if file in self._held else ()

    def hold(self, file: str, document: Document, listed: Listed) -> None:
        self._held[file] = document, listed

    def up_to(self, file: str, document: Document) -> Listed:
        """What the file is to list once it holds this."""
        before, listed = self._held.get(file, (document, ()))
        for (start, _), (end, listed_then) in permutations(self._around_merge.get(file, ()), 2):
            if before is start and document is end:
                return listed_then
        moved = dict(_moved((), before, document))
        if counted := {path.partition("/")[0] for path in moved}:
            moved |= {k: 0 for k, x in document if k not in counted and x != getattr(before, k)}
        new = (CountChange(new_row_id(), *each) for each in moved.items())
        return (*listed, *new)[-MOST_LISTED:]

    def note_merge(self, file: str, before: Document, after: Document, theirs: Listed) -> None:
        """What another copy brings keeps its ids. Undoing or redoing that is no new change."""
        mine, brought = self.of(file), dict(_moved((), before, after))
        whole = {k for k, (_, by) in since_parting(mine, theirs).items() if by == brought.get(k)}
        taken = (each for each in _unshared(theirs, mine) if each.path in whole)
        self.hold(file, after, (*mine, *taken)[-MOST_LISTED:])
        self._around_merge[file] = (before, mine), self._held[file]


def listed_in(data: bytes) -> Listed:
    """A list that has been spoiled only leaves more for the user to choose."""
    if KEY.encode() in data:
        with suppress(ValueError, TypeError, KeyError):
            found = tuple(CountChange(*each) for each in json.loads(data)[KEY])
            if all(tuple(map(type, each)) == (str, str, int) for each in found):
                return found
    return ()


def since_parting(mine: Listed, theirs: Listed) -> dict[str, tuple[int, int]]:
    """By path: how far each copy has moved a count since the last change that both list."""
    if set(mine).isdisjoint(theirs) and max(len(mine), len(theirs)) >= MOST_LISTED:
        return {}  # that change has dropped off
    ours, others = Counter[str](), Counter[str]()
    for sums, own in ((ours, _unshared(mine, theirs)), (others, _unshared(theirs, mine))):
        for each in (each for each in own if each.by):
            sums[each.path] += each.by
    return {path: (ours[path], others[path]) for path in (*ours, *others)}


def may_have_paid_twice(mine: Listed, theirs: Listed) -> bool:
    """Whether each copy, since they parted, has changed the same field along with a count."""
    own = _unshared(mine, theirs), _unshared(theirs, mine)
    ours, others = ({each.path for each in listed if not each.by} for listed in own)
    return not ours.isdisjoint(others)


def _unshared(listed: Listed, other: Listed) -> Listed:
    """Those after the last that the other has too."""
    known = set(other)
    return tuple(takewhile(lambda each: each not in known, reversed(listed)))[::-1]


def path_of(steps: Iterable[object]) -> str:
    """The steps are the names of fields, the keys of dicts, and rows."""
    return "/".join(_row_key(x) if isinstance(x, BaseModel) else str(x) for x in steps)


def _row_key(row: BaseModel) -> str:
    return str(getattr(row, "id", "") or getattr(row, "key", ""))


def _moved(
    steps: tuple[object, ...], old: Any, new: Any, *, is_counted: bool = False
) -> Iterator[tuple[str, int]]:
    if old is new:
        return
    if is_counted and isinstance(new, dict):
        for key in old | new:
            yield from _moved((*steps, key), old.get(key, 0), new.get(key, 0), is_counted=True)
    elif is_counted and old != new:
        yield path_of(steps), new - old
    elif isinstance(new, BaseModel) and type(old) is type(new):
        for name, field in type(new).model_fields.items():
            sides = getattr(old, name), getattr(new, name)
            yield from _moved((*steps, name), *sides, is_counted=is_count(field.metadata))
    elif isinstance(new, tuple) and isinstance(old, tuple):
        rows = {_row_key(row): row for row in old if isinstance(row, BaseModel)}
        for row in new:
            if isinstance(row, BaseModel) and (key := _row_key(row)) and key in rows:
                yield from _moved((*steps, row), rows[key], row)
