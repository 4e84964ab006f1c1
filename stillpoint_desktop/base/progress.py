"""How a long job says where it is."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")

# It is told how many steps are done, out of how many, and may raise `CancelledError`.
Progress = Callable[[int, int], None]


class CancelledError(Exception):
    """Whoever asked for the job no longer wants it."""


def unwatched(done: int, total: int) -> None:
    """For a job that nobody follows."""


def watched(items: Collection[_Item], progress: Progress) -> Iterator[_Item]:
    """One item alone is no long job, and is never cancelled."""
    for done, item in enumerate(items):
        if len(items) > 1:
            progress(done, len(items))
        yield item
