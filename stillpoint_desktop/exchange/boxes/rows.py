"""A table of a sheet: what its columns show of a character's records, and what edits do to them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Any, NamedTuple

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.exchange.boxes.content import Cell, Column, Content, Holds
from stillpoint_desktop.exchange.boxes.typed_text import TICKED
from stillpoint_desktop.games.documents import Character, CharacterT


class CellInput(NamedTuple):
    """What was typed in one cell. `row` has all that was typed in its row."""

    text: str
    row: Mapping[str, str]
    is_new: bool


@frozen
class RecordColumn(Column):
    """`read` takes the character and the row's record, and gives back either of them changed."""

    _: KW_ONLY
    show: Callable[[Content, Any], Cell | str | bool]
    read: Callable[[Any, Any, CellInput], Frozen]


def plain(
    key: str,
    title: str,
    holds: Holds = "words",
    read: Callable[[str], object] = str,
    show: Callable[[Any], str | bool] = str,
) -> RecordColumn:
    """A column for the record's field of the same name."""
    return RecordColumn(
        key,
        title,
        holds,
        show=lambda _, record: show(getattr(record, key)),
        read=lambda _, record, cell: record.with_fields({key: read(cell.text)}),
    )


EQUIPPED = plain("equipped", "Use", "tick", TICKED.__eq__, bool)


@frozen(kw_only=True)
class Rows:
    """`records` are in the order of the rows, and `new` makes one from a name.

    A row whose `stock` column is 0 is gone. A table whose records another one lists has `unlist`,
    to take out of it alone a record that has become something else in the other.
    """

    key: str
    columns: Sequence[RecordColumn]
    records: Callable[[Any], Sequence[Any]]
    name: Callable[[Any, Any], str]
    new: Callable[[Any, str], Any]
    add: Callable[[Any, Any], Character]
    remove: Callable[[Any, Any], Character] = lambda character, record: swapped(character, record)
    stock: str = ""
    unlist: Callable[[Any, Any], Character] | None = None

    @property
    def naming(self) -> str:
        """The column that names a row."""
        return next(column.key for column in self.columns if column.holds != "tick")


def swapped(character: CharacterT, old: Frozen, *new: Frozen) -> CharacterT:
    """Replace a record in whichever list has it. With nothing new, it is removed."""
    for name, records in character:
        for place, record in enumerate(records if isinstance(records, tuple) else ()):
            if record is old:
                return character.with_fields(
                    {name: (*records[:place], *new, *records[place + 1 :])}
                )
    raise LookupError(old)
