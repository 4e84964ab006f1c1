"""A roll of the player's own, outside any game's rules."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import brief_number, number, percent, shortened
from stillpoint_desktop.dice import odds
from stillpoint_desktop.dice.editing import with_first_pool
from stillpoint_desktop.dice.expression import Pool
from stillpoint_desktop.dice.notation import read_roll
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.comparisons import COMPARISONS, OPPOSITES
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import RollQuestion

Edge = Literal["none", "advantage", "disadvantage"]


@frozen
class FreeRoll:
    """`dice` are rolled `times` over. `detail` says which of them each label belongs to."""

    dice: str
    times: int = 1
    comparison: str = "≤"
    target: int | None = None
    name: str = ""
    detail: str = ""

    @classmethod
    def read(
        cls, text: str, edge: Edge = "none", comparison: str = "≤", target: int | None = None
    ) -> "FreeRoll":
        """A target in the text comes before one given beside it."""
        typed = read_roll(text)
        if typed.target is not None:
            comparison, target = typed.comparison, typed.target
        dice = _with_edge(typed.dice, edge, comparison)
        detail = _with_edge(typed.labelled, edge, comparison) if len(typed.labels) > 1 else dice
        read_roll(f"{typed.times}x{dice}" if typed.times > 1 else dice)  # an edge adds dice
        return cls(dice, typed.times, comparison, target, ", ".join(typed.labels), detail)

    @property
    def repeated_dice(self) -> str:
        return f"{self.times}x" * (self.times > 1) + self.dice

    @property
    def goal(self) -> str:
        return "" if self.target is None else f"{self.comparison} {number(self.target)}"

    def succeeds(self, total: int) -> bool | None:
        if self.target is None:
            return None
        return bool(COMPARISONS[self.comparison](total, self.target))

    def chance(self) -> Fraction:
        """Of each roll."""
        return odds.chance(self.dice, lambda total: bool(self.succeeds(total)))

    def chance_in_words(self) -> str:
        each = self.chance()
        if self.times == 1:
            return f"{percent(each)} to succeed"
        once, always = 1 - (1 - each) ** self.times, each**self.times
        return (
            f"{percent(each)} each to succeed, {percent(once)} at least once, "
            f"{percent(always)} every time"
        )

    def make(self, ask: Asker) -> Event:
        title = shortened(self.name, 100) or shortened(self.repeated_dice, 40)
        if self.times == 1:
            return self._one(title, ask.roll(RollQuestion(key="roll", label=title, dice=self.dice)))
        questions = (
            RollQuestion(key=f"roll.{nth}", label=f"Roll {nth} of {self.times}", dice=self.dice)
            for nth in range(1, self.times + 1)
        )
        return self._several(title, [ask.roll(question) for question in questions])

    def _one(self, title: str, rolled: Roll) -> Event:
        text = f"{title}: {number(rolled.total)}"
        event = Event(kind="roll", text=text, detail=self.detail, roll=rolled)
        if self.target is None:
            return event
        success = self.succeeds(rolled.total)
        sign = self.comparison if success else OPPOSITES[self.comparison]
        verdict = "Success" if success else "Failure"
        return event.but(
            text=f"{event.text}, {verdict.lower()}",
            against=f"{brief_number(rolled.total)} {sign} {number(self.target)}",
            verdict=verdict,
            tone="good" if success else "bad",
        )

    def _several(self, title: str, rolls: Sequence[Roll]) -> Event:
        """One event, so that every screen shows the totals together."""
        totals = ", ".join(brief_number(each.total) for each in rolls)
        apart = [f"{number(each.total)} [{each.faces_in_brief}]" for each in rolls if each.dice]
        apart = [each.replace(" ", "\N{NO-BREAK SPACE}") for each in apart]
        event = Event(
            kind="roll",
            text=f"{title}: {totals}",
            detail=" · ".join([f"{self.times}x{self.detail}", *apart]),
            against=totals,
            roll=Roll(
                notation=self.repeated_dice,
                total=sum(each.total for each in rolls),
                dice=tuple(die for each in rolls for die in each.dice),
            ),
        )
        if self.target is None:
            return event
        verdict = f"{sum(bool(self.succeeds(each.total)) for each in rolls)} of {self.times}"
        return event.but(text=f"{event.text} ({verdict} {self.goal})", verdict=verdict)


def _with_edge(dice: str, edge: Edge, comparison: str) -> str:
    """Advantage adds a die and drops the worst. Low is good, unless the target is to be topped."""

    def changed(pool: Pool) -> Pool:
        if pool.keep != pool.count:
            raise UserError(f"{dice} drops dice already, so it cannot take {edge}.")
        if comparison == "=":
            raise UserError(f"Neither high nor low is good for =, so it cannot take {edge}.")
        keeps_highest = (comparison in "≥>") == (edge == "advantage")
        return replace(pool, count=pool.count + 1, keeps_highest=keeps_highest)

    return dice if edge == "none" else with_first_pool(dice, changed)
