"""A roll against a target: its question beforehand, and its line in the log afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from stillpoint_desktop.base.wording import number, percent, signed
from stillpoint_desktop.dice.odds import chance
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.questions import RollQuestion


@dataclass(frozen=True)
class Trial:
    """One test, `succeeds`, gives both the odds and the outcome, so they cannot differ."""

    label: str
    dice: str
    target: Explained
    succeeds: Callable[[int], bool]
    signs: tuple[str, str] = ("≤", ">")  # for a total below the target, and one above it
    hint: str = ""

    @property
    def chance(self) -> Fraction:
        return chance(self.dice, self.succeeds)

    @property
    def odds(self) -> str:
        return f"{self.target.label} {self.target.text} ({self.terms}): {percent(self.chance)}"

    @property
    def terms(self) -> str:
        first, *others = self.target.terms
        words = (f"{term.label} {signed(term.amount)}" for term in others)
        return ", ".join([f"{first.label} {number(first.amount)}", *words])

    def roll(self, ask: Asker, key: str) -> Roll:
        question = RollQuestion(
            key=key,
            label=self.label,
            hint=self.hint,
            dice=self.dice,
            target=self.target,
            chance=self.chance,
        )
        rolled = ask.roll(question)
        won = self.succeeds(rolled.total)
        ask.outcome("Success" if won else "Failure", "good" if won else "bad")
        return rolled

    def event(self, kind: str, rolled: Roll, verdict: str, note: str = "") -> Event:
        total, goal = rolled.total, self.target.value
        is_below = total < goal or (total == goal and self.signs[0] == "≤")
        return Event(
            kind=kind,
            text=f"{self.label}: {verdict.lower()}",
            detail=" · ".join(filter(None, [self.terms, percent(self.chance), note])),
            roll=rolled,
            against=f"{number(total)} {self.signs[not is_below]} {number(goal)}",
            verdict=verdict,
            tone="good" if self.succeeds(total) else "bad",
        )


def roll_under(
    label: str, dice: str, terms: tuple[Term, ...], *, ties_succeed: bool, hint: str = ""
) -> Trial:
    target = Explained("Roll at or under" if ties_succeed else "Roll under", terms)
    first_failure = target.value + ties_succeed
    signs = ("≤", ">") if ties_succeed else ("<", "≥")
    return Trial(label, dice, target, lambda total: total < first_failure, signs, hint)
