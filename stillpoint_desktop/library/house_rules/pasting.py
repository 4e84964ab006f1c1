"""Filling a section from a table that was copied out of a spreadsheet."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, zip_longest
from typing import Any

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import called, folded
from stillpoint_desktop.base.text_tables import Cells, split_table
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.cells import read_range, read_value
from stillpoint_desktop.library.house_rules.effects import (
    picked_fields,
    shorthand_columns,
    with_shorthand,
)
from stillpoint_desktop.library.house_rules.places import Place, range_text
from stillpoint_desktop.reference.fields import WORDING, Field
from stillpoint_desktop.rules.layers import Raw, RuleSet

RANGE = "(range)"
SKIP = ""
_MOST_COLUMNS = 40
_MOST_ROWS_ABOVE = 8
_MOST_CELLS = 1_000_000  # with the empty columns that a spreadsheet adds
_TOO_LARGE = (
    f"A pasted table can have {limits.LIST_ENTRIES:,} rows and {_MOST_COLUMNS} columns at most."
)


@frozen
class Pasted:
    """`targets` has, for each column, a field's name, `RANGE` or `SKIP`."""

    header: list[str]
    rows: Cells
    targets: list[str]


def targets_for(section: Place) -> list[tuple[str, str]]:
    fields = [(name, field.title) for name, field in _fields(section).items() if name != "unclear"]
    return [(RANGE, "Range")] * section.has_ranges + fields + [(SKIP, "Leave out")]


def _fields(section: Place) -> dict[str, Field]:
    return section.columns | shorthand_columns(section)


def read_table(text: str, section: Place, has_header: bool | None = None) -> Pasted:
    """Whether there is a header, and what each column holds, are guesses for the user to see."""
    rows = _split(text)
    if has_header is not False:
        rows = rows[_rows_above_headings(rows, section) :]
    if _starts_with_title(rows, section):
        rows = rows[1:]
    if section.has_ranges and _runs_sideways(rows):
        rows = _columns(rows)
    if len(rows) > limits.LIST_ENTRIES or len(rows[0]) > _MOST_COLUMNS:
        raise UserError(_TOO_LARGE)
    if has_header is None:
        has_header = _starts_with_header(rows, section)
    header = rows.pop(0) if has_header else []
    if not rows:
        raise UserError("There are no rows below the headings.")
    return Pasted(header, rows, _guess_targets(header, _columns(rows), section))


def paste(rule_set: RuleSet, section: Place, pasted: Pasted, *, replace: bool) -> RuleSet:
    """Rows update the entries of their name or, having none, those in their position."""
    changes, unmatched, added = rule_set.changes, list(section.children.values()), list[str]()
    for position, values in enumerate(_read_rows(pasted, section), 1):
        figures = {key: values.pop(key) for key in shorthand_columns(section) if key in values}
        entry = _entry_for(values, unmatched)
        values |= _blanks(pasted, values, entry, section)
        if entry:
            unmatched.remove(entry)
            changes = editing.with_values(changes, entry, values)
        else:
            has_range = values.keys() >= {"low", "high"}
            name = range_text(values["low"], values["high"]) if has_range else str(position)
            values = {"name": name, **values}
            added.append(editing.free_id(section, values["name"], added))
            entry = Place(section.schema, {}, None, (*section.address, added[-1]), parent=section)
            changes = editing.with_values(changes, entry, values)
        for key, figure in figures.items():
            changes = with_shorthand(changes, entry, key, figure)
    for entry in unmatched if replace else ():
        changes = editing.without(changes, entry)
    return rule_set.but(changes=changes)


def _entry_for(values: Raw, unmatched: Sequence[Place]) -> Place | None:
    if "name" in values:
        return called(unmatched, values["name"], lambda entry: entry.title)
    return unmatched[0] if unmatched else None


def _blanks(pasted: Pasted, values: Raw, entry: Place | None, section: Place) -> Raw:
    """What keeps blank cells from changing anything, for a row that takes another's place."""
    blank = [
        section.columns[key] for key in pasted.targets if key in section.columns.keys() - values
    ]
    blank = [field for field in blank if field.name != "name"]
    if section.has_ranges and "name" not in values:
        ends, rows = (values["low"], values["high"]), section.children.values()
        same = next((row for row in rows if (row.value("low"), row.value("high")) == ends), None)
        if same is None or same is not entry:
            return {f.name: same.value(f.name) if same else f.default for f in blank}
    return {} if entry else {field.name: field.default for field in blank if field.is_required}


def _split(text: str) -> Cells:
    if not (rows := split_table(text)):
        raise UserError("Copy some cells in a spreadsheet, and paste them here.")
    if len(rows) * max(map(len, rows)) > _MOST_CELLS:
        raise UserError(_TOO_LARGE)
    return _columns([column for column in _columns(rows) if any(column)])


def _columns(rows: Cells) -> Cells:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _runs_sideways(rows: Cells) -> bool:
    """Books often print the ranges along the top."""
    try:
        ranges = [read_range(cell) for cell in rows[0][1:]]
    except UserError:
        return False
    follow = (_follows(a[1], b[0]) for a, b in pairwise(ranges))
    return len(ranges) > 2 and all(follow)


def _follows(high: int | None, low: int | None) -> bool:
    """On a d66, 21 follows 16."""
    return high is not None and (low == high + 1 or (high % 10 == 6 and low == high + 5 > 20))


