"""How a pure action gets its dice and choices: it asks, and stops when an answer is lacking."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from random import Random, SystemRandom
from typing import cast

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.rules.entries import Entry, RollTable, Row, RowT
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import (
    Answer,
    BasketQuestion,
    ChoiceQuestion,
    Fact,
    FlagQuestion,
    GoAheadQuestion,
    NumberQuestion,
    Option,
    PicksQuestion,
    Question,
    RollQuestion,
    SpreadQuestion,
    TextQuestion,
    Tone,
)
from stillpoint_desktop.rules.target_rolls import TargetRoll

Fills = Callable[[Question], bool]


def nothing(_question: Question) -> bool:
    return False


def everything(_question: Question) -> bool:
    return True


def only_dice(question: Question) -> bool:
    return isinstance(question, RollQuestion)


class UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question.key)
        self.question = question


@frozen
class Asked:
    """A question, its answer if it has one that fits, and what came of it.

    `unfit` is an answer that was given but does not fit, such as points that do not add up yet.
    """

    question: Question
    answer: Answer | None
    outcome: str = ""
    tone: Tone = "plain"
    unfit: Answer | None = None


class Asker:
    """Answers from `answers`, then from defaults, then by `rng` where `fills` allows.

    Where it allows, a question's suggestion comes before its default.
    """

    def __init__(
        self,
        answers: Mapping[str, Answer] | None = None,
        fills: Fills = nothing,
        rng: Random | None = None,
    ) -> None:
        self.answers = dict(answers or {})
        self.asked: list[Asked] = []
        self.amount_rolls: list[Event] = []
        self._fills = fills
        self._rng = rng or SystemRandom()

    def answer(self, question: Question) -> Answer:
        answer = self.answers.get(question.key)
        if answer is None or not question.fits(answer):
            if question.default is not None and not (question.suggest and self._fills(question)):
                answer = Answer(value=question.default)
            elif self._fills(question):
                answer = self.answers[question.key] = question.invent(self._rng)
            else:
                self.asked.append(Asked(question, None, unfit=answer))
                raise UnansweredError(question)
        self.asked.append(Asked(question, answer))
        return answer

    def allow_unanswered(self) -> AbstractContextManager[None]:
        """A block that may stay unanswered without hiding the questions after it."""
        return suppress(UnansweredError)

    def outcome(self, text: str, tone: Tone = "plain") -> None:
        """Say what the latest answer gave."""
        last = self.asked[-1]
        self.asked[-1] = Asked(last.question, last.answer, text, tone, last.unfit)

    def roll(self, question: RollQuestion) -> Roll:
        return cast("Roll", self.answer(question).roll)

    def roll_against(self, roll: TargetRoll, key: str, asked_of: str) -> Roll:
        return self.roll(roll.question(key, asked_of))

    def roll_aside(self, question: RollQuestion) -> Roll:
        """It leaves the form once it is rolled, as the next question shows what it gave."""
        rolled = self.roll(question)
        self.asked.pop()
        return rolled

    def choose(self, question: ChoiceQuestion) -> str:
        return cast("Option", question.chosen(self.answer(question))).id

    def picks(self, question: PicksQuestion) -> tuple[str, ...]:
        return cast("tuple[str, ...]", self.answer(question).value)

    def number(self, question: NumberQuestion) -> int:
        value = self.answer(question).value
        if not isinstance(value, str):
            return cast("int", value)
        return self.roll_amount(f"{question.key}.dice", question.label, value, question.high)

    def roll_amount(self, key: str, label: str, dice: str, most: int = limits.NUMBER) -> int:
        """Dice that the player gave in place of a number. They never come to less than nothing."""
        rolled = self.roll(RollQuestion(key=key, label=f"Roll {dice}", dice=dice))
        amount = max(0, min(rolled.total, most))
        self.amount_rolls.append(
            Event(kind="roll", text=f"{label}: {amount}", detail=dice, roll=rolled)
        )
        return amount

    def flag(self, question: FlagQuestion) -> bool:
        return cast("bool", self.answer(question).value)

    def text(self, question: TextQuestion) -> str:
        return cast("str", self.answer(question).value).strip()

    def amounts(self, question: BasketQuestion | SpreadQuestion) -> dict[str, int]:
        return cast("dict[str, int]", self.answer(question).value)

    def confirm(self, key: str, button: str, summary: str = "") -> None:
        """Show the questions so far, defaults included, until the player goes ahead."""
        self.answer(GoAheadQuestion(key=key, label=summary, button=button))

    def confirm_override(self, key: str, reason: str) -> None:
        """Rules advise and the table decides: say which one this breaks, and offer to go on."""
        self.answer(GoAheadQuestion(key=key, label=reason, button="Do it anyway", breaks_rule=True))

    def roll_on(self, key: str, table: RollTable[RowT], label: str = "") -> RowT:
        """A row that only the dice may decide."""
        question = RollQuestion(
            key=key, label=label or table.name, dice=table.dice, source=table.source
        )
        row = table.row_for(self.roll(question).total)
        self.outcome(row.name)
        return row

    def roll_or_choose(
        self,
        key: str,
        table: RollTable[RowT],
        describe: Callable[[RowT], Option] | None = None,
    ) -> RowT:
        """A row, rolled or picked. `describe` can add what each gives, or close it to picking."""
        question = ChoiceQuestion(
            key=key,
            label=table.name,
            hint=table.text,
            source=table.source,
            dice=table.dice,
            options=tuple((describe or option_for)(row) for row in table.in_order),
        )
        return table.rows[self.choose(question)]


def option_for(entry: Entry, facts: Iterable[Fact] = (), closed: str = "") -> Option:
    return Option(
        id=entry.id,
        label=entry.name,
        text=entry.text,
        facts=tuple(facts),
        source=entry.source,
        closed=closed,
        rolled_on=(entry.low, entry.high) if isinstance(entry, Row) else None,
    )
