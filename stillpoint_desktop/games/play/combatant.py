"""Anyone at the table: a character from the library or a stat block, on either side."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, wraps
from typing import Any, ClassVar, Generic, Self, TypeVar

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.documents import CharacterT, Condition
from stillpoint_desktop.games.play.party import Seat
from stillpoint_desktop.games.possessions import Possession
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.trackers import Tracker, trackers_of
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effects import ConditionRule, Usable
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Values
from stillpoint_desktop.rules.layers import RulesT
from stillpoint_desktop.rules.rule_refs import row_with_id, with_row
from stillpoint_desktop.rules.sources import marked

_Who = TypeVar("_Who", bound="Combatant[Any, Any]")
_Result = TypeVar("_Result")
_SHEETS_KEPT = 256
_ALIKE_KEPT = 4


def once_per_sheet(work: Callable[[_Who], _Result]) -> Callable[[_Who], _Result]:
    """For a combatant's method that follows from the sheet alone. Callers share its result."""

    @wraps(work)
    def recall(who: _Who) -> _Result:
        if who._derived_from is not who.sheet:
            who._recall_sheet()
        derived = who._derived
        if work not in derived:
            derived[work] = work(who)
        result: _Result = derived[work]
        return result

    return recall


AnyItem = Possession[Any]


@frozen(kw_only=True)
class Attack:
    """`target` is the number to roll against, before anything about the one who is attacked."""

    id: str
    name: str
    target: Explained
    damage: str

    @property
    def trouble(self) -> str:
        """Why it cannot be used, such as "dropped"."""
        return ""

    @property
    def damage_in_words(self) -> str:
        return self.damage

    @property
    def in_words(self) -> str:
        words = [f"{self.name} {self.target.text}", self.damage_in_words, self.trouble]
        return ", ".join(filter(None, words))


@frozen
class Belonging:
    id: str
    name: str
    quantity: int
    in_use: bool = False


