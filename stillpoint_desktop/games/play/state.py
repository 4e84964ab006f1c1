"""A party together with its combatants: what screens read, and what actions work on."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, Protocol, Self

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.combatant import AnyCombatant, CombatantT
from stillpoint_desktop.games.play.party import Encounter, PartyT, Place, Seat
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.questions import Tone

FALLS = "Falls"  # all that players are told of a foe who is put out of the fight
_FOR_THE_OTHER_SIDE: dict[Tone, Tone] = {"good": "bad", "bad": "good", "plain": "plain"}


def tone_for_the_party(who: AnyCombatant, tone: Tone) -> Tone:
    """What is good for a foe is bad news."""
    return _FOR_THE_OTHER_SIDE[tone] if who.is_foe else tone


class Characters(Protocol):
    """The library's characters and bestiary, as far as a party needs them."""

    def names(self, game: str) -> Mapping[str, str]:
        """By id."""

    def bestiary(self, game: str) -> Mapping[str, str]:
        """The entries' names, by id."""

    def get(self, key: str) -> Character | None:
        """None for one that is missing or damaged. A bestiary entry gives its sheet."""

    def entry(self, key: str) -> BestiaryEntry | None: ...

    def is_damaged(self, key: str) -> bool: ...


class LoadedCharacters:
    """Characters and bestiary entries that are at hand, with no library behind them."""

    def __init__(self, documents: Iterable[Document]) -> None:
        found = list(documents)
        self._by_id = {each.id: each for each in found if isinstance(each, Character)}
        self._entries = {each.id: each for each in found if isinstance(each, BestiaryEntry)}

    def names(self, game: str) -> Mapping[str, str]:
        return {key: each.title for key, each in self._by_id.items() if each.game == game}

    def bestiary(self, game: str) -> Mapping[str, str]:
        return {key: each.title for key, each in self._entries.items() if each.game == game}

    def get(self, key: str) -> Character | None:
        return self._entries[key].played if key in self._entries else self._by_id.get(key)

    def entry(self, key: str) -> BestiaryEntry | None:
        return self._entries.get(key)

    def is_damaged(self, key: str) -> bool:
        return False


