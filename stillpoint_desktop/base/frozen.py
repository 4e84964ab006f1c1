"""A frozen dataclass that is quick to define and to make.

`dataclass(frozen=True)` compiles six methods for each class, which came to a twentieth of the
start. This compiles only `__init__`, and leaves it to mypy to refuse an assignment to a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

_Class = TypeVar("_Class", bound=type)


@overload
def frozen(cls: _Class, /) -> _Class: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[_Class], _Class]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    if cls is None:
        return partial(_define, kw_only=kw_only)
    return _define(cls, kw_only=kw_only)


def _define(cls: Any, *, kw_only: bool) -> Any:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is written from its signature, slowly
    dataclass(repr=False, eq=False, kw_only=kw_only)(cls)
    compared = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))

    def is_equal(one: object, other: object) -> Any:
        return compared(one) == compared(other) if type(other) is type(one) else NotImplemented

    cls.__eq__, cls.__hash__, cls.__repr__ = is_equal, lambda one: hash(compared(one)), _shown
    return cls


def _shown(one: Any) -> str:
    parts = (f"{each.name}={getattr(one, each.name)!r}" for each in fields(one) if each.repr)
    return f"{type(one).__qualname__}({', '.join(parts)})"
