"""Walking a game's rule schema, so that shared code needs no list of its tables."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any, TypeVar, get_args, get_origin

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.rules.entries import Entry, Inline, Ref, Unused

BOOKKEEPING = frozenset({"id", "source", "sources"})
_NOTHING_ELSE = {"__pydantic_extra__": None, "__pydantic_private__": None}
_Model = TypeVar("_Model", bound=Frozen)


@frozen
class Branch:
    """A field that holds one entry, or many by id."""

    entry_type: type[Entry]
    many: bool
    is_inline: bool
    unused: tuple[str, ...]


@cache
def branches(schema: type[Frozen]) -> dict[str, Branch]:
    found = {}
    for name, field in schema.model_fields.items():
        many = get_origin(field.annotation) is dict
        held = get_args(field.annotation)[1] if many else field.annotation
        if isinstance(held, type) and issubclass(held, Entry):
            unused = next((m.fields for m in field.metadata if isinstance(m, Unused)), ())
            found[name] = Branch(held, many, Inline() in field.metadata, unused)
    return found


def form_parts(schema: type[Entry], first_title: str) -> dict[str, list[str]]:
    """The fields that an entry's schema adds, in order, under their headings."""
    placed = {*Entry.model_fields, *(name for each in schema.headings.values() for name in each)}
    rest = [name for name in schema.model_fields if name not in placed]
    parts = {first_title: rest, **{title: list(each) for title, each in schema.headings.items()}}
    return {title: names for title, names in parts.items() if names}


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


def constructed(schema: type[_Model], data: Mapping[str, Any]) -> _Model:
    """What validating would give, for data that is known to be sound."""
    nested, fields = branches(schema), {**_defaults(schema), **data}
    for name, value in data.items():
        if branch := nested.get(name):
            build = partial(constructed, branch.entry_type)
            fields[name] = {k: build(x) for k, x in value.items()} if branch.many else build(value)
        elif type(value) is list:
            fields[name] = tuple(value)
        elif type(value) is int and schema.__pydantic_fields__[name].annotation is float:
            fields[name] = float(value)
    model = object.__new__(schema)  # `model_construct` would take three times as long
    model.__setstate__({**_NOTHING_ELSE, "__dict__": fields, "__pydantic_fields_set__": set(data)})
    return model


@cache
def _defaults(schema: type[Frozen]) -> dict[str, Any]:
    fields = schema.model_fields.items()
    return {name: x.default_factory() if x.default_factory else x.default for name, x in fields}  # type: ignore[call-arg]


def broken_references(schema: type[Frozen], rules: Mapping[str, Any]) -> Iterator[str]:
    """It reads unchecked data, so that these faults are told along with any others."""
    for path, entry_type, entry in _walk_unchecked(schema, rules):
        for name, ref in references(entry_type).items():
            section = rules
            for part in ref.section.split("."):
                section = _table(section.get(part))
            for wanted in _ids(entry.get(name, entry_type.model_fields[name].default)):
                if wanted not in section:
                    yield f"{path}.{name}: there is no “{wanted}” in {ref.section}"


def _walk_unchecked(
    schema: type[Frozen], data: Mapping[str, Any], prefix: str = ""
) -> Iterator[tuple[str, type[Entry], Mapping[str, Any]]]:
    for name, branch in branches(schema).items():
        held = _table(data.get(name))
        entries = {f"{name}.{key}": held[key] for key in held} if branch.many else {name: held}
        for path, entry in entries.items():
            yield prefix + path, branch.entry_type, _table(entry)
            yield from _walk_unchecked(branch.entry_type, _table(entry), f"{prefix}{path}.")


def _table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _ids(held: object) -> list[str]:
    if isinstance(held, list | tuple | dict):
        return [each for each in held if isinstance(each, str)]
    return [held] if held and isinstance(held, str) else []
