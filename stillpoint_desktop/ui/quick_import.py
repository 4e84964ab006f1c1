"""Importing PySide, without three costs that come to a tenth of the start."""

import builtins
import enum
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import SimpleNamespace
from typing import Any

_create_enum = vars(enum.EnumType)["_create_"]
_usual_import = builtins.__import__


def import_pyside() -> None:
    enum.EnumType._create_ = _create_listed_enum  # type: ignore[attr-defined]
    builtins.__import__ = _import_without_stub_writer
    try:
        import_module("PySide6.QtCore")
    finally:
        # This also drops PySide's hook, which reads each later module for `__feature__` lines.
        builtins.__import__ = _usual_import


def _import_without_stub_writer(name: str, *arguments: Any, **options: Any) -> Any:
    """PySide compiles its writer of .pyi files at every start, and only its own tools use it."""
    if name == "shibokensupport.signature.lib" and arguments[2] == ("pyi_generator",):
        return SimpleNamespace(pyi_generator=module_from_spec(ModuleSpec("pyi_generator", None)))
    return _usual_import(name, *arguments, **options)


def _create_listed_enum(base: Any, class_name: str, names: Any, **options: Any) -> Any:
    """PySide makes some 300 enums from lists of names and numbers, which need no checking."""
    if type(names) is not list or options["boundary"] is not enum.KEEP:  # so not PySide's
        return _create_enum(base, class_name, names, **options)
    unchecked = vars(enum)["_simple_enum"](base, boundary=enum.KEEP)
    if issubclass(base, enum.Flag):
        return unchecked(type(class_name, (), dict(names)))
    made = unchecked(type(class_name, (), {}))
    by_name, by_value = made._member_map_, made._value2member_map_
    for name, value in names:
        if value not in by_value:
            member = int.__new__(made, value) if issubclass(made, int) else object.__new__(made)
            member._name_, member._value_ = name, value
            by_value[value] = member
            made._member_names_.append(name)
        by_name[name] = by_value[value]
        type.__setattr__(made, name, by_value[value])
    return made
