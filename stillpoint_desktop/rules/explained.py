"""Numbers that explain themselves: a total of labelled terms, each with its source."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen, Number, Text
from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.rules.sources import Source


@frozen
class Term:
    """`entry` is the path of the rule behind it, such as "callings.marcher"."""

    label: str
    amount: int
    source: Source
    entry: str = ""


class Adjustment(Frozen):
    """The user's change to the derived number named `key`."""

    key: Text
    mode: Literal["add", "set"] = "add"
    amount: Number
    reason: Text = ""


@frozen
class Explained:
    label: str
    terms: tuple[Term, ...]
    is_modifier: bool = False
    value: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", sum([term.amount for term in self.terms]))

    @property
    def text(self) -> str:
        return signed(self.value) if self.is_modifier else number(self.value)

    @property
    def has_stand_in(self) -> bool:
        return any(term.source == "stand-in" for term in self.terms)

    def plus(self, *terms: Term) -> Explained:
        return Explained(self.label, self.terms + terms, self.is_modifier)

    def at_least(self, minimum: int, source: Source) -> Explained:
        short = minimum - self.value
        return self.plus(Term(f"Minimum of {minimum}", short, source)) if short > 0 else self

    def at_most(self, maximum: int, source: Source) -> Explained:
        over = self.value - maximum
        return self.plus(Term(f"Maximum of {maximum}", -over, source)) if over > 0 else self

    def as_term(self, label: str = "", source: Source = "book") -> Term:
        """This number inside another. It takes its least official term's source, or `source`."""
        found = {source, *(term.source for term in self.terms)}
        weakest = next(each for each in _LEAST_OFFICIAL_FIRST if each in found)
        return Term(label or self.label, self.value, weakest)


_LEAST_OFFICIAL_FIRST: tuple[Source, ...] = ("stand-in", "house", "ruling", "author", "book")


class Values(dict[str, Explained]):
    """A character's derived numbers by key, each adjusted before the next one builds on it.

    `effects` has the terms that effects add, by key.
    """

    def __init__(
        self,
        adjustments: Iterable[Adjustment] = (),
        effects: Mapping[str, Iterable[Term]] | None = None,
    ) -> None:
        super().__init__()
        self._adjustments = tuple(adjustments)
        self.effects = effects or {}

    def __copy__(self) -> Values:
        twin = Values(self._adjustments, self.effects)
        twin.update(self)
        return twin

    def put(self, key: str, explained: Explained) -> Explained:
        if key in self.effects:
            explained = explained.plus(*self.effects[key])
        for adjustment in self._adjustments:
            if adjustment.key == key:
                explained = explained.plus(_adjustment_term(adjustment, explained.value))
        self[key] = explained
        return explained


def differences(before: Values, after: Values, keys: Iterable[str]) -> list[str]:
    """Such as "Guard 1 → 2", for each of these numbers that has moved."""
    return [
        f"{after[key].label} {before[key].text} → {after[key].text}"
        for key in keys
        if key in before and key in after and before[key].value != after[key].value
    ]


def _adjustment_term(adjustment: Adjustment, before: int) -> Term:
    if adjustment.mode == "set":
        label, amount = f"Set to {number(adjustment.amount)}", adjustment.amount - before
    else:
        label, amount = "Adjusted", adjustment.amount
    return Term(f"{label}: {adjustment.reason}" if adjustment.reason else label, amount, "house")