class PartyState(Generic[PartyT, CombatantT, RulesT]):
    """An action changes a `copy` of it, and nothing applies until its `documents` are stored.

    Someone in no party gets one to themselves, which is never stored: `kept_alone` names the fields
    of it that the character stores instead, and is None for a real party.

    Without `is_logged` it keeps no events, so an action may save itself the work of wording them.
    """

    def __init__(
        self,
        party: PartyT,
        characters: Characters,
        combatant_type: type[CombatantT],
        kept_alone: tuple[str, ...] | None = None,
    ) -> None:
        self.party, self.characters = party, characters
        self.game = game_named(party.game)
        self.rules: RulesT = self.game.rules(party.rule_set)
        self.events: list[Event] = []
        self.is_logged = True
        self._combatant_type, self._kept_alone = combatant_type, kept_alone
        self._present: dict[str, CombatantT] = {}
        self._departed: tuple[CombatantT, ...] = ()
        for seat in party.seats:
            self._take_seat(seat)
        self._list_combatants()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {**self.__dict__, "events": []}
        twin._present = {key: each.__copy__() for key, each in self._present.items()}
        seats, listed = self._listed
        twin._listed = (seats, [twin._present[each.id] for each in listed])
        return twin

    @property
    def is_lone(self) -> bool:
        return self._kept_alone is not None

    @property
    def combatants(self) -> list[CombatantT]:
        """Members in list order and then foes, without anyone whose file is missing."""
        if self._listed[0] is not self.party.seats:
            self._list_combatants()
        return self._listed[1].copy()

    def _list_combatants(self) -> None:
        seats, present = self.party.seats, self._present
        by_side = sorted(seats, key=lambda seat: seat.is_foe)
        self._listed = (seats, [present[seat.id] for seat in by_side if seat.id in present])

    @property
    def members(self) -> list[CombatantT]:
        return [each for each in self.combatants if not each.is_foe]

    @property
    def sharers(self) -> list[CombatantT]:
        """The members who can be given things. Whatever the summoned hold would go with them."""
        return [each for each in self.members if not each.leaves_with]

    def find(self, seat_id: str) -> CombatantT | None:
        return self._present.get(seat_id)

    def combatant(self, seat_id: str) -> CombatantT:
        if found := self.find(seat_id):
            return found
        raise UserError("That character is no longer at the table.")

    @property
    def encounter(self) -> Encounter:
        return self.party.encounter

    @encounter.setter
    def encounter(self, encounter: Encounter) -> None:
        self.party = self.party.with_part("encounter", encounter)

    def places(self) -> tuple[Place, ...]:
        """The round's order, with the places of any who left. Newcomers are last."""
        encounter = self.party.encounter
        if not encounter.round:
            return ()
        placed = {place.seat for place in encounter.order}
        if placed >= self._present.keys():
            return encounter.order
        newcomers = (Place(seat=each.id) for each in self.combatants if each.id not in placed)
        return (*encounter.order, *newcomers)

    def turn_order(self) -> list[CombatantT]:
        return [each for place in self.places() if (each := self.find(place.seat))]

    def still_to_act(self, after: str = "") -> Iterator[CombatantT]:
        """In this round, after the one whose turn it is or after another seat."""
        here, is_later = after or self.encounter.turn, False
        for place in self.places():
            if is_later and (who := self._present.get(place.seat)) and who.takes_turns:
                yield who
            is_later = is_later or place.seat == here

    def interrupt(self, who: AnyCombatant) -> None:
        """In a fight, they act before the turn goes on."""
        if self.encounter.round:
            self.encounter = self.encounter.but(interrupter=who.id)

    def put_seat(self, seat: Seat) -> None:
        """Add a seat, or change the name or side of one that is there."""
        seats = {each.id: each for each in (*self.party.seats, seat)}
        self.party = self.party.but(seats=tuple(seats.values()))
        if present := self.find(seat.id):
            present.sit_in(seat)
        else:
            self._take_seat(seat)
        self._list_combatants()

    def remove_seats(self, seat_ids: Iterable[str]) -> None:
        """The order keeps their places, so that the round goes on from where it was."""
        gone = set(seat_ids)
        self.party = self.party.but(seats=tuple(s for s in self.party.seats if s.id not in gone))
        self._departed += tuple(self._present.pop(key) for key in gone & self._present.keys())
        self._list_combatants()
        if self.encounter.interrupter in gone:
            self.encounter = self.encounter.but(interrupter="")

    def update(self, who: AnyCombatant, sheet: Character, *events: Event) -> None:
        """Change someone's sheet. The log gets `events`, then the states that begin or end."""
        was_out = who.is_out
        for event in (*events, *who.replace_sheet(sheet)):
            self.say(who, event)
        if who.is_foe and who.is_out and not was_out:
            self.say(who, Event(kind="condition", text=FALLS, tone="bad"), is_open=True)

    def say(
        self,
        who: AnyCombatant,
        event: Event,
        *,
        is_open: bool = False,
        naming: AnyCombatant | None = None,
    ) -> None:
        """Log an event about someone.

        A foe's is private unless `is_open`. A hidden one's always is, as is one `naming` them.
        """
        if not self.is_logged:
            return
        is_hidden = who.is_hidden or (naming is not None and naming.is_hidden)
        private = event.private or is_hidden or (who.is_foe and not is_open)
        tone = tone_for_the_party(who, event.tone)
        party = "" if self.is_lone else self.party.id
        self.events.append(
            event.but(subject=who.id, who=who.name, party=party, private=private, tone=tone)
        )

    def note(self, event: Event) -> None:
        """Log an event about the whole party."""
        if not self.is_logged:
            return
        if self.is_lone:
            (only,) = self.combatants
            self.events.append(event.but(subject=only.id, who=only.name))
        else:
            self.events.append(event.but(party=self.party.id))

    def documents(self) -> tuple[Document, ...]:
        """The party and its characters, as they are to be stored."""
        sheets = [each.sheet for each in (*self.combatants, *self._departed) if not each.seat.sheet]
        if self._kept_alone is not None:
            kept = {field: getattr(self.party, field) for field in self._kept_alone}
            return tuple(sheet.with_fields(kept) for sheet in sheets)
        party = self.party.but(seats=tuple(map(self._as_stored, self.party.seats)))
        return (party, *map(self._in_its_document, sheets))

    def _in_its_document(self, sheet: Character) -> Document:
        entry = self.characters.entry(sheet.id)
        return entry.with_sheet(sheet) if entry else sheet

    def _as_stored(self, seat: Seat) -> Seat:
        present = self.find(seat.id)
        if present is None or (seat.sheet is None and seat.name == present.sheet.name):
            return seat
        return seat.but(name=present.sheet.name, sheet=seat.sheet and present.sheet)

    def _take_seat(self, seat: Seat) -> None:
        """A character from the library plays by its own rule set."""
        returning = next((each.sheet for each in self._departed if each.id == seat.id), None)
        self._departed = tuple(each for each in self._departed if each.id != seat.id)
        sheet = seat.sheet or returning or self.characters.get(seat.id)
        if sheet and sheet.game == self.party.game:
            rules = self.rules if seat.sheet else self.game.rules(sheet.rule_set)
            self._present[seat.id] = self._combatant_type(seat, sheet, rules)


AnyState = PartyState[Any, Any, Any]
