"""What a game provides for its parties. Its package has it as `party.table.TABLE`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.documents import CharacterT
from stillpoint_desktop.games.table.party import PartyT, Place, Seat, Written
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.layers import RulesT

if TYPE_CHECKING:
    from stillpoint_desktop.games.table.sitting import Actor, Sitting


@dataclass(frozen=True)
class Stat:
    """One thing to write down for a paper player or a foe. A foe in the rules has the same key."""

    key: str
    label: str
    default: bool | int | str
    low: int = 0


@dataclass(frozen=True)
class Holding:
    """Something that can be handed over."""

    id: str
    name: str
    count: int


@dataclass(frozen=True)
class Aim:
    """An attack, by seat ids. `weapon` is a place in `weapons`, and `edge` a key of `edges`."""

    attacker: str
    target: str
    weapon: int = 0
    edge: str = ""


class Table(ABC, Generic[PartyT, CharacterT, RulesT]):
    """`vitals` and `numbers` are keys of a character's values; the first number is its defence."""

    party_type: type[PartyT]
    seat_type: type[Seat]
    vitals: tuple[str, ...]
    foe_vitals: tuple[str, ...]
    numbers: tuple[str, ...]
    edges: Mapping[str, str]

    @abstractmethod
    def stats(self, rules: RulesT, *, is_foe: bool) -> Sequence[Stat]: ...

    @abstractmethod
    def foes(self, rules: RulesT) -> Mapping[str, Entry]: ...

    def written_for(self, foe: Entry, rules: RulesT) -> Written:
        stats = self.stats(rules, is_foe=True)
        return {stat.key: getattr(foe, stat.key, stat.default) for stat in stats}

    @abstractmethod
    def write_sheet(self, sheet: CharacterT, rules: RulesT, written: Written, /) -> CharacterT:
        """The sheet with these numbers, and with the wounds that it had."""

    @abstractmethod
    def states(self, actor: Actor[CharacterT, RulesT]) -> list[str]: ...

    @abstractmethod
    def evident_states(self, actor: Actor[CharacterT, RulesT]) -> list[str]:
        """Those of a foe's states that tell nothing of its numbers."""

    @abstractmethod
    def is_out(self, actor: Actor[CharacterT, RulesT]) -> bool: ...

    def takes_turns(self, actor: Actor[CharacterT, RulesT]) -> bool:
        return not self.is_out(actor)

    @abstractmethod
    def change_vital(
        self, actor: Actor[CharacterT, RulesT], ask: Asker, key: str, change: int
    ) -> Result[CharacterT]: ...

    @abstractmethod
    def order_round(
        self, sitting: Sitting[PartyT, CharacterT, RulesT], ask: Asker, /
    ) -> list[Place]:
        """Do whatever opens a round, and give the order of those who take turns."""

    def begin_turn(
        self, sitting: Sitting[PartyT, CharacterT, RulesT], ask: Asker, seat_id: str, /
    ) -> None:
        """Whatever opens one turn."""

    @abstractmethod
    def weapons(self, actor: Actor[CharacterT, RulesT]) -> list[str]:
        """In words, the likeliest first."""

    @abstractmethod
    def attack(self, sitting: Sitting[PartyT, CharacterT, RulesT], ask: Asker, aim: Aim, /) -> None:
        """From the roll to the wound."""

    @abstractmethod
    def holdings(self, actor: Actor[CharacterT, RulesT]) -> list[Holding]: ...

    @abstractmethod
    def hand_over(
        self,
        giver: Actor[CharacterT, RulesT],
        taker: Actor[CharacterT, RulesT],
        holding: Holding,
        count: int,
    ) -> tuple[Result[CharacterT], Result[CharacterT]]:
        """The giver and the taker afterwards."""

    def trackers(self, sitting: Sitting[PartyT, CharacterT, RulesT]) -> dict[str, str]:
        """The party's own trackers in words, by label. Players may see them all."""
        return {}

    def follow(self, party: PartyT, rules: RulesT, events: Sequence[Event]) -> PartyT:
        """The party after what its members did, on whichever screen."""
        return party

    def align(self, character: CharacterT, party: PartyT) -> CharacterT:
        """A member with whatever the party keeps for everyone."""
        return character


AnyTable = Table[Any, Any, Any]
