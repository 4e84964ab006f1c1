"""A roll of the player's own, outside any game's rules."""

import operator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import brief_number, number, shortened
from stillpoint_desktop.dice import odds
from stillpoint_desktop.dice.editing import with_first_pool
from stillpoint_desktop.dice.notation import Pool
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import RollQuestion

Edge = Literal["none", "advantage", "disadvantage"]
COMPARISONS = {"≤": operator.le, "<": operator.lt, "≥": operator.ge}
_FAILED = {"≤": ">", "<": "≥", "≥": "<"}


@dataclass(frozen=True)
class FreeRoll:
    """Advantage adds a die and drops the worst. Low is good unless the comparison is ≥."""

    typed: str
    edge: Edge = "none"
    comparison: str = "≤"
    target: int | None = None
    name: str = ""

    @property
    def dice(self) -> str:
        typed = self.typed.strip()
        return typed if self.edge == "none" else with_first_pool(typed, self._with_edge)

    def succeeds(self, total: int) -> bool | None:
        if self.target is None:
            return None
        return bool(COMPARISONS[self.comparison](total, self.target))

    def chance(self) -> Fraction:
        return odds.chance(self.dice, lambda total: bool(self.succeeds(total)))

    def make(self, ask: Asker) -> Event:
        title = self.name or shortened(self.dice, 40)
        rolled = ask.roll(RollQuestion(key="roll", label=title, dice=self.dice))
        event = Event(
            kind="roll", text=f"{title}: {number(rolled.total)}", detail=self.dice, roll=rolled
        )
        if self.target is None:
            return event
        success = self.succeeds(rolled.total)
        sign = self.comparison if success else _FAILED[self.comparison]
        verdict = "Success" if success else "Failure"
        return event.but(
            text=f"{event.text}, {verdict.lower()}",
            against=f"{brief_number(rolled.total)} {sign} {number(self.target)}",
            verdict=verdict,
            tone="good" if success else "bad",
        )

    def _with_edge(self, pool: Pool) -> Pool:
        if pool.keep != pool.count:
            raise UserError(f"{self.typed} drops dice already, so it cannot take {self.edge}.")
        keeps_highest = (self.comparison == "≥") == (self.edge == "advantage")
        return replace(pool, count=pool.count + 1, keeps_highest=keeps_highest)
