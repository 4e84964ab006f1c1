"""The keys of career questions.

All that a track asks in a year has both in its key, as in `year.3.army.survival`, so that a
roll made for one track can never count for another.
"""

import re

STOP = "(stop)"

_YEAR = re.compile(r"year\.([0-9]{1,9})\.")


def year_of(key: str) -> int | None:
    """The year of service, from 1, that a question belongs to."""
    found = _YEAR.match(key)
    return int(found[1]) if found else None


def track_key(year: int) -> str:
    return f"year.{year}.track"


def service_key(year: int, track: str, part: str) -> str:
    return f"year.{year}.{track}.{part}"


def craft_key(year: int, track: str, table: str, hop: int = 1) -> str:
    return service_key(year, track, f"craft.{hop}.{table}.row")


def step_back_key(year: int) -> str:
    """Its answer lists the tracks in which that year's deaths were taken back."""
    return f"stepped_back.{year}"


def is_part(key: str, part: str) -> bool:
    """Whether this is a track's "acceptance", "survival", "lesson" or "epitaph" question."""
    return year_of(key) is not None and key.endswith(f".{part}")
