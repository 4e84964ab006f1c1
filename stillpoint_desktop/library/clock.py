"""The time, and making sense of times that a wrong clock gave."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence, Set
from datetime import UTC, datetime, timedelta

SKEW = timedelta(minutes=5)  # how far two sound clocks may differ
EVENING_GAP = timedelta(hours=6)  # a longer pause ends an evening of play


def now() -> datetime:
    return datetime.now(UTC)


def horizon() -> datetime:
    """Anything dated after this was dated by a wrong clock."""
    return now() + SKEW


def has_run_ahead(times: Sequence[float]) -> bool:
    """Whether its times far in the future outnumber the sound ones after them.

    If so, `corrected` would take them for sound once their date had come.
    """
    soon = (now() + EVENING_GAP).timestamp()
    ahead = [place for place, time in enumerate(times) if time > soon]
    return bool(ahead) and len(ahead) > len(times) - 1 - ahead[-1]


def corrected(
    series: Sequence[Sequence[float]], readings: Sequence[Set[int]] = ()
) -> Iterator[list[float]]:
    """Each series has the times that one clock gave, in the order that it gave them.

    A time that is in the future, or out of step with its series, becomes the next sound one.
    Where none follows, it becomes the present if it is only hours ahead, and otherwise the
    latest sound time of any series. `readings` are the indexes, in each series, of entries that
    only tell the time: they show which others are out of step, but no other is moved to theirs.
    """
    present, skew = now().timestamp(), SKEW.total_seconds()
    limit, soon = present + skew, present + EVENING_GAP.total_seconds()
    sound = [_longest_rise(times, limit) for times in series]
    for places, mere in zip(sound, readings, strict=False):
        places.difference_update(mere)
    ends = (times[max(places)] for times, places in zip(series, sound, strict=True) if places)
    latest = max(ends, default=present)
    for times, places in zip(series, sound, strict=True):
        result, following = list(times), None
        for place, time in reversed(list(enumerate(times))):
            if place in places:
                following = time
            elif following is None and limit < time < soon:
                result[place] = present
            elif time > limit or abs(time - (following or latest)) > skew:
                result[place] = following or latest
        yield result


def _longest_rise(times: Sequence[float], limit: float) -> set[int]:
    """The indexes of the longest non-decreasing subsequence of the times up to the limit."""
    ends: list[int] = []  # for each length, the place of the lowest end of such a rise
    before: dict[int, int] = {}
    for place, time in enumerate(times):
        if time <= limit:
            rises = not ends or time >= times[ends[-1]]
            length = len(ends) if rises else bisect_right(ends, time, key=times.__getitem__)
            before[place] = ends[length - 1] if length else -1
            ends[length : length + 1] = [place]
    places, place = set(), ends[-1] if ends else -1
    while place >= 0:
        places.add(place)
        place = before[place]
    return places
