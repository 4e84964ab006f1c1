"""Changing stored data that is not checked yet. What is misshapen is left for the check to name."""

from collections.abc import Callable, Iterable
from typing import Any

Raw = dict[str, Any]


def changed(holder: Raw, key: str, change: Callable[[Raw], Raw]) -> Raw:
    """With a change to the object under a key, or to each of the objects listed there."""

    def of_object(value: object) -> object:
        return change(value) if isinstance(value, dict) else value

    if key not in holder:
        return holder
    held = holder[key]
    return holder | {key: list(map(of_object, held)) if isinstance(held, list) else of_object(held)}


def renamed(holder: Raw, names: dict[str, str]) -> Raw:
    return {names.get(key, key): value for key, value in holder.items()}


def only(holder: Raw, keys: Iterable[str]) -> Raw:
    return {key: holder[key] for key in keys if key in holder}


def without(holder: Raw, *keys: str) -> Raw:
    return {key: value for key, value in holder.items() if key not in keys}


def found(holder: object, *path: str, default: Any = None) -> Any:
    for key in path:
        if not isinstance(holder, dict) or key not in holder:
            return default
        holder = holder[key]
    return holder
