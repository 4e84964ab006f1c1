"""Importing PySide, without two costs that come to a tenth of the start."""

import builtins
import enum
from importlib import import_module
from typing import Any

_create_enum = vars(enum.EnumType)["_create_"]


def import_pyside() -> None:
    enum.EnumType._create_ = _create_listed_enum  # type: ignore[attr-defined]
    import_module("PySide6.QtCore")
    # PySide's hook reads the source of each module imported after it, for `__feature__` lines.
    builtins.__import__ = vars(builtins)["__orig_import__"]


def _create_listed_enum(base: Any, class_name: str, names: Any, **options: Any) -> Any:
    """PySide makes some 300 enums. Python builds its own like this, in half the time."""
    if type(names) is not list or options["boundary"] is not enum.KEEP:  # so not PySide's
        return _create_enum(base, class_name, names, **options)
    return vars(enum)["_simple_enum"](base, boundary=enum.KEEP)(type(class_name, (), dict(names)))
