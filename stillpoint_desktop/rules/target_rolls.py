"""A roll against a target: its odds beforehand, and its line in the log afterwards."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm
from typing import Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import number, percent, signed
from stillpoint_desktop.dice.odds import distribution
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.comparisons import COMPARISONS, OPPOSITES
from stillpoint_desktop.rules.events import Event, EventKind
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import RollQuestion, Tick

Comparison = Literal["≤", "<", ">"]
_ONE_DIE = re.compile(r"1?d\d+")
_CHANCES: dict[object, Fraction] = {}
_CHANCES_KEPT = 512


@frozen(kw_only=True)
class TargetRoll:
    """One test, `succeeds`, gives both the odds and the outcome, so they cannot differ.

    A total up to `sure_up_to` succeeds and one from `fails_from` fails, whatever the target;
    `verbs` say so. `wins` replaces all that, for a roll that is read from a table.

    `advantages` and `disadvantages` name their causes, with "" for the table's say-so, and cancel
    one for one. `rerolled_by` names what rolls a failure again. `spends` are the conditions that
    last for only this roll, each as a seat's id and its own.
    """

    label: str
    dice: str
    target: Explained
    comparison: Comparison = "≤"
    sure_up_to: int | None = None
    fails_from: int | None = None
    verbs: tuple[str, str] = ("succeeds", "fails")
    wins: Callable[[int], bool] | None = None
    needs_faces: bool = False
    hint: str = ""
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    rerolled_by: str = ""
    ticks: tuple[Tick, ...] = ()
    spends: tuple[tuple[str, str], ...] = ()

    @property
    def edge(self) -> int:
        """1 for advantage, −1 for disadvantage, and 0 where they cancel."""
        more = len(self.advantages) - len(self.disadvantages)
        return (more > 0) - (more < 0)

    @property
    def keeps_lower(self) -> bool:
        return (self.edge > 0) != (self.comparison == ">")

    @property
    def is_thrown_twice(self) -> bool:
        """With an edge, one die is thrown as a pair, and anything else twice over."""
        return bool(self.edge) and not _ONE_DIE.fullmatch(self.dice)

    @property
    def thrown(self) -> str:
        if not self.edge or self.is_thrown_twice:
            return self.dice
        return f"2{self.dice.removeprefix('1')}k{'l' if self.keeps_lower else 'h'}1"

    @property
    def manner(self) -> str:
        """Such as "with disadvantage (Blinded)"."""
        causes = ", ".join(filter(None, (*self.advantages, *self.disadvantages)))
        edge = ("no edge" * bool(causes), "with advantage", "with disadvantage")[self.edge]
        again = f"rerolled if it fails ({self.rerolled_by})" * bool(self.rerolled_by)
        return ", ".join(filter(None, [edge + f" ({causes})" * bool(causes), again]))

    def is_sure(self, total: int) -> bool:
        return self.sure_up_to is not None and total <= self.sure_up_to

    def is_doomed(self, total: int) -> bool:
        return self.fails_from is not None and total >= self.fails_from and not self.is_sure(total)

    def succeeds(self, total: int) -> bool:
        if self.wins:
            return self.wins(total)
        return self.is_sure(total) or (self._meets_target(total) and not self.is_doomed(total))

    @cached_property
    def chances(self) -> Mapping[int, Fraction]:
        """Of each total being the one that stands."""
        kept = _kept_of_two(self.dice, self.keeps_lower) if self.edge else distribution(self.dice)
        if not self.rerolled_by:
            return kept
        fails = sum(odds for total, odds in kept.items() if not self.succeeds(total))
        return {total: odds * (self.succeeds(total) + fails) for total, odds in kept.items()}

    @property
    def chance(self) -> Fraction:
        """Most rolls are like an earlier one in all that decides their odds."""
        limits = (self.target.value, self.comparison, self.sure_up_to, self.fails_from, self.wins)
        key = (self.dice, self.edge, bool(self.rerolled_by), *limits)
        if (known := _CHANCES.get(key)) is None:
            if len(_CHANCES) >= _CHANCES_KEPT:
                _CHANCES.clear()
            known = _CHANCES[key] = self._sum_of_wins()
        return known

    def _sum_of_wins(self) -> Fraction:
        wins = [odds for total, odds in self.chances.items() if self.succeeds(total)]
        # Over one denominator, since adding fractions is slow and every roll button needs this.
        whole = lcm(*(odds.denominator for odds in wins))
        return Fraction(sum(odds.numerator * (whole // odds.denominator) for odds in wins), whole)

    @property
    def terms(self) -> str:
        first, *others = self.target.terms
        words = [f"{first.label} {number(first.amount)}"]
        for label, amount in ((x.label, signed(x.amount)) for x in others if x.amount):
            words.append(label if label.startswith(f"{amount} ") else f"{label} {amount}")
        return ", ".join(filter(None, [*words, self.manner]))

    @property
    def odds(self) -> str:
        return f"{self.target.label} {self.target.text} ({self.terms}): {percent(self.chance)}"

    def question(self, key: str, asked_of: str = "") -> RollQuestion:
        return RollQuestion(
            key=key,
            label=f"{self.label}, {self.manner}" if self.manner else self.label,
            hint=" ".join(filter(None, [self._limit(), self.hint])),
            dice=self.thrown,
            needs_faces=self.needs_faces,
            target=self.target,
            chance=self.chance,
            ticks=self.ticks,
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
            is_notable=self.is_sure(rolled.total) or self.is_doomed(rolled.total),
            tone="good" if self.succeeds(rolled.total) else "bad",
        )

    def _meets_target(self, total: int) -> bool:
        return bool(COMPARISONS[self.comparison](total, self.target.value))

    def _against(self, total: int) -> str:
        meets = self._meets_target(total)
        if self.is_doomed(total) if meets else self.is_sure(total):
            return f"{number(total)} always {self.verbs[meets]}"
        sign = self.comparison if meets else OPPOSITES[self.comparison]
        return f"{number(total)} {sign} {self.target.text}"

    def _limit(self) -> str:
        """Said only where the target alone would mislead."""
        if self.fails_from is not None and self._meets_target(self.fails_from):
            return f"{self.fails_from} or more always {self.verbs[1]}."
        if self.sure_up_to is not None and not self._meets_target(self.sure_up_to):
            return f"{self.sure_up_to} or less always {self.verbs[0]}."
        return ""


@lru_cache(maxsize=32)
def _kept_of_two(dice: str, keeps_lower: bool) -> Mapping[int, Fraction]:
    """A total is kept when both throws reach it, unless both go beyond it."""
    chances, beyond = {}, Fraction(1)
    for total, odds in sorted(distribution(dice).items(), reverse=not keeps_lower):
        chances[total] = beyond**2 - (beyond - odds) ** 2
        beyond -= odds
    return chances
