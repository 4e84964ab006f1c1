"""What a game provides, so that shared code never asks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from random import Random
from typing import Any, Generic

from pydantic import JsonValue

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import CharacterT, Mode, Secret
from stillpoint_desktop.games.trackers import Tracker, trackers_of
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import Layer, RuleSet, RulesT, build_rules, bundled_rules
from stillpoint_desktop.rules.questions import Fact

NAME_KEY = "name"


@frozen(kw_only=True)
class Step(Generic[CharacterT, RulesT]):
    """One page of creation.

    `run` asks its questions and returns the character so far; it waits for the steps in `needs`.
    Once it is answered, `facts` are what its page shows, `brief` is its line in the list of
    steps, and `settles` are the keys of the values that it adds to the character so far.
    """

    id: str
    title: str
    intro: str
    run: Callable[[CharacterT, RulesT, Asker], CharacterT]
    needs: tuple[str, ...] = ()
    facts: Callable[[CharacterT, RulesT], Sequence[Fact]] | None = None
    brief: Callable[[CharacterT, RulesT], str] | None = None
    settles: tuple[str, ...] | Callable[[RulesT], Iterable[str]] = ()

    def settled_keys(self, rules: RulesT) -> Iterable[str]:
        return self.settles(rules) if callable(self.settles) else self.settles


@frozen
class WishKind:
    """Something that can be asked of a rolled character, such as its level."""

    name: str
    takes: type[str] | type[int] | type[bool]
    help: str


@frozen
class Wishes:
    """What is given in advance; the rest is rolled. `particular` is by `WishKind` name."""

    name: str = ""
    scores: tuple[int, ...] = ()
    particular: Mapping[str, str | int | bool] = field(default_factory=dict)


class Game(ABC, Generic[CharacterT, RulesT]):
    id: str
    title: str
    character_type: type[CharacterT]
    rules_type: type[RulesT]
    layers: tuple[Layer, ...]
    wish_kinds: tuple[WishKind, ...]
    secrets: tuple[Secret, ...] = ()  # a character's; each begins the keys of a draft's answers

    def __init__(self) -> None:
        self._built: dict[str, RulesT] = {}

    def rules(self, rule_set: RuleSet | None = None) -> RulesT:
        rule_set = rule_set or RuleSet()
        key = rule_set.model_dump_json(include={"extras", "changes"})
        if key not in self._built:
            self._built[key] = (
                build_rules(self.rules_type, self.layers, rule_set)
                if rule_set.changes
                else bundled_rules(self.rules_type, self.layers, extras=rule_set.extras)
            )
        return self._built[key]

    def trackers(self, group: str = "") -> dict[str, Tracker]:
        """A character's, by key: all of them, or one group."""
        sheet_type: type = self.character_type
        return trackers_of(sheet_type, group)

    @abstractmethod
    def blank(self, rules: RulesT) -> CharacterT:
        """Where creation starts from. Its values can be derived like any character's."""

    @abstractmethod
    def steps(self, mode: Mode) -> Sequence[Step[CharacterT, RulesT]]:
        """Each mode asks for the name under `NAME_KEY`."""

    @abstractmethod
    def generate(self, rule_set: RuleSet, wishes: Wishes, rng: Random) -> CharacterT:
        """A whole character, by the same steps as guided creation."""

    def surprise(self, rule_set: RuleSet, rng: Random) -> CharacterT:
        """The character that one click gives."""
        return self.generate(rule_set, Wishes(), rng)

    @abstractmethod
    def values(self, character: CharacterT, rules: RulesT) -> Values: ...

    @abstractmethod
    def summary(self, character: CharacterT, rules: RulesT) -> str:
        """A few words to go under the name, such as "Marcher 3"."""

    @abstractmethod
    def outline(self, character: CharacterT, rules: RulesT) -> dict[str, JsonValue]:
        """What `show --json` prints beside the game, the name and the values."""

    @abstractmethod
    def details(self, character: CharacterT, rules: RulesT) -> Mapping[str, Sequence[Fact]]:
        """Everything but the values and notes, in words, under headings."""

    def under_rules(self, character: CharacterT, rule_set: RuleSet) -> CharacterT:
        """Moved to another rule set, or another version of it, with whatever that gives."""
        return character.but(rule_set=rule_set)

    def has_secret(self, character: CharacterT) -> bool:
        return False

    def redact(self, character: CharacterT) -> CharacterT:
        """The character without its secrets, marked as having them withheld."""
        return character


AnyGame = Game[Any, Any]