class Combatant(ABC, Generic[CharacterT, RulesT]):
    """A sheet in its seat. Actions replace `sheet`, and all else here follows from it.

    `key_numbers` are those that a party's row shows; the first is the defence. The log tells how
    a change of gear moves the `gear_numbers`. `items_field` is the sheet's list of items.
    """

    key_numbers: ClassVar[tuple[str, ...]]
    gear_numbers: ClassVar[tuple[str, ...]]
    items_field: ClassVar[str]

    def __init__(self, seat: Seat, sheet: CharacterT, rules: RulesT) -> None:
        self.sheet, self.rules = sheet, rules
        self.sit_in(seat)
        self._derived_from: CharacterT | None = None
        self._derived: dict[object, Any] = {}
        # Shared with every copy, since previews and forecasts meet the same sheets again and again.
        self._sheets_met: dict[object, list[tuple[CharacterT, dict[object, Any]]]] = {}

    def sit_in(self, seat: Seat) -> None:
        self.seat = seat
        self.id, self.is_foe, self.is_hidden = seat.id, seat.is_foe, seat.is_hidden
        self.leaves_with = seat.leaves_with

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def _recall_sheet(self) -> None:
        """Take up what was worked out for an equal sheet, which is looked for by its trackers."""
        sheet, met = self.sheet, self._sheets_met
        key = tuple([getattr(sheet, each.field) for each in trackers_of(type(sheet)).values()])
        if len(met) >= _SHEETS_KEPT:
            met.clear()
        alike = met.setdefault(key, [])
        for known, derived in alike:
            if known is sheet or vars(known) == vars(sheet):
                self._derived_from, self._derived = sheet, derived
                return
        self._derived_from, self._derived = sheet, {}
        met[key] = [(sheet, self._derived), *alike[: _ALIKE_KEPT - 1]]

    @property
    @once_per_sheet
    def name(self) -> str:
        return self.sheet.title

    @property
    @once_per_sheet
    def values(self) -> Values:
        return game_named(self.sheet.game).values(self.sheet, self.rules)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.rules.vocabulary()

    def trackers(self, group: str = "") -> dict[str, Tracker]:
        """One that follows a maximum is only for those who have that maximum."""
        declared, values = trackers_of(type(self.sheet), group), self.values
        return {key: t for key, t in declared.items() if key in values or not t.stores_loss}

    def amount_of(self, key: str) -> int:
        if (derived := self.values.get(key)) is not None:
            return derived.value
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

    def is_helped_by(self, rule: ConditionRule) -> bool:
        return bool(self.vocabulary.helps_bearer(rule.effects.values()))

    def new_condition(self, rule: ConditionRule) -> Condition:
        """With its usual time. If they have it already, it is that same row."""
        same = (held for held, had in self.conditions() if folded(had.name) == folded(rule.name))
        row = next(same, None) or Condition.of(rule).but(id=row_id_for(rule.name))
        return row.but(
            until=rule.until, rounds=None, turns=None, minutes=0, held_by="", is_ignored=False
        )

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

    def rolls_like(self, earlier: Self) -> bool:
        """Whether every target and chance is sure to be as it was, though the sheet has changed."""
        return False

    def uses_left(self, key: str) -> int | None:
        """None for what has no limit."""
        rule = self.usables().get(key)
        if rule is None or not rule.uses:
            return None
        item = next((each for each in self.items if each.id == key), None)
        return max(0, rule.uses - (item.uses_spent if item else self.sheet.uses_spent.get(key, 0)))

    def spend_uses(self, key: str, count: int) -> None:
        """Below 0 it gives them back."""
        if (left := self.uses_left(key)) is None:
            return
        most = self.usables()[key].uses
        spent = max(0, min(most, most - left + count))
        if key in self.item_rules():
            item = row_with_id(self.items, key).but(uses_spent=spent)
            self.sheet = self.with_items(with_row(self.items, item))
        else:
            counts = {**self.sheet.uses_spent, key: spent}
            self.sheet = self.sheet.but(uses_spent={k: n for k, n in counts.items() if n})

    @property
    def items(self) -> tuple[AnyItem, ...]:
        """With those that were left behind."""
        rows: tuple[AnyItem, ...] = getattr(self.sheet, self.items_field)
        return rows

    def with_items(self, items: Iterable[AnyItem]) -> CharacterT:
        return self.sheet.with_fields({self.items_field: tuple(items)})

    def gear(self) -> list[Belonging]:
        carried = (item for item in self.items if not item.left_at)
        return [Belonging(x.id, self.rule_of(x).name, x.quantity, x.is_in_use) for x in carried]

    def item_rules(self) -> dict[str, Usable]:
        """Of those at hand, by the id of the item's row."""
        return {item.id: self.rule_of(item) for item in self.items if item.is_at_hand}

    @abstractmethod
    def rule_of(self, item: AnyItem) -> Any:
        """The game's `Gear`."""

    @abstractmethod
    def load_of(self, item: AnyItem) -> float:
        """The room or weight that the whole row takes."""

    @abstractmethod
    def growth_words(self) -> str:
        """What they have earned and can take now, if anything."""

    def rules_in_effect(self) -> dict[str, str]:
        """The names of the states and conditions that have a rule to look up, by its path."""
        known = self.known_conditions
        listed = (row for row in self.sheet.conditions if row.entry in known)
        return {row.rule_path(known): row.resolve(known).name for row in listed}

    @property
    def urgent_action(self) -> str:
        """The id of a roll that comes before all else on their turn, if there is one."""
        return ""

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
    def magic_names(self) -> Sequence[str]: ...

    def spell_cost(self, key: str) -> tuple[str, bool]:
        """In words, where it is always the same, and whether it can be paid now."""
        return "", True

    def short_spell_names(self) -> Mapping[str, str]:
        """By key, for those that need no school to tell them from the caster's others."""
        return {}

    @abstractmethod
    def features(self) -> Mapping[str, Usable]:
        """By an id that is stable on this sheet."""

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
