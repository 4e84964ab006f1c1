"""A roll against a target: its odds beforehand, and its line in the log afterwards."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Literal

from stillpoint_desktop.base.wording import number, percent, signed
from stillpoint_desktop.dice.odds import distribution
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.events import Event, EventKind
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import RollQuestion

Comparison = Literal["≤", "<", ">"]
_TESTS = {"≤": operator.le, "<": operator.lt, ">": operator.gt}
_OPPOSITES = {"≤": ">", "<": "≥", ">": "≤"}


@dataclass(frozen=True, kw_only=True)
class TargetRoll:
    """One test, `succeeds`, gives both the odds and the outcome, so they cannot differ.

    A total up to `sure_up_to` succeeds and one from `fails_from` fails, whatever the target;
    `verbs` say so. `wins` replaces all that, for a roll that is read from a table. `chances` has
    each total's chance, where the game knows it.
    """

    label: str
    dice: str
    target: Explained
    comparison: Comparison = "≤"
    sure_up_to: int | None = None
    fails_from: int | None = None
    verbs: tuple[str, str] = ("succeeds", "fails")
    wins: Callable[[int], bool] | None = None
    chances: Mapping[int, Fraction] | None = None
    needs_faces: bool = False
    manner: str = ""  # such as "with advantage"
    hint: str = ""

    def is_sure(self, total: int) -> bool:
        return self.sure_up_to is not None and total <= self.sure_up_to

    def is_doomed(self, total: int) -> bool:
        return self.fails_from is not None and total >= self.fails_from and not self.is_sure(total)

    def succeeds(self, total: int) -> bool:
        if self.wins:
            return self.wins(total)
        return self.is_sure(total) or (self._meets_target(total) and not self.is_doomed(total))

    @property
    def chance(self) -> Fraction:
        chances = self.chances or distribution(self.dice)
        wins = [odds for total, odds in chances.items() if self.succeeds(total)]
        # Over one denominator, since adding fractions is slow and every roll button needs this.
        whole = lcm(*(odds.denominator for odds in wins))
        return Fraction(sum(odds.numerator * (whole // odds.denominator) for odds in wins), whole)

    @property
    def terms(self) -> str:
        first, *others = self.target.terms
        words = [f"{first.label} {number(first.amount)}"]
        words += (f"{term.label} {signed(term.amount)}" for term in others if term.amount)
        return ", ".join(filter(None, [*words, self.manner]))

    @property
    def odds(self) -> str:
        return f"{self.target.label} {self.target.text} ({self.terms}): {percent(self.chance)}"

    def question(self, key: str, asked_of: str = "") -> RollQuestion:
        return RollQuestion(
            key=key,
            label=f"{self.label}, {self.manner}" if self.manner else self.label,
            hint=" ".join(filter(None, [self._limit(), self.hint])),
            dice=self.dice,
            needs_faces=self.needs_faces,
            target=self.target,
            chance=self.chance,
            asked_of=asked_of,
        )

    def event(self, kind: EventKind, rolled: Roll, verdict: str, note: str = "") -> Event:
        return Event(
            kind=kind,
            text=f"{self.label}: {verdict.lower()}",
            detail=" · ".join(filter(None, [self.terms, percent(self.chance), note])),
            roll=rolled,
            against=self._against(rolled.total),
            verdict=verdict,
            tone="good" if self.succeeds(rolled.total) else "bad",
        )

    def _meets_target(self, total: int) -> bool:
        return bool(_TESTS[self.comparison](total, self.target.value))

    def _against(self, total: int) -> str:
        meets = self._meets_target(total)
        if self.is_doomed(total) if meets else self.is_sure(total):
            return f"{number(total)} always {self.verbs[meets]}"
        sign = self.comparison if meets else _OPPOSITES[self.comparison]
        return f"{number(total)} {sign} {self.target.text}"

    def _limit(self) -> str:
        """Said only where the target alone would mislead."""
        if self.fails_from is not None and self._meets_target(self.fails_from):
            return f"{self.fails_from} or more always {self.verbs[1]}."
        if self.sure_up_to is not None and not self._meets_target(self.sure_up_to):
            return f"{self.sure_up_to} or less always {self.verbs[0]}."
        return ""
