"""Edited tables: which row is which, and what became of it."""

from collections.abc import Callable
from itertools import count, takewhile

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.exchange.boxes.content import Table
from stillpoint_desktop.exchange.boxes.rows import Rows
from stillpoint_desktop.exchange.boxes.typed_text import Value, number_in, says_the_same
from stillpoint_desktop.exchange.readback.comparison import Comparison, shown
from stillpoint_desktop.exchange.readback.differences import (
    Difference,
    EditedCopy,
    Stage,
    Step,
    Unread,
)
from stillpoint_desktop.exchange.readback.row_edits import RowEdit, find, identity

Cells = dict[str, Value]


def compare_rows(comparison: Comparison, rows: Rows) -> None:
    _TableComparison(comparison, rows, comparison.then.tables[rows.key]).run()


class _TableComparison:
    def __init__(self, comparison: Comparison, rows: Rows, table: Table) -> None:
        self._comparison, self._rows, self._table = comparison, rows, table
        self._naming = rows.naming
        self._titles = {column.key: column.title for column in table.columns}
        self._old = rows.records(comparison.sheet.character)

    def run(self) -> None:
        exported, typed = self._read()
        origins = self._trace(exported, typed)
        for index in range(min(len(self._old), len(exported))):
            if index not in origins.values():
                self._add_removal(index, exported[index])
        for place, cells in enumerate(typed):
            if (origin := origins.get(place)) is not None:
                self._add_edit(origin, exported[origin], cells)
            elif not self._is_gone(place, cells):
                self._add_edit(None, {k: type(v)() for k, v in cells.items()}, cells)
            elif left := _filled(_edits(exported[place], cells)):
                self._report_nameless(place, exported[place], left)

    def _read(self) -> tuple[list[Cells], list[Cells]]:
        table, comparison = self._table, self._comparison
        rows = ({c.key: table.field_key(row, c) for c in table.columns} for row in count())
        keys = list(takewhile(lambda row: row[self._naming] in comparison.exported, rows))
        exported = [{c: comparison.exported.get(k, "") for c, k in row.items()} for row in keys]
        return exported, [{c: comparison.claim(k) for c, k in row.items()} for row in keys]

    def _is_gone(self, place: int, cells: Cells) -> bool:
        was_nameless = place < len(self._old) and not self._rows.name(
            self._comparison.sheet.character, self._old[place]
        )
        is_named = cells[self._naming] or was_nameless
        return not is_named or number_in(str(cells.get(self._rows.stock, ""))) == 0

    def _trace(self, exported: list[Cells], typed: list[Cells]) -> dict[int, int]:
        """For each typed row, the exported one that it is: in place, moved, or renamed."""
        old = range(min(len(self._old), len(exported)))
        origins = {place: place for place in old if exported[place] == typed[place]}
        places = [p for p, cells in enumerate(typed) if not self._is_gone(p, cells)]

        def is_named_alike(place: int, index: int) -> bool:
            now, then = typed[place][self._naming], exported[index][self._naming]
            return folded(str(now)) == folded(str(then))

        tests: list[Callable[[int, int], bool]] = [
            lambda place, index: place == index and is_named_alike(place, index),
            is_named_alike,
            lambda place, index: place == index,
        ]
        for is_same in tests:
            for place in (place for place in places if place not in origins):
                taken = set(origins.values())
                index = next((i for i in old if i not in taken and is_same(place, i)), None)
                if index is not None:
                    origins[place] = index
        return origins

    def _add_removal(self, index: int, exported: Cells) -> None:
        record, name = self._old[index], str(exported[self._naming])
        rows, held_as = self._rows, self._rows.name(self._comparison.target, record)

        def remove(copy: EditedCopy) -> None:
            if (found := find(rows, copy.character, record)) is not None:
                is_renamed = rows.name(copy.character, found) != held_as
                drop = rows.unlist if rows.unlist and is_renamed else rows.remove
                copy.character = drop(copy.character, found)

        self._add(name, (self._describe(_filled(exported)), "Removed"), (Stage.ROWS, remove))

    def _add_edit(self, origin: int | None, exported: Cells, typed: Cells) -> None:
        if not (edits := _edits(exported, typed)):
            return
        name = str(typed[self._naming])
        was = "" if origin is None else self._describe({key: exported[key] for key in edits})
        record = None if origin is None else self._old[origin]
        labels = {key: self._label(name, key) for key in ("", *edits)}
        edit = RowEdit(self._rows, record, name, {k: shown(v) for k, v in edits.items()}, labels)
        steps = (Stage.ROWS, edit.write_facts), (Stage.LAST, edit.write_derived)
        title = name if origin is None else str(exported[self._naming])
        is_renamed = origin is not None and self._naming in edits
        effect = "A new name for the same thing" if is_renamed and self._stays(edit) else ""
        self._add(title, (was, self._describe(edits)), *steps, effect=effect)

    def _stays(self, edit: RowEdit) -> bool:
        """Whether a renamed record is still itself, with whatever the sheet does not show."""
        copy = EditedCopy(self._comparison.target)
        edit.write_facts(copy)
        return identity(find(self._rows, copy.character, None, edit.name)) == identity(edit.record)

    def _report_nameless(self, place: int, exported: Cells, left: Cells) -> None:
        if exported[self._naming] and left.keys() <= {self._rows.stock}:
            return
        stock = number_in(str(left.get(self._rows.stock, "")))
        lack = "none is left" if stock == 0 else f"{self._titles[self._naming]} is empty"
        label = f"{self._table.title}, row {place + 1}"
        self._comparison.report(Unread(label, self._describe(left), lack))

    def _add(self, name: str, texts: tuple[str, str], *steps: Step, effect: str = "") -> None:
        self._comparison.differences.append(Difference(self._label(name), *texts, steps, effect))

    def _label(self, name: str, column: str = "") -> str:
        label = f"{self._table.title}: {' '.join(name.split())}"
        return f"{label}, {self._titles[column]}" if column else label

    def _describe(self, cells: Cells) -> str:
        ordered = sorted(cells, key=lambda key: key != self._naming)
        return " · ".join(
            str(cells[key])
            if key == self._naming and number_in(str(cells[key])) is None
            else f"{self._titles[key]} {shown(cells[key]) or 'empty'}"
            for key in ordered
        )


def _edits(exported: Cells, typed: Cells) -> Cells:
    return {key: cell for key, cell in typed.items() if not says_the_same(cell, exported[key])}


def _filled(cells: Cells) -> Cells:
    return {key: cell for key, cell in cells.items() if cell}
