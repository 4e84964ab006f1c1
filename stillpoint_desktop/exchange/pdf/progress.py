"""How a long job says where it is."""

from collections.abc import Callable

# It is told how many steps are done, out of how many. It may raise, which ends the job.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """For a job that nobody follows."""
