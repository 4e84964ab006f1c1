"""Remembering what was worked out from frozen models."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any, TypeVar

_First = TypeVar("_First")
_Second = TypeVar("_Second")
_Result = TypeVar("_Result")
_KEPT = 48


def remembered(
    work: Callable[[_First, _Second], _Result],
    is_alike: Callable[[Any, Any], bool] | None = None,
) -> Callable[[_First, _Second], _Result]:
    """Keeps the last few results by the identity of their arguments, which cannot be hashed.

    Each caller gets its own shallow copy. First arguments that are alike share a result.
    """
    recent: list[tuple[_First, _Second, _Result]] = []

    @wraps(work)
    def recall(first: _First, second: _Second) -> _Result:
        nonlocal recent
        for known_first, known_second, result in recent:
            if known_first is first and known_second is second:
                return copy(result)
        alike = (r for f, s, r in recent if is_alike and s is second and is_alike(f, first))
        result = next(alike, None) or work(first, second)
        recent = [(first, second, result), *recent[: _KEPT - 1]]
        return copy(result)

    return recall
