"""Making one row's edits to a character."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.exchange.boxes.rows import CellInput, RecordColumn, Rows, swapped
from stillpoint_desktop.exchange.readback.differences import EditedCopy
from stillpoint_desktop.games.documents import Character


def identity(record: Any) -> object:
    """Its id. A skill, a spell or a year has none, and is known by all that it says."""
    return getattr(record, "id", record)


def find(rows: Rows, character: Character, record: Any, name: str = "") -> Any:
    """The record as the character has it now, or else the one of that name, or else None."""
    records = rows.records(character)
    same = (
        *(each for each in records if each is record),
        *(each for each in records if identity(each) == identity(record)),
        *(each for each in records if name and folded(rows.name(character, each)) == folded(name)),
    )
    return same[0] if same else None


@frozen
class RowEdit:
    """With no `record` the row is new. `labels` has one for each cell, and one under ""."""

    rows: Rows
    record: Any
    name: str
    cells: Mapping[str, str]
    labels: Mapping[str, str]

    def write_facts(self, copy: EditedCopy) -> None:
        rows, before = self.rows, self.rows.records(copy.character)
        # The other table that lists this record may have put something else in its place.
        record = find(rows, copy.character, self.record, self.name if rows.unlist else "")
        if record is None:
            if not copy.attempt(self.labels[""], " · ".join(self.cells.values()), self._add):
                return
            record = _newcomer(before, rows.records(copy.character))
        facts = (column for column in rows.columns if column.holds != "derived")
        self._write(copy, record, sorted(facts, key=lambda column: column.key != rows.naming))

    def write_derived(self, copy: EditedCopy) -> None:
        if (record := find(self.rows, copy.character, self.record, self.name)) is not None:
            self._write(copy, record, [c for c in self.rows.columns if c.holds == "derived"])

    def _add(self, character: Character) -> Character:
        """A row that another edit has taken out comes back as it was exported."""
        record = self.rows.new(character, self.name) if self.record is None else self.record
        return self.rows.add(character, record)

    def _write(self, copy: EditedCopy, record: Any, columns: Sequence[RecordColumn]) -> None:
        for column in (column for column in columns if column.key in self.cells):
            before = self.rows.records(copy.character)
            cell = CellInput(self.cells[column.key], self.cells, self.record is None)
            copy.attempt(self.labels[column.key], cell.text, partial(_read, column, record, cell))
            after = self.rows.records(copy.character)
            record = record if any(each is record for each in after) else _newcomer(before, after)


def _read(column: RecordColumn, record: Any, cell: CellInput, character: Character) -> Character:
    changed = column.read(character, record, cell)
    return changed if isinstance(changed, Character) else swapped(character, record, changed)


def _newcomer(before: Sequence[Any], after: Sequence[Any]) -> Any:
    """The record that was added, or that took another's place. An edit may empty the table."""
    old = set(map(id, before))
    return next((each for each in after if id(each) not in old), after[-1] if after else None)
