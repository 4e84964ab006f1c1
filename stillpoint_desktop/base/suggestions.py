"""Refusing a wrong name with the nearest right one."""

from collections.abc import Iterable

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import listed, shortened

_MOST_LISTED = 8
_TYPO_LIKENESS = 0.8


def nearest(name: str, names: Iterable[str], likeness: float = 0) -> str:
    from difflib import get_close_matches

    by_folded = {folded(each): each for each in names}
    wanted = shortened(folded(name), 80)
    starting = [each for each in by_folded if wanted and each.startswith(wanted) and not likeness]
    found = starting or get_close_matches(wanted, by_folded, n=1, cutoff=likeness)
    return by_folded[found[0]] if found else ""


def typo_of(name: str, names: Iterable[str]) -> str:
    """The name that this one is probably a slip for, if any."""
    return nearest(name, names, _TYPO_LIKENESS)


def unknown_name(kind: str, name: str, names: Iterable[str]) -> UserError:
    known = list(dict.fromkeys(names))
    words = f"There is no {kind} called “{shortened(' '.join(name.split()), 60)}”."
    if known:
        words += f" Did you mean “{nearest(name, known)}”?"
    if 1 < len(known) <= _MOST_LISTED:
        words += f" Choose {listed(known, 'or')}."
    return UserError(words)
