"""What is stored for a party of any game."""

from typing import Literal, Self, TypeVar

from pydantic import Field, model_validator

from stillpoint_desktop.base.model import Count, Frozen, Rows, Text, new_id
from stillpoint_desktop.games.documents import Character, Document, DocumentId
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.rules.rule_refs import SheetRows, with_row


class Seat(Frozen):
    """One combatant's place at the table, on the party's side or the foes'.

    Someone played from a stat block has their `sheet` here. With none, `id` is that of a character
    or a named bestiary entry in the library, and `name` is kept in case its file goes missing.
    `scene` is the id of the scene that a foe leaves with, and `came_as` names the scene's row that
    brought them. Someone who was summoned `leaves_with` one of their conditions. One who
    `has_turned` is not on the side that they came with.
    """

    id: DocumentId = Field(default_factory=new_id)
    name: Text = ""
    is_foe: bool = False
    is_hidden: bool = False
    has_turned: bool = False
    scene: Text = ""
    came_as: Text = ""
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
    """`notes` and `scenes` are the GM's alone. `running_scene` is the id of the latest begun."""

    kind: Literal["party"] = "party"
    seats: Rows[Seat] = ()
    # Constructed, so that a character in no party is shown without building their validators.
    encounter: Encounter = Field(default_factory=Encounter.model_construct)
    notes: Text = ""
    scenes: SheetRows[Scene] = ()
    running_scene: Text = ""
    stash: Stash = Field(default_factory=Stash.model_construct)

    @property
    def scene(self) -> Scene | None:
        return next((each for each in self.scenes if each.id == self.running_scene), None)

    def with_scene(self, scene: Scene) -> Self:
        return self.but(scenes=with_row(self.scenes, scene))

    @property
    def scene_foe_ids(self) -> list[str]:
        return list(dict.fromkeys(row.foe for scene in self.scenes for row in scene.foes))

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
