"""Walking a game's rule schema, so that shared code needs no list of its tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import get_args, get_origin

from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.rules.entries import Entry, Ref


@dataclass(frozen=True)
class Branch:
    """A field that holds one entry, or many by id."""

    entry_type: type[Entry]
    many: bool


@cache
def branches(schema: type[Frozen]) -> dict[str, Branch]:
    found = {}
    for name, field in schema.model_fields.items():
        many = get_origin(field.annotation) is dict
        held = get_args(field.annotation)[1] if many else field.annotation
        if isinstance(held, type) and issubclass(held, Entry):
            found[name] = Branch(held, many)
    return found


@cache
def references(schema: type[Frozen]) -> dict[str, Ref]:
    return {
        name: mark
        for name, field in schema.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Ref)
    }


def walk(model: Frozen, prefix: str = "") -> Iterator[tuple[str, Entry]]:
    """Every entry below a model, with its dotted path."""
    for name, branch in branches(type(model)).items():
        held = getattr(model, name)
        children = {f"{name}.{key}": each for key, each in held.items()} if branch.many else None
        for path, entry in ({name: held} if children is None else children).items():
            yield prefix + path, entry
            yield from walk(entry, f"{prefix}{path}.")


def broken_references(rules: Frozen) -> Iterator[str]:
    for path, entry in walk(rules):
        for name, ref in references(type(entry)).items():
            held = getattr(entry, name)
            section: object = rules
            for part in ref.section.split("."):
                section = getattr(section, part)
            for wanted in [held] if isinstance(held, str) else held:
                if wanted and isinstance(section, dict) and wanted not in section:
                    yield f"{path}.{name}: there is no “{wanted}” in {ref.section}"
