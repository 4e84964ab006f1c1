"""What is stored for a party of any game."""

from typing import Literal, Self, TypeVar

from pydantic import Field, model_validator

from stillpoint_desktop.base.model import Count, Frozen, Rows, Text, new_id
from stillpoint_desktop.games.documents import Character, Document, DocumentId


class Seat(Frozen):
    """One combatant's place at the table, on the party's side or the foes'.

    Someone played from a stat block has their `sheet` here. With none, `id` is that of a character
    in the library, and `name` is kept in case its file goes missing. Someone who was summoned
    `leaves_with` one of their conditions.
    """

    id: DocumentId = Field(default_factory=new_id)
    name: Text = ""
    is_foe: bool = False
    is_hidden: bool = False
    sheet: Character | None = None
    leaves_with: Text = ""

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed"


class Place(Frozen):
    """A seat's place in the round. `count` is the initiative that put it there."""

    seat: DocumentId
    count: Text = ""
    always_first: bool = False


class Encounter(Frozen):
    """The fight, if `round` is above 0.

    `turn` and `interrupter` are seat ids; the interrupter acts before the turn goes on. `omen` is
    what was rolled for this round, in words, and `parried` has an id for each parry made in it.
    """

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
        """Those that live in the library, on either side."""
        return [seat.id for seat in self.seats if seat.sheet is None]

    @property
    def member_ids(self) -> list[str]:
        """Those that live in the library and are on the party's side."""
        return [seat.id for seat in self.seats if seat.sheet is None and not seat.is_foe]

    @model_validator(mode="after")
    def _nobody_sits_twice(self) -> Self:
        if len({seat.id for seat in self.seats}) < len(self.seats):
            raise ValueError("two seats have the same id")
        return self


PartyT = TypeVar("PartyT", bound=Party)
