"""Any field of the rules data, in words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from stillpoint_desktop.reference.fields import Field, fields_of
from stillpoint_desktop.reference.pages import Span, Value, Words, joined, plain
from stillpoint_desktop.rules.effects import LIMIT_FIELDS, Usable
from stillpoint_desktop.rules.entries import Brief, Entry, Row, Table
from stillpoint_desktop.rules.layers import Rules
from stillpoint_desktop.rules.schema import walk

_LONGEST_FIGURE = 4


class Entries(dict[str, Entry]):
    """Every entry of the rules by its path, and the words for their effects."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(walk(rules))
        self.words = rules.vocabulary()


def own_fields(entry: Entry) -> list[str]:
    """The fields that hold values, as against a name, a range, a table or effects."""
    common = (Row if isinstance(entry, Row) else Entry).model_fields.keys()
    worded = ("effects", *LIMIT_FIELDS) if isinstance(entry, Usable) else ("effects",)
    return [
        name
        for name in type(entry).model_fields
        if name not in (*common, *worded)
        and not isinstance(getattr(entry, name), Table)
        and not (isinstance(entry, Table) and name == "rows")
    ]


def value_of(entry: Entry, name: str, entries: Mapping[str, Entry]) -> Value:
    """A name such as "attacks.damage" is that of the first attack, and "scores.dex" one score."""
    name, _, inner = name.partition(".")
    held, source = getattr(entry, name), entry.source_of(name)
    if inner and held and name not in fields_of(type(entry)):
        return value_of(next(iter(held.values())), inner, entries)
    if inner:
        return Value(inner, (Span(str(held.get(inner, "–")), source=source),), inner not in held)
    if field := fields_of(type(entry)).get(name):
        parts = list(_field_words(field, held, entries))
    else:
        parts = [_entry_words(each, entries) for each in held.values()]
    separator = "; " if any("," in plain(part) for part in parts) else ", "
    *first, last = joined(parts, separator) or (Span("None"),)
    words = (*first, Span(last.text, last.link, last.source or source))
    label = type(entry).model_fields[name].title or name
    return Value(label, words, is_blank=not held or held == "none")


def referred_to(entry: Entry) -> Iterator[tuple[str, str]]:
    """Each reference's field, and the path that it leads to."""
    for name, field in fields_of(type(entry)).items():
        if field.refers_to:
            keys = filter(None, field.items_of(getattr(entry, name)))
            yield from ((name, ".".join((*field.refers_to, key))) for key in keys)


def is_said_by(name: str, words: Iterable[Span]) -> bool:
    """Whether a name such as “14 hands” gives a value already."""
    return _tokens(plain(words)) <= _tokens(name)


def _tokens(text: str) -> set[str]:
    return set(re.findall(r"−?\w+", text.casefold()))


def _field_words(field: Field, held: Any, entries: Mapping[str, Entry]) -> Iterator[Words]:
    if field.keyed_by:
        for key, item in held.items():
            path = ".".join((*field.keyed_by, key))
            yield (Span(entries[path].name, path), Span(f" {field.word(item)}"))
        return
    items = [item for item in field.items_of(held) if item != ""]
    if not field.refers_to:
        yield from ((Span(field.word(item)),) for item in items)
        return
    for key, count in Counter(items).items():
        path = ".".join((*field.refers_to, key))
        name = entries[path].name if path in entries else key
        yield (Span(f"{name} ×{count}" if count > 1 else name, path),)


def _entry_words(entry: Entry, entries: Mapping[str, Entry]) -> Words:
    if isinstance(entry, Brief):
        return (Span(entry.in_brief, source=entry.source),)
    values = (value_of(entry, field, entries) for field in own_fields(entry))
    told = [v.words for v in values if not (v.is_blank or is_said_by(entry.name, v.words))]
    name = [(Span(entry.name, source=None if told else entry.source),)] if entry.name else []
    is_figure = all(len(plain(words)) <= _LONGEST_FIGURE for words in told)
    return joined([*name, *told], " " if is_figure else ": ")
