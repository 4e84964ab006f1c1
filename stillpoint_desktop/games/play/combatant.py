"""Anyone at the table: a character from the library or a stat block, on either side."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.documents import CharacterT, Condition
from stillpoint_desktop.games.play.party import Seat
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.trackers import Tracker, trackers_of
from stillpoint_desktop.rules.effects import ConditionRule, Usable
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
    def known_conditions(self) -> Mapping[str, ConditionRule]:
        """Those that the rules list."""
        return {}

    def conditions(self) -> list[tuple[Condition, ConditionRule]]:
        return [(held, held.resolve(self.known_conditions)) for held in self.sheet.conditions]

    def condition_words(self) -> list[str]:
        words = []
        for held, entry in self.conditions():
            aside = ", ".join(filter(None, [held.time_left, "ignored" * held.is_ignored]))
            words.append(marked(entry.name, entry.source) + f" ({aside})" * bool(aside))
        return words

    def new_condition(self, rule: ConditionRule) -> Condition:
        """With its usual time. If they have it already, it is that same row."""
        same = (held for held, had in self.conditions() if folded(had.name) == folded(rule.name))
        row = next(same, None) or Condition.of(rule).but(id=row_id_for(rule.name))
        return row.but(until=rule.until, rounds=None, turns=None, is_ignored=False)

    def ending_of(self, row: Condition) -> Event:
        rule = row.resolve(self.known_conditions)
        is_mark = rule.effects and not row.entry
        return Event(
            kind="condition", text=f"{rule.name} ends" if is_mark else f"No longer {rule.name}"
        )

    def usables(self) -> dict[str, Usable]:
        """Features, and the items that can be used, by an id that is stable on this sheet."""
        items = {key: rule for key, rule in self.item_rules().items() if rule.can_be_used}
        return {**self.features(), **items}

    def uses_left(self, key: str) -> int | None:
        """None for what has no limit."""
        rule = self.usables().get(key)
        if rule is None or not rule.uses:
            return None
        return max(0, rule.uses - self.sheet.uses_spent.get(key, 0))

    def spend_uses(self, key: str, count: int) -> None:
        """Below 0 it gives them back."""
        if (left := self.uses_left(key)) is not None:
            most = self.usables()[key].uses
            spent = {**self.sheet.uses_spent, key: max(0, min(most, most - left + count))}
            self.sheet = self.sheet.but(uses_spent={k: n for k, n in spent.items() if n})

    def rules_in_effect(self) -> dict[str, str]:
        """The names of the states and conditions that have a rule to look up, by its path."""
        return {}

    @property
    def is_down(self) -> bool:
        """Whether harm has felled them."""
        return self.is_out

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
    def features(self) -> Mapping[str, Usable]:
        """By an id that is stable on this sheet."""

    @abstractmethod
    def item_rules(self) -> Mapping[str, Usable]:
        """By the id of the item's row."""

    @abstractmethod
    def carriers(self) -> Sequence[Carrier]:
        """All on their sheet that has effects and counts just now."""

    @abstractmethod
    def moved(self, tracker: Tracker, change: int) -> CharacterT:
        """The sheet with a tracker moved, as far as its range allows."""

    @abstractmethod
    def replace_sheet(self, sheet: CharacterT) -> list[Event]:
        """Take a changed sheet, and say which states that begins or ends."""


AnyCombatant = Combatant[Any, Any]
CombatantT = TypeVar("CombatantT", bound=AnyCombatant)
