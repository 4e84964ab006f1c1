"""What is stored for a party of any game."""

from typing import Literal, Self, TypeVar

from pydantic import Field, model_validator

from stillpoint_desktop.base.model import Count, Frozen, Number, Rows, Text, new_id
from stillpoint_desktop.games.documents import Character, Document, DocumentId
from stillpoint_desktop.rules.sources import Source

Written = dict[str, bool | Number | Text]


class Seat(Frozen):
    """A member or a foe. With no `sheet`, `id` names a character in the library.

    A paper player or a foe has the numbers that were `written` for it, and a sheet made from them,
    so that every action of the game works on it as on any character.
    """

    id: DocumentId = Field(default_factory=new_id)
    name: Text = ""
    is_foe: bool = False
    is_hidden: bool = False
    source: Source = "house"
    written: Written = Field(default_factory=dict)
    sheet: Character | None = None

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed"


class Place(Frozen):
    """A seat's place in the round. `count` is what put it there."""

    seat: DocumentId
    count: Text = ""


class Encounter(Frozen):
    """Round 0 is peace. `interrupter` acts before `turn`, and `omen` holds for this round."""

    round: Count = 0
    order: Rows[Place] = ()
    turn: Text = ""
    interrupter: Text = ""
    omen: Text = ""
    parried: Rows[DocumentId] = ()

    @property
    def acting(self) -> str:
        return self.interrupter or self.turn


class Party(Document):
    """`notes` are the GM's alone."""

    kind: Literal["party"] = "party"
    seats: Rows[Seat] = ()
    encounter: Encounter = Field(default_factory=Encounter)
    notes: Text = ""

    @property
    def character_ids(self) -> list[str]:
        """The members that live in the library."""
        return [seat.id for seat in self.seats if seat.sheet is None]

    @model_validator(mode="after")
    def _nobody_sits_twice(self) -> Self:
        if len({seat.id for seat in self.seats}) < len(self.seats):
            raise ValueError("two seats have the same id")
        return self


PartyT = TypeVar("PartyT", bound=Party)
