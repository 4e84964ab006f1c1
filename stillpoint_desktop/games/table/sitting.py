"""A party together with its characters: what screens read, and what a party's moves work on."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.actions import Outcome, Result
from stillpoint_desktop.games.documents import CharacterT, Document
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.table.party import PartyT, Seat
from stillpoint_desktop.games.table.table import AnyTable, Table
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term, Values
from stillpoint_desktop.rules.layers import RulesT


def table_of(game_id: str) -> AnyTable:
    return cast("AnyTable", import_module(f"stillpoint_desktop.games.{game_id}.party.table").TABLE)


@dataclass(frozen=True)
class Actor(Generic[CharacterT, RulesT]):
    """Whoever sits in a seat. A character from the library plays by its own rule set."""

    seat: Seat
    character: CharacterT
    rules: RulesT

    @property
    def id(self) -> str:
        return self.seat.id

    @property
    def name(self) -> str:
        return self.character.title

    @cached_property
    def values(self) -> Values:
        return game_named(self.character.game).values(self.character, self.rules)

    def explained(self, derived: Explained) -> Explained:
        """A written sheet's number has no terms but what was written."""
        if self.seat.sheet is None:
            return derived
        return replace(derived, terms=(Term(derived.label, derived.value, self.seat.source),))


class Sitting(Generic[PartyT, CharacterT, RulesT]):
    """A move changes this scratch copy, and nothing applies until its `outcome` is taken.

    `documents` has the members that could be opened. `damaged` are ids of those that could not.
    """

    def __init__(
        self, party: PartyT, documents: Mapping[str, Document], damaged: Iterable[str] = ()
    ) -> None:
        self.party = party
        self.game = game_named(party.game)
        self.table: Table[PartyT, CharacterT, RulesT] = table_of(party.game)
        self.rules: RulesT = self.game.rules(party.rule_set)
        self.damaged = frozenset(damaged)
        self.events: list[Event] = []
        self._characters = {
            key: cast("CharacterT", document)
            for key, document in documents.items()
            if isinstance(document, self.game.character_type)
        }
        self._actors: dict[str, Actor[CharacterT, RulesT]] = {}

    @property
    def actors(self) -> list[Actor[CharacterT, RulesT]]:
        """Members in list order and then foes, without anyone who is missing."""
        seats = sorted(self.party.seats, key=lambda seat: seat.is_foe)
        return [actor for seat in seats if (actor := self.seated(seat))]

    @property
    def members(self) -> list[Actor[CharacterT, RulesT]]:
        return [actor for actor in self.actors if not actor.seat.is_foe]

    def seated(self, seat: Seat) -> Actor[CharacterT, RulesT] | None:
        character = cast("CharacterT | None", seat.sheet) or self._characters.get(seat.id)
        if character is None:
            return None
        known = self._actors.get(seat.id)
        if known is None or known.seat is not seat or known.character is not character:
            rules = self.rules if seat.sheet else self.game.rules(character.rule_set)
            known = self._actors[seat.id] = Actor(seat, character, rules)
        return known

    def actor(self, seat_id: str) -> Actor[CharacterT, RulesT]:
        for seat in self.party.seats:
            if seat.id == seat_id and (actor := self.seated(seat)):
                return actor
        raise UserError("That character is no longer at the table.")

    def change(self, **fields: object) -> None:
        self.party = self.party.but(**fields)

    def change_encounter(self, **fields: object) -> None:
        self.change(encounter=self.party.encounter.but(**fields))

    def put_seat(self, seat: Seat) -> None:
        self.change(seats=tuple({s.id: s for s in (*self.party.seats, seat)}.values()))

    def take(self, seat_id: str, result: Result[CharacterT], *, is_open: bool = False) -> None:
        """Keep what an action did to someone. A foe's events are private unless `is_open`."""
        actor = self.actor(seat_id)
        if actor.seat.sheet is None:
            self._characters[seat_id] = result.character
        elif result.character is not actor.character:
            self.put_seat(actor.seat.but(sheet=result.character))
        for event in result.events:
            self.say(seat_id, event, is_open=is_open)
        if actor.seat.is_foe and self.table.is_out(self.actor(seat_id)) > self.table.is_out(actor):
            self.say(seat_id, Event(kind="foe_falls", text="Falls", tone="bad"), is_open=True)

    def say(self, seat_id: str, event: Event, *, is_open: bool = False) -> None:
        actor = self.actor(seat_id)
        is_secret = actor.seat.is_hidden or (actor.seat.is_foe and not is_open)
        if actor.seat.is_foe:  # colour follows the party's fortunes
            event = event.but(tone={"good": "bad", "bad": "good"}.get(event.tone, event.tone))
        self.note(event.but(subject=seat_id, who=actor.name, private=event.private or is_secret))

    def note(self, event: Event) -> None:
        self.events.append(event.but(party=self.party.id))

    def outcome(self) -> Outcome:
        return Outcome((self.party, *self._characters.values()), tuple(self.events))


AnySitting = Sitting[Any, Any, Any]
Move = Callable[[AnySitting, Asker], object]