def _rows_above_headings(rows: Cells, section: Place) -> int:
    """Notes on where a table is from, or a row that groups its columns."""
    for position, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        named = {_target_named(cell, section) for cell in row} - {SKIP}
        if len(named) > 1 and 2 * len(named) > len(row):
            return position
    return 0


def _starts_with_title(rows: Cells, section: Place) -> bool:
    is_alone = len(rows) > 2 and sum(map(bool, rows[0])) == 1 < sum(map(bool, rows[1]))
    return (
        is_alone
        and not _fits(rows[0], RANGE, section)
        and (section.has_ranges or _starts_with_header(rows[1:], section))
    )


def _starts_with_header(rows: Cells, section: Place) -> bool:
    if any(_fits([cell], RANGE, section) for cell in rows[0]):
        return False
    over_figures = any(_fits(column, RANGE, section) for column in _columns(rows[1:]))
    return over_figures or any(_target_named(cell, section) for cell in rows[0])


def _target_named(heading: str, section: Place) -> str:
    wanted = folded(heading)
    titles = {key: folded(title) for key, title in targets_for(section) if key}
    if "cost" in picked_fields(section) and wanted == "cost":  # more often a price than Quick
        del titles["cost"]
    exact = [key for key, title in titles.items() if wanted in (title, _as_heading(key))]
    begun = [key for key, title in titles.items() if len(wanted) > 2 and title.startswith(wanted)]
    return (exact or begun or [SKIP])[0]


def _as_heading(key: str) -> str:
    return key.rpartition(".")[2].replace("_", " ")


def _guess_targets(header: Sequence[str], columns: Cells, section: Place) -> list[str]:
    targets = [SKIP] * len(columns)
    for position, heading in enumerate(header):
        named, column = _target_named(heading, section), columns[position]
        # "Roll" above the ranges is not the field "Roll on the table of".
        misleads = _fits(column, RANGE, section) and not _fits(column, named, section)
        if named not in targets and not misleads:
            targets[position] = named
    if section.has_ranges and not {RANGE, "low"} & set(targets):
        for position, (low, high) in enumerate(pairwise(columns)):
            if not any(targets[position : position + 2]) and _are_ends(low, high):
                targets[position : position + 2] = ["low", "high"]
                break
    for position, column in enumerate(columns):
        if not targets[position]:
            free = (key for key in _candidates(targets, column, section, header) if key)
            targets[position] = next((key for key in free if _fits(column, key, section)), SKIP)
    return targets


def _candidates(
    taken: Sequence[str], column: Sequence[str], section: Place, header: Sequence[str]
) -> list[str]:
    unguessed = (*WORDING, "low", "high", *taken, *picked_fields(section))
    own = [name for name in _fields(section) if name not in unguessed]
    if header and len(own) > 1:  # under a heading of its own, it is not just the next field
        own = []
    ranges = [RANGE] if section.has_ranges and not {RANGE, "low"} & set(taken) else []
    if _fits(column, RANGE, section):
        return [*ranges, *own]
    typed = [name for name in own if _fields(section)[name].kind != "line"]
    return [name for name in ("name", *typed, "text") if name not in taken]


def _are_ends(lows: Sequence[str], highs: Sequence[str]) -> bool:
    try:
        ends = [read_range(f"{low}-{high}") for low, high in zip(lows, highs, strict=True)]
    except UserError:
        return False
    return len(ends) > 1 and all(_follows(a[1], b[0]) for a, b in pairwise(ends))


def _fits(column: Sequence[str], target: str, section: Place) -> bool:
    """Half is enough, so that one spoilt cell is named and does not disguise its column."""
    cells, readable = [cell for cell in column if cell], 0
    for cell in cells:
        with suppress(UserError):
            _read_cell(cell, target, section)
            readable += 1
    return readable > 0 and readable * 2 >= len(cells)


def _read_cell(cell: str, target: str, section: Place) -> dict[str, Any]:
    if target == SKIP:
        return {}
    if target != RANGE:
        return {target: read_value(cell, _fields(section)[target], section)}
    low, high = read_range(cell)
    given = [end for end in (low, high) if end is not None]
    rows = section.children.values() if section.has_ranges and len(given) == 1 else ()
    reach = [*given, *(row.value(end) for row in rows for end in ("low", "high"))]
    return {"low": min(reach) if low is None else low, "high": max(reach) if high is None else high}


def _read_rows(pasted: Pasted, section: Place) -> list[Raw]:
    chosen = [target for target in pasted.targets if target]
    if not chosen or len(set(chosen)) < len(chosen):
        raise UserError("Say what each column holds. No two can hold the same.")
    if section.has_ranges and RANGE not in chosen and not {"low", "high"} <= set(chosen):
        raise UserError("Say which column holds the ranges, such as 4–5.")
    needed = (RANGE, "low", "high") if section.has_ranges else ("name",)
    rows = []
    for position, cells in enumerate(pasted.rows, 1):
        values: Raw = {}
        for cell, target in zip(cells, pasted.targets, strict=True):
            try:
                if cell:
                    values |= _read_cell(cell, target, section)
                elif target in needed:
                    raise UserError(f"its {'name' if target == 'name' else 'range'} is blank.")
            except UserError as error:
                raise UserError(f"Row {position}: {error}") from error
        rows.append(values)
    return sorted(rows, key=lambda row: row["low"]) if section.has_ranges else rows
