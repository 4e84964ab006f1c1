"""For two copies that name no moment in common: the version that they most likely grew from."""

from collections.abc import Iterable

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.travel.merge import Merge


def likely_base(
    mine: Character, theirs: Character, oldest_first: Iterable[Character]
) -> Character | None:
    """The oldest version with all the changes that both have, or a later one nearer to theirs.

    A version that equals theirs proves nothing: a sync may have put mine in its place.
    """
    disputed = _differences(mine, theirs)
    best, best_misses = None, 0
    from_mine: set[object] = set()
    from_theirs: set[object] = set()
    for version in oldest_first:
        ours, other = _differences(version, mine), _differences(version, theirs)
        misses = len((ours & other) - disputed)
        if best is None or misses < best_misses or (other < from_theirs and ours <= from_mine):
            best, best_misses, from_mine, from_theirs = version, misses, ours, other
    return best


def _differences(old: Character, new: Character) -> set[object]:
    return {change.place.key for change in Merge(old, old, new).changes}
