"""How a table maps to a character, and making one row's edits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.exchange.readback.comparison import TICKED
from stillpoint_desktop.exchange.readback.differences import Desk
from stillpoint_desktop.games.documents import Character


@dataclass(frozen=True)
class Written:
    """One cell. `row` has all that was written in its row."""

    text: str
    row: Mapping[str, str]
    is_new: bool

    @property
    def is_ticked(self) -> bool:
        return self.text == TICKED


WriteCell = Callable[[Any, int, Written], Character]


@dataclass(frozen=True, kw_only=True)
class Rows:
    """How a table maps to a character's `records`, which are in the order of its rows.

    The first of `columns` names a row. `new` makes a record from a name, and `identity` is what
    stays the same when one is edited. `derived` columns are written after the numbers that they
    rest on. A row whose `stock` is 0 is gone. A table whose records another one lists has
    `unlist`, to take out of it alone a record that has become something else in the other.
    """

    key: str
    records: Callable[[Any], Sequence[Any]]
    name: Callable[[Any, Any], str]
    identity: Callable[[Any], object]
    new: Callable[[Any, str], Any]
    add: Callable[[Any, Any], Character]
    remove: Callable[[Any, int], Character]
    columns: Mapping[str, WriteCell]
    derived: Mapping[str, WriteCell] = field(default_factory=dict)
    stock: str = ""
    unlist: Callable[[Any, int], Character] | None = None

    def find(self, character: Character, record: Any, name: str, *, loosely: bool) -> int | None:
        """`loosely` finds a record that another edit has changed already."""
        tests: list[Callable[[Any], bool]] = [lambda r: r is record, lambda r: r == record]
        if loosely and name:
            tests.append(lambda r: folded(self.name(character, r)) == folded(name))
        if loosely and record is not None:
            tests.append(lambda r: self.identity(r) == self.identity(record))
        records = self.records(character)
        return next((i for test in tests for i, r in enumerate(records) if test(r)), None)


@dataclass(frozen=True)
class RowEdit:
    """With no `record` the row is new. `labels` has one for each cell, and one under ""."""

    rows: Rows
    record: Any
    name: str
    cells: Mapping[str, str]
    labels: Mapping[str, str]

    def write_facts(self, desk: Desk) -> None:
        is_shared = self.rows.unlist is not None
        index = self.rows.find(desk.character, self.record, self.name, loosely=is_shared)
        if index is None:
            before = list(self.rows.records(desk.character))
            if not desk.attempt(self.labels[""], " · ".join(self.cells.values()), self._add):
                return
            after = self.rows.records(desk.character)
            index = next((i for i, old in enumerate(before) if after[i] is not old), len(after) - 1)
        self._write(desk, index, self.rows.columns)

    def write_derived(self, desk: Desk) -> None:
        index = self.rows.find(desk.character, self.record, self.name, loosely=True)
        if index is not None:
            self._write(desk, index, self.rows.derived)

    def _add(self, character: Character) -> Character:
        """A row that another edit has taken out comes back as it was exported."""
        record = self.rows.new(character, self.name) if self.record is None else self.record
        return self.rows.add(character, record)

    def _write(self, desk: Desk, index: int, columns: Mapping[str, WriteCell]) -> None:
        for key, write in columns.items():
            if key in self.cells:
                written = Written(self.cells[key], self.cells, self.record is None)
                desk.attempt(self.labels[key], written.text, partial(_cell, write, index, written))


def _cell(write: WriteCell, index: int, written: Written, character: Character) -> Character:
    return write(character, index, written)


def replaced(records: Sequence[Any], index: int, *new: Any) -> tuple[Any, ...]:
    """With nothing new, the record is taken out."""
    return (*records[:index], *new, *records[index + 1 :])
