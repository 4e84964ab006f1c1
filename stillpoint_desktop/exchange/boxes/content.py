"""Which value goes in which field. Nothing here knows where or how a field is drawn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.rules.explained import Explained, Values
from stillpoint_desktop.rules.sources import STAND_IN_MARK, Source

if TYPE_CHECKING:
    from stillpoint_desktop.exchange.boxes.topics import Topic

ADJUSTED_MARK = "†"
OTHER_ATTACKS = "other_attacks"  # the table of those that are no item’s, which is only printed
# A derived figure is read back after the numbers that it rests on.
Holds = Literal["words", "description", "figure", "derived", "tick", "uses"]


@frozen
class Cell:
    """A field's text, and the marks that stand beside it. Uses are so many `out_of` a limit."""

    text: str = ""
    marks: str = ""
    out_of: int = 0

    def caption(self, label: str) -> str:
        """Its label in capitals, with its marks."""
        return f"{label.upper()} {self.marks}".strip()


@frozen
class Column:
    """One that `is_printed` has no fields. One that `stands_out` has what a roll needs."""

    key: str
    title: str
    holds: Holds = "words"
    is_printed: bool = False
    stands_out: bool = False


Row = Sequence[Cell | str | bool]


@frozen
class Table:
    """Its fields are named "key_row_column", with rows counted from 1 through all pages."""

    key: str
    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]

    @cached_property
    def places(self) -> dict[str, int]:
        """Of the columns, by key."""
        return {column.key: place for place, column in enumerate(self.columns)}

    def field_key(self, row: int, column: Column) -> str:
        return f"{self.key}_{row + 1}_{column.key}"

    def field_label(self, row: int, column: Column) -> str:
        return f"{self.title}, row {row + 1}: {column.title}"

    def cell(self, row: int, column: int) -> Cell:
        held = self.rows[row][column] if row < len(self.rows) else ""
        return held if isinstance(held, Cell) else Cell(held if isinstance(held, str) else "")

    def is_ticked(self, row: int, column: int) -> bool:
        return row < len(self.rows) and self.rows[row][column] is True


@frozen
class Pips:
    """Its fields are named "key_pip_1" and so on. `zones` name runs of them, by their first."""

    count: int
    filled: int
    zones: Mapping[int, str] = field(default_factory=dict)


@dataclass
class Content:
    """`hints` (by field), `figures`, `panels` and the rules in brief are printed, not fields.

    The rules in brief are the `reminders`, and the `glossary` that may wait for a later page.
    `was` has what a box said before it was emptied for the pencil.
    """

    character: Character
    values: Values
    rules: Any = field(default=None, compare=False)
    labels: dict[str, str] = field(default_factory=dict)
    cells: dict[str, Cell] = field(default_factory=dict)
    ticks: dict[str, bool] = field(default_factory=dict)
    pips: dict[str, Pips] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)
    figures: dict[str, Cell] = field(default_factory=dict)
    panels: dict[str, Topic] = field(default_factory=dict)
    reminders: Sequence[tuple[str, str]] = ()
    glossary: Sequence[tuple[str, str]] = ()
    was: dict[str, str] = field(default_factory=dict)
    score_keys: Sequence[str] = ()
    is_blank: bool = False
    is_pencil: bool = False

    def number(self, key: str) -> Cell:
        return marked(self.character, self.values, key)

    def put(self, key: str, label: str, value: Cell | str | bool) -> None:
        self.labels[key] = label
        if isinstance(value, bool):
            self.ticks[key] = value
        else:
            self.cells[key] = Cell(value) if isinstance(value, str) else value

    def put_table(
        self, key: str, title: str, columns: Sequence[Column], rows: Iterable[Row]
    ) -> None:
        self.tables[key] = Table(key, title, columns, list(rows))

    def texts(self) -> dict[str, str]:
        """What the text fields say, tables included."""
        return {key: cell.text for key, cell in self.cells.items()} | {
            table.field_key(row, column): table.cell(row, index).text
            for table in self.tables.values()
            for row in range(len(table.rows))
            for index, column in enumerate(table.columns)
        }

    def emptied(self) -> Content:
        return replace(
            self,
            values=Values(),
            cells=dict.fromkeys(self.cells, Cell()),
            figures=dict.fromkeys(self.figures, Cell()),
            ticks=dict.fromkeys(self.ticks, False),
            pips={key: Pips(pips.count, 0) for key, pips in self.pips.items()},
            tables={key: replace(table, rows=()) for key, table in self.tables.items()},
            is_blank=True,
        )


def marked(character: Character, values: Values, key: str) -> Cell:
    adjusted = any(adjustment.key == key for adjustment in character.adjustments)
    marks = STAND_IN_MARK * values[key].has_stand_in + ADJUSTED_MARK * adjusted
    return Cell(values[key].text, marks)


def total(explained: Explained) -> Cell:
    return Cell(explained.text, STAND_IN_MARK * explained.has_stand_in)


def sourced(text: str, source: Source) -> Cell:
    return Cell(text, STAND_IN_MARK * (source == "stand-in"))
