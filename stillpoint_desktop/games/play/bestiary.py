"""The GM's own foes and NPCs, each a document in the library."""

from typing import Literal, Self, cast

from pydantic import model_validator

from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.rules.entries import Entry

BESTIARY = "bestiary"


class BestiaryEntry(Document):
    """A named individual takes a seat itself, and so keeps its wounds. Any other is copied.

    The GM's notes are the stat block's text. The sheet's own id, name and rule set are not used.
    """

    kind: Literal["bestiary"] = "bestiary"
    is_named: bool = False
    sheet: Character

    @property
    def stat_block(self) -> Entry:
        return cast("Entry", getattr(self.sheet, "stat_block", None))

    @property
    def played(self) -> Character:
        """The sheet as it comes to the table."""
        return self.sheet.but(id=self.id, name=self.name, rule_set=self.rule_set)

    def with_sheet(self, sheet: Character) -> Self:
        """Takes back a changed `played`."""
        unused = {field: getattr(self.sheet, field) for field in ("id", "name", "rule_set")}
        return self.but(name=sheet.name, sheet=sheet.with_fields(unused))

    def with_stat_block(self, block: Entry) -> Self:
        return self.but(sheet=self.sheet.with_fields({"stat_block": block}))

    def with_notes(self, notes: str) -> Self:
        return self.with_stat_block(self.stat_block.but(text=notes))

    @model_validator(mode="after")
    def _has_a_stat_block(self) -> Self:
        if not self.stat_block:
            raise ValueError("its sheet has no stat block")
        return self
