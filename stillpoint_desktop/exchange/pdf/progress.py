"""How a long job says where it is."""

from collections.abc import Callable

# It is told how many steps are done, out of how many, and may raise `CancelledError`.
Progress = Callable[[int, int], None]


class CancelledError(Exception):
    """Whoever asked for the job no longer wants it."""


def unwatched(done: int, total: int) -> None:
    """For a job that nobody follows."""
