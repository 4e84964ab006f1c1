"""Tables, sections and lists of the rules data, as tables to read."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from stillpoint_desktop.base.wording import MINUS, number
from stillpoint_desktop.dice.notation import plain_die
from stillpoint_desktop.reference.fields import fields_of, idle_fields
from stillpoint_desktop.reference.guide import Notes
from stillpoint_desktop.reference.pages import Listing, ListingRow, Span, Value
from stillpoint_desktop.reference.values import (
    Entries,
    is_said_by,
    own_fields,
    referred_to,
    value_of,
)
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.entries import Entry, RollTable, Row, Table
from stillpoint_desktop.rules.sources import Source

_ENDLESS = 99  # a range that reaches this far from zero stands for “and beyond”
_ONLY_A_RANGE = re.compile(r"[-−\d\s–+]+(to \d+|and over)?")


def list_entries(
    path: str,
    title: str,
    members: Mapping[str, Entry],
    entries: Entries,
    notes: Notes,
) -> Listing:
    """`members` are by path."""
    held = list(members.values())
    fields = notes.columns or (own_fields(held[0]) if held else ())
    kept = [column for field in fields if (column := _column(held, field, entries, notes))]
    lines = tuple(
        ListingRow(
            key,
            Span(entry.name, key, entry.source_of("name")),
            text=Span(described(entry, entries.words), source=entry.source_of("text")),
            values=tuple(column[position] for column in kept),
        )
        for position, (key, entry) in enumerate(members.items())
    )
    return Listing(path, title, lines, _commonest_source(lines))


def list_table(path: str, table: Table[Row], entries: Entries) -> Listing:
    rows = {f"{path}.rows.{row.id}": row for row in table.in_order}
    listing = list_entries(path, table.name, rows, entries, Notes())
    is_rolled, again_on = isinstance(table, RollTable), getattr(table, "again_on", None)
    lines = tuple(_with_range(line, rows[line.path], is_rolled=is_rolled) for line in listing.lines)
    if again_on:  # its ranges count repeats, and would be taken for faces
        lines = tuple(replace(line, band=Span("")) for line in lines)
    dice = getattr(table, "dice", "") if is_rolled or again_on else ""
    return replace(listing, lines=lines, dice=dice, again_on=again_on)


def list_words(path: str, entry: Entry) -> Iterator[Listing]:
    """Each list of free words, such as names, as a table with a face for each."""
    for name, field in fields_of(type(entry)).items():
        held = getattr(entry, name)
        if field.is_list and field.kind == "line" and len(held) > 1:
            lines = tuple(
                ListingRow(f"{path}.{name}.{face}", Span(word), Span(str(face)), face)
                for face, word in enumerate(held, 1)
            )
            source = entry.source_of(name)
            yield Listing(f"{path}.{name}", field.title, lines, source, dice=plain_die(len(held)))


def _column(
    held: Sequence[Entry], field: str, entries: Mapping[str, Entry], notes: Notes
) -> list[Value]:
    """Nothing, for a column that would add nothing to the names."""
    values = [value_of(entry, field, entries) for entry in held]
    values = [
        Value(value.label, (Span("–"),), is_blank=True)
        if field in idle_fields(type(entry), vars(entry))
        else value
        for entry, value in zip(held, values, strict=True)
    ]
    if all(
        value.is_blank
        or (is_said_by(entry.name, value.words) and entry.source_of(field) == entry.source)
        for entry, value in zip(held, values, strict=True)
    ):
        return []
    is_signed = any(value.text.startswith(MINUS) for value in values)
    return [_as_cell(value, notes.columns.get(field, ""), is_signed=is_signed) for value in values]


def _as_cell(value: Value, label: str, *, is_signed: bool) -> Value:
    first, *rest = value.words
    heading, _, meaning_of_zero = value.label.partition(" (")
    if value.is_blank and (meaning_of_zero or first.text != "0"):
        first = Span("–")
    elif is_signed and first.text.isdigit() and not value.is_blank:
        first = replace(first, text=f"+{first.text}")
    return Value(label or heading, (first, *rest), value.is_blank)


def _with_range(line: ListingRow, row: Row, *, is_rolled: bool) -> ListingRow:
    sources = (row.source_of("low"), row.source_of("high"))
    source = next((each for each in sources if each != row.source), row.source)
    band = Span(_band(row, is_rolled=is_rolled), source=source)
    name = replace(line.name, link=_only_reference(row))
    if not is_rolled and _ONLY_A_RANGE.fullmatch(row.name):
        band, name = Span(""), band  # the name may have been left behind when the range changed
    elif not is_rolled and source == row.source and is_said_by(row.name, [band]):
        band = Span("")
    return replace(line, name=name, band=band, high=row.high)


def _only_reference(row: Row) -> str:
    """The one entry that a row leads to, if there is just one."""
    paths = list(referred_to(row))
    return paths[0][1] if len(paths) == 1 else ""


def _band(row: Row, *, is_rolled: bool) -> str:
    low, high = number(row.low), number(row.high)
    if low == high:
        return low
    if not is_rolled and row.high >= _ENDLESS:
        return f"≥ {low}"
    if not is_rolled and row.low <= -_ENDLESS:
        return f"≤ {high}"
    return f"{low} to {high}" if row.low < 0 else f"{low}–{high}"


def _commonest_source(lines: Sequence[ListingRow]) -> Source | None:
    spans = (s for line in lines for s in (line.name, *(v.words[-1] for v in line.values)))
    counts = Counter(span.source for span in spans if span.source)
    return counts.most_common(1)[0][0] if counts else None
