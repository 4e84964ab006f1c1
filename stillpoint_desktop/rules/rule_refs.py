"""How a character refers to a rule, so that it follows the rules and survives their loss."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Generic, Self, TypeVar, cast

from pydantic import AfterValidator, Field, FiniteFloat, model_validator

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen, Number, RowId, Rows, Text, new_row_id, row_id_for
from stillpoint_desktop.rules.entries import Entry, EntryT
from stillpoint_desktop.rules.schema import BOOKKEEPING

Edit = bool | Number | FiniteFloat | Text


_EDITED_KEPT = 5_000
_edited: dict[object, tuple[Entry, Any]] = {}  # each with its entry, so that no id is used again


def _with_edits(entry: EntryT, edits: Mapping[str, Edit]) -> EntryT:
    """Remembered, as each roll’s odds look through the whole pack."""
    key = (id(entry), *edits.items())
    if (known := _edited.get(key)) is None:
        if len(_edited) >= _EDITED_KEPT:
            _edited.clear()
        sources = entry.sources | dict.fromkeys(edits, "house")
        known = _edited[key] = entry, entry.with_fields({**edits, "sources": sources})
    return cast("EntryT", known[1])


class RuleRef(Frozen, Generic[EntryT]):
    """`entry` is the rule's id, and `fallback` the rule as it was. With no id, it is the user's."""

    entry: Text = ""
    edits: dict[str, Edit] = Field(default_factory=dict)
    fallback: EntryT

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        """Pydantic would build a generic model at each `Model[Type]`, which slows the start."""
        if cls.__pydantic_generic_metadata__["parameters"] and "_types_namespace" in options:
            return None
        return super().model_rebuild(**options)

    @classmethod
    def of(cls, entry: EntryT) -> Self:
        return cls(entry=entry.id, fallback=entry)

    @classmethod
    def called(cls, name: str, entry: str = "") -> Self:
        """For a rule of which only the name need outlast it, or for the user's own word."""
        return cls.checked({"entry": entry, "fallback": {"name": name}})

    @property
    def name(self) -> str:
        """As it was last known."""
        return str(self.edits.get("name", self.fallback.name))

    def resolve(self, section: Mapping[str, EntryT]) -> EntryT:
        """The entry as the rules now have it, or as it was taken, with the user's edits."""
        entry = self._unedited(section)
        return _with_edits(entry, self.edits) if self.edits else entry

    def edited(self, section: Mapping[str, EntryT], changes: Mapping[str, Edit]) -> Self:
        """A field that is set back to the rules' value follows the rules again."""
        entry = self._unedited(section)
        wanted = {**self.edits, **changes}
        changed = entry.with_fields(wanted)
        edits = {
            field: getattr(changed, field)
            for field in wanted
            if getattr(changed, field) != getattr(entry, field)
        }
        return self.but(edits=edits, fallback=entry)

    def __hash__(self) -> int:
        return hash((self.entry, self.name))

    def _unedited(self, section: Mapping[str, EntryT]) -> EntryT:
        return section.get(self.entry, self.fallback) if self.entry else self.fallback

    @model_validator(mode="after")
    def _edits_fit(self) -> Self:
        if self.edits.keys() & BOOKKEEPING:
            raise ValueError("an entry’s id and sources cannot be edited")
        if self.edits:
            try:
                _with_edits(self.fallback, self.edits)
            except UserError as error:
                raise error.__cause__ or error from None  # which pydantic places in the document
        return self


EntryRef = RuleRef[Entry]


class SheetRow(Frozen):
    """One of a character's items, conditions and the like. It keeps its `id` for good."""

    id: RowId = Field(default_factory=new_row_id)


class Held(RuleRef[EntryT], SheetRow, Generic[EntryT]):
    """A rule that a character has in a list."""


_RowT = TypeVar("_RowT", bound=SheetRow)


def _with_distinct_ids(rows: tuple[_RowT, ...]) -> tuple[_RowT, ...]:
    """A row that was copied in a text editor gets an id of its own, the same at each reading."""
    by_id: dict[str, _RowT] = {}
    for place, row in enumerate(rows):
        key = row.id
        while key in by_id:
            key = row_id_for(f"{key} {place}")
        by_id[key] = row if key == row.id else row.but(id=key)
    return tuple(by_id.values())


SheetRows = Annotated[Rows[_RowT], AfterValidator(_with_distinct_ids)]


def row_with_id(rows: Iterable[_RowT], key: str) -> _RowT:
    for row in rows:
        if row.id == key:
            return row
    raise UserError("That is no longer on the sheet.")


def with_row(rows: Iterable[_RowT], row: _RowT) -> tuple[_RowT, ...]:
    """It replaces the row that has its id, or else comes last."""
    return tuple({each.id: each for each in (*rows, row)}.values())


def without_row(rows: Iterable[_RowT], key: str) -> tuple[_RowT, ...]:
    return tuple(row for row in rows if row.id != key)
