"""Any field of the rules data, in words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.reference.pages import YES, Span, Value, Words, joined, plain
from stillpoint_desktop.rules.entries import Entry, Row, Table
from stillpoint_desktop.rules.schema import references

_LONGEST_FIGURE = 4


def own_fields(entry: Entry) -> list[str]:
    """The fields that hold values, as against a name, a range or a table."""
    common = (Row if isinstance(entry, Row) else Entry).model_fields.keys()
    return [
        name
        for name in type(entry).model_fields
        if name not in common
        and not isinstance(getattr(entry, name), Table)
        and not (isinstance(entry, Table) and name == "rows")
    ]


def value_of(entry: Entry, field: str, entries: Mapping[str, Entry]) -> Value:
    held, source = getattr(entry, field), entry.source_of(field)
    label = type(entry).model_fields[field].title or field.replace("_", " ").capitalize()
    items = list(held.values()) if isinstance(held, dict) else held
    items = items if isinstance(items, list | tuple) else [items]
    parts: list[Words] = []
    if ref := references(type(entry)).get(field):
        for key, count in Counter(filter(None, items)).items():
            path = f"{ref.section}.{key}"
            name = entries[path].name if path in entries else key
            parts.append((Span(f"{name} ×{count}" if count > 1 else name, path),))
    else:
        parts = [_item_words(item, entries) for item in items if item not in ("", None)]
    separator = "; " if any("," in plain(part) for part in parts) else ", "
    *first, last = joined(parts, separator) or (Span("None"),)
    words = (*first, Span(last.text, last.link, last.source or source))
    return Value(label, words, is_blank=not held or held == "none")


def referred_to(entry: Entry) -> Iterator[tuple[str, str]]:
    """Each reference's field, and the path that it leads to."""
    for field, ref in references(type(entry)).items():
        held = getattr(entry, field)
        keys = [held] if isinstance(held, str) else held
        yield from ((field, f"{ref.section}.{key}") for key in keys if key)


def is_said_by(name: str, words: Iterable[Span]) -> bool:
    """Whether a name such as “14 hands” gives a value already."""
    return _tokens(plain(words)) <= _tokens(name)


def _tokens(text: str) -> set[str]:
    return set(re.findall(r"−?\w+", text.casefold()))


def _item_words(item: object, entries: Mapping[str, Entry]) -> Words:
    match item:
        case bool():
            return (Span(YES if item else "No"),)
        case int():
            return (Span(number(item)),)
        case Entry():
            values = (value_of(item, field, entries) for field in own_fields(item))
            told = [v.words for v in values if not (v.is_blank or is_said_by(item.name, v.words))]
            name = [(Span(item.name, source=None if told else item.source),)] if item.name else []
            is_figure = all(len(plain(words)) <= _LONGEST_FIGURE for words in told)
            return joined([*name, *told], " " if is_figure else ": ")
        case _:
            text = str(item)
            return (Span(text.replace("_", " ") if text.isidentifier() else text),)
