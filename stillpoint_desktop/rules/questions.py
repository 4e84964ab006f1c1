"""What an action can ask for, and the answers it takes."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Literal

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen, Number, Rows, Text
from stillpoint_desktop.base.typed_numbers import plain_number_text, read_whole
from stillpoint_desktop.dice.rolling import Roll, bounds, roll
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.sources import Source

Value = bool | Number | Text | Rows[Text] | dict[Text, Number]
Tone = Literal["plain", "good", "bad"]
_LOOKS_LIKE_DICE = re.compile(r"\d ?[dw](?![a-z])|(?<![a-z])[dw][\d%]", re.IGNORECASE)


def dice_in(text: str) -> str:
    """The dice that were typed for an amount, or nothing if it is not meant as dice."""
    dice = plain_number_text(text)
    if not _LOOKS_LIKE_DICE.search(dice):
        return ""
    if bounds(dice)[1] <= 0:
        raise UserError(f"“{dice}” never rolls more than 0.")
    return dice


class Answer(Frozen):
    """Dice, or a chosen value. A locked answer survives a reroll."""

    roll: Roll | None = None
    value: Value | None = None
    by_player: bool = False
    locked: bool = False


GM = "(gm)"


@frozen
class Fact:
    """A line to show: a label with words, or with a number that explains itself."""

    label: str
    text: str = ""
    source: Source | None = None
    number: Explained | None = None
    tone: Tone = "plain"


@frozen(kw_only=True)
class Option:
    """`facts` say what it would give; `closed` says why it cannot be chosen.

    A long list has a heading for each `group`.
    One that `is_secret`, such as a hidden foe, is never listed where a player might read it.
    """

    id: str
    label: str
    text: str = ""
    facts: tuple[Fact, ...] = ()
    source: Source | None = None
    closed: str = ""
    rolled_on: tuple[int, int] | None = None
    is_secret: bool = False
    group: str = ""


@frozen(kw_only=True)
class Question(ABC):
    """With a `default`, a question never holds anything up.

    `suggest` is how the app answers when told to, where chance alone would be a poor guide.
    `unattended` is the answer where nobody can be asked, as on the command line. `asked_of` is
    the id of the combatant whose question it is, or `GM` for a roll behind the screen.
    """

    key: str
    label: str
    hint: str = ""
    source: Source | None = None
    default: Value | None = None
    suggest: Callable[[Random], Value] | None = None
    unattended: Value | None = None
    asked_of: str = ""

    @abstractmethod
    def fits(self, answer: Answer) -> bool: ...

    @abstractmethod
    def _by_chance(self, rng: Random) -> Answer: ...

    def invent(self, rng: Random) -> Answer:
        return Answer(value=self.suggest(rng)) if self.suggest else self._by_chance(rng)

    def _require(self, is_possible: bool) -> None:
        if not is_possible:
            raise UserError(f"Under these rules, “{self.label}” has no possible answer.")


@frozen
class Tick:
    """An effect on a roll that is for the table to judge."""

    id: str
    label: str
    is_ticked: bool


@frozen(kw_only=True)
class RollQuestion(Question):
    dice: str
    needs_faces: bool = False
    target: Explained | None = None
    chance: Fraction | None = None
    ticks: tuple[Tick, ...] = ()

    def fits(self, answer: Answer) -> bool:
        if answer.roll is None or answer.roll.notation != self.dice:
            return False
        low, high = bounds(self.dice)
        return low <= answer.roll.total <= high and bool(answer.roll.dice or not self.needs_faces)

    def _by_chance(self, rng: Random) -> Answer:
        return Answer(roll=roll(self.dice, rng))


@frozen(kw_only=True)
class ChoiceQuestion(Question):
    """One of the options. With `dice` it can be rolled too, closed options included.

    One that `is_compact` is seldom changed, so its options are folded away.
    """

    options: tuple[Option, ...]
    is_compact: bool = False
    dice: str = ""

    def chosen(self, answer: Answer) -> Option | None:
        if answer.roll is None:
            return next((o for o in self.options if o.id == answer.value and not o.closed), None)
        total = answer.roll.total
        rolled = (
            o for o in self.options if o.rolled_on and o.rolled_on[0] <= total <= o.rolled_on[1]
        )
        return next(rolled, None) if answer.roll.notation == self.dice else None

    def fits(self, answer: Answer) -> bool:
        return self.chosen(answer) is not None

    def _by_chance(self, rng: Random) -> Answer:
        if self.dice:
            return Answer(roll=roll(self.dice, rng))
        open_ids = [option.id for option in self.options if not option.closed]
        self._require(bool(open_ids))
        return Answer(value=rng.choice(open_ids))


@frozen(kw_only=True)
class PicksQuestion(Question):
    """Exactly `count` different options. Left to chance, one is from `essential` if any can be."""

    options: tuple[Option, ...]
    count: int
    essential: tuple[str, ...] = ()

    def fits(self, answer: Answer) -> bool:
        picks = answer.value
        return (
            isinstance(picks, tuple)
            and len(set(picks)) == len(picks) == self.count
            and set(picks) <= set(self._open_ids())
        )

    def _by_chance(self, rng: Random) -> Answer:
        self._require(len(self._open_ids()) >= self.count)
        picks = rng.sample(self._open_ids(), self.count)
        essential = [key for key in self._open_ids() if key in self.essential]
        if essential and picks and not set(picks) & set(essential):
            picks[0] = rng.choice(essential)
        return Answer(value=tuple(picks))

    def _open_ids(self) -> list[str]:
        return [option.id for option in self.options if not option.closed]


@frozen(kw_only=True)
class NumberQuestion(Question):
    """With `takes_dice` it is an amount, and the answer may be dice to roll for it, as text."""

    low: int = 0
    high: int = limits.NUMBER
    takes_dice: bool = False

    def read(self, text: str, decimal_mark: str = ".") -> int | str:
        """The value of the answer that a person means by this text."""
        dice = dice_in(text) if self.takes_dice else ""
        return dice or read_whole(text, self.low, self.high, decimal_mark=decimal_mark)

    def fits(self, answer: Answer) -> bool:
        if self.takes_dice and isinstance(answer.value, str):
            with suppress(UserError):
                return bool(dice_in(answer.value))
        return type(answer.value) is int and self.low <= answer.value <= self.high

    def _by_chance(self, rng: Random) -> Answer:
        return Answer(value=rng.randint(self.low, self.high))


@frozen(kw_only=True)
class FlagQuestion(Question):
    def fits(self, answer: Answer) -> bool:
        return isinstance(answer.value, bool)

    def _by_chance(self, rng: Random) -> Answer:
        return Answer(value=rng.choice((False, True)))


@frozen(kw_only=True)
class GoAheadQuestion(Question):
    """A pause until the player presses `button`: to look over a form, or to break a rule."""

    button: str
    breaks_rule: bool = False

    def fits(self, answer: Answer) -> bool:
        return answer.value is True

    def _by_chance(self, rng: Random) -> Answer:
        return Answer(value=True)


@frozen(kw_only=True)
class TextQuestion(Question):
    """Words. They may be blank only where the default is."""

    completions: tuple[str, ...] = ()
    long: bool = False

    def fits(self, answer: Answer) -> bool:
        return isinstance(answer.value, str) and bool(answer.value.strip() or self.default == "")

    def _by_chance(self, rng: Random) -> Answer:
        return Answer(value=rng.choice(self.completions or (self.label,)))


@frozen(kw_only=True)
class BasketQuestion(Question):
    """Amounts by option id. With `takes_own`, any other key is a name that the player typed."""

    options: tuple[Option, ...]
    amount_label: str = "Quantity"
    most: int = 999
    takes_own: bool = False

    def fits(self, answer: Answer) -> bool:
        if not isinstance(answer.value, dict):
            return False
        known = self.takes_own or answer.value.keys() <= {option.id for option in self.options}
        return known and all(1 <= amount <= self.most for amount in answer.value.values())

    def _by_chance(self, rng: Random) -> Answer:
        return Answer(value={})


@frozen(kw_only=True)
class SpreadQuestion(Question):
    """Exactly `total` points shared among the options, each getting from `low` to `high`."""

    options: tuple[Option, ...]
    total: int
    low: int
    high: int

    def fits(self, answer: Answer) -> bool:
        shares = answer.value
        return (
            isinstance(shares, dict)
            and shares.keys() == {option.id for option in self.options}
            and sum(shares.values()) == self.total
            and all(self.low <= share <= self.high for share in shares.values())
        )

    def _by_chance(self, rng: Random) -> Answer:
        shares = {option.id: self.low for option in self.options}
        self._require(self.low * len(shares) <= self.total <= self.high * len(shares))
        for _ in range(self.total - sum(shares.values())):
            shares[rng.choice([key for key, share in shares.items() if share < self.high])] += 1
        return Answer(value=shares)
