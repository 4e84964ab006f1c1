"""Anyone at the table: a character from the library or a stat block, on either side."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.documents import CharacterT, Condition
from stillpoint_desktop.games.play.party import Seat
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.trackers import Tracker, trackers_of
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Values
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.sources import marked


@dataclass(frozen=True, kw_only=True)
class Attack:
    """`target` is the number to roll against, before anything about the one who is attacked."""

    id: str
    name: str
    target: Explained
    damage: str

    @property
    def in_words(self) -> str:
        return ", ".join(filter(None, [f"{self.name} {self.target.text}", self.damage]))


@dataclass(frozen=True)
class Belonging:
    id: str
    name: str
    quantity: int
    in_use: bool = False


class Combatant(ABC, Generic[CharacterT, RulesT]):
    """A sheet in its seat. Actions replace `sheet`, and all else here follows from it.

    `key_numbers` are those that a party's row shows; the first is the defence.
    """

    key_numbers: ClassVar[tuple[str, ...]]

    def __init__(self, seat: Seat, sheet: CharacterT, rules: RulesT) -> None:
        self.seat, self.sheet, self.rules = seat, sheet, rules
        # A list, so that the copies made for previews share what any of them works out.
        self._derived: list[tuple[CharacterT, Values]] = []

    @property
    def id(self) -> str:
        return self.seat.id

    @property
    def name(self) -> str:
        return self.sheet.title

    @property
    def is_foe(self) -> bool:
        return self.seat.is_foe

    @property
    def is_hidden(self) -> bool:
        return self.seat.is_hidden

    @property
    def values(self) -> Values:
        if self._derived and self._derived[0][0] is not self.sheet:
            self._derived = []
        if not self._derived:
            values = game_named(self.sheet.game).values(self.sheet, self.rules)
            self._derived.append((self.sheet, values))
        return self._derived[0][1]

    def trackers(self, group: str = "") -> dict[str, Tracker]:
        """One that follows a maximum is only for those who have that maximum."""
        declared = trackers_of(type(self.sheet), group)
        return {key: t for key, t in declared.items() if key in self.values or not t.stores_loss}

    def amount_of(self, key: str) -> int:
        if key in self.values:
            return self.values[key].value
        return int(getattr(self.sheet, self.trackers()[key].field))

    def label_of(self, key: str) -> str:
        return self.values[key].label if key in self.values else self.trackers()[key].label

    @property
    def known_conditions(self) -> Mapping[str, Entry]:
        """Those that the rules list."""
        return {}

    def conditions(self) -> list[tuple[Condition, Entry]]:
        return [(held, held.resolve(self.known_conditions)) for held in self.sheet.conditions]

    def condition_words(self) -> list[str]:
        return [
            marked(entry.name, entry.source)
            + (f" ({counted(held.rounds, 'round')})" if held.rounds else "")
            for held, entry in self.conditions()
        ]

    def rules_in_effect(self) -> dict[str, str]:
        """The names of the states and conditions that have a rule to look up, by its path."""
        return {}

    @property
    def takes_turns(self) -> bool:
        return not self.is_out

    @property
    @abstractmethod
    def stat_block(self) -> Entry | None: ...

    @property
    @abstractmethod
    def is_out(self) -> bool:
        """Whether they are out of the fight, for now or for good."""

    @abstractmethod
    def state_words(self) -> list[str]:
        """The states that follow from the numbers, such as Down."""

    @abstractmethod
    def evident_state_words(self) -> list[str]:
        """Those of a foe's states that tell nothing of its numbers."""

    @abstractmethod
    def attacks(self) -> Sequence[Attack]:
        """The likeliest first. There is always one."""

    @abstractmethod
    def gear(self) -> Sequence[Belonging]: ...

    @abstractmethod
    def magic_names(self) -> Sequence[str]: ...

    @abstractmethod
    def features(self) -> Mapping[str, Entry]:
        """By an id that is stable on this sheet."""

    @abstractmethod
    def moved(self, tracker: Tracker, change: int) -> CharacterT:
        """The sheet with a tracker moved, as far as its range allows."""

    @abstractmethod
    def replace_sheet(self, sheet: CharacterT) -> list[Event]:
        """Take a changed sheet, and say which states that begins or ends."""


AnyCombatant = Combatant[Any, Any]
CombatantT = TypeVar("CombatantT", bound=AnyCombatant)
