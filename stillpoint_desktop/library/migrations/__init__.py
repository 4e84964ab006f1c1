"""Bringing a file of an older format up to date, one version at a time."""

from collections.abc import Callable

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import FORMAT
from stillpoint_desktop.library.migrations.stored import Raw


def _from_format_1(raw: Raw) -> Raw:
    # It is imported on first use, to keep the start fast.
    from stillpoint_desktop.library.migrations.documents import from_format_1

    return from_format_1(raw)


# Each step takes the data of the format that is its key, and returns that of the next.
STEPS: dict[int, Callable[[Raw], Raw]] = {1: _from_format_1}


def is_outdated(version: int) -> bool:
    return version < FORMAT


def upgraded(raw: Raw) -> Raw:
    if raw["format"] > FORMAT:
        raise UserError(f"it has format {raw['format']}, from a newer version. Update the app.")
    if raw["format"] < 1:
        raise UserError(f"there is no format {raw['format']}.")
    for version in range(raw["format"], FORMAT):
        try:
            raw = {**STEPS[version](raw), "format": version + 1}
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise UserError(f"it is not a valid file of format {version} ({error!r}).") from error
    return raw
