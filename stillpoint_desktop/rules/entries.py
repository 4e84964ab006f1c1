"""The shapes that rules data takes: entries, tables of ranges, and references between them."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field, model_validator

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen, Number, Text
from stillpoint_desktop.base.names import called, folded
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.dice.notation import Dice
from stillpoint_desktop.dice.odds import can_total
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.rules.sources import Source


class Entry(Frozen):
    """One rule, table or row. Layering fills in `id` and the sources.

    `headings` group the fields in a form. Those under none come first.
    """

    headings: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    id: str = ""
    name: Text = Field(title="Name")
    text: Text = Field("", title="Description")
    unclear: Text = Field("", title="What was unclear")
    source: Source = "house"
    sources: dict[str, Source] = Field(default_factory=dict)

    def source_of(self, field: str) -> Source:
        return self.sources.get(field, self.source)

    @classmethod
    def moot_fields(cls, values: Mapping[str, Any]) -> Iterator[str]:
        """Those that an entry with these values has no use for. The values may be invalid."""
        yield from ()


@frozen
class Ref:
    """Marks a field that holds ids of a section: `Annotated[str, Ref("gear")]`. Blank is none."""

    section: str


@frozen
class Inline:
    """Marks a section within an entry whose first member has columns in that entry's own row."""


@frozen
class Unused:
    """Marks a section with the fields of its entries that mean nothing there."""

    fields: tuple[str, ...]


class Brief(Entry):
    """The reference leaves out its fields, as `in_brief` says it all."""

    @property
    def in_brief(self) -> str:
        return self.name


class Row(Entry):
    low: Number = Field(title="From")
    high: Number = Field(title="To")


EntryT = TypeVar("EntryT", bound=Entry)
RowT = TypeVar("RowT", bound=Row)


class Table(Entry, Generic[RowT]):
    """Rows whose ranges follow one another without gap or overlap."""

    rows: dict[str, RowT] = Field(title="Rows")

    @property
    def in_order(self) -> list[RowT]:
        return sorted(self.rows.values(), key=lambda row: row.low)

    def row_for(self, value: int) -> RowT:
        """The row that holds a value, or the nearest one for a value beyond either end."""
        rows = self.in_order
        return next((row for row in rows if value <= row.high), rows[-1])

    def span(self) -> tuple[int, int]:
        rows = self.rows.values()
        return min(row.low for row in rows), max(row.high for row in rows)

    def needs_row(self, low: int, high: int) -> bool:
        """Whether a gap from `low` to `high` is a fault."""
        return True

    @model_validator(mode="after")
    def _ranges_are_whole(self) -> Self:
        if not self.rows:
            raise ValueError("the table has no rows")
        if faults := list(_range_faults(self.in_order, *self.span(), self.needs_row)):
            raise ValueError("; ".join(faults))
        return self


class RollTable(Table[RowT], Generic[RowT]):
    """A table with exactly one row for each total of its dice."""

    dice: Dice = Field(title="Dice")

    def span(self) -> tuple[int, int]:
        return bounds(self.dice)

    def needs_row(self, low: int, high: int) -> bool:
        """A d66 table goes from 16 to 21."""
        return can_total(self.dice, low, high)


def _range_faults(
    rows: list[RowT], lowest: int, highest: int, needs_row: Callable[[int, int], bool]
) -> Iterator[str]:
    due, previous = lowest, ""
    for row in rows:
        if row.low > row.high:
            yield f"“{row.name}” runs backwards, from {row.low} to {row.high}"
        elif row.low < lowest or row.high > highest:
            yield f"“{row.name}” lies outside {_range(lowest, highest)}"
        elif row.low > due and needs_row(due, row.low - 1):
            yield f"no row has {_range(due, row.low - 1)}"
        elif row.low < due:
            shared = _range(row.low, min(row.high, due - 1))
            yield f"“{previous}” and “{row.name}” both have {shared}"
        if row.high >= due:
            due, previous = row.high + 1, row.name
    if due <= highest:
        yield f"no row has {_range(due, highest)}"


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def find_named(entries: Mapping[str, EntryT], name: str) -> EntryT | None:
    """The entry with this id or name, whatever its case and accents."""
    return called(entries.values(), name, lambda entry: entry.name) or entries.get(folded(name))


def require_named(entries: Mapping[str, EntryT], name: str, kind: str) -> EntryT:
    if entry := find_named(entries, name):
        return entry
    choices = listed((entry.name for entry in entries.values()), "or")
    raise UserError(f"There is no {kind} called “{name}”. Choose {choices}.")
