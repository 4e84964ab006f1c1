"""Carrying out a deed: ask the player for what it lacks, and apply it once it is whole."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from PySide6.QtCore import QObject, Signal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.actions import Deed, Outcome, with_amount_rolls
from stillpoint_desktop.games.table.public import kept_private
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import Asked, Asker, nothing, only_dice
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Answer


@dataclass(frozen=True)
class Pending:
    """`rolls` are those that gave the deed its amount. `use` goes on from one that only rolls."""

    label: str
    deed: Deed
    answers: dict[str, Answer] = field(default_factory=dict)
    asked: tuple[Asked, ...] = ()
    rolls: tuple[Event, ...] = ()
    use: Callable[[], object] | None = None


class Performer(QObject):
    changed = Signal()  # `pending` or `real_dice`
    dice_switched = Signal(bool)
    privacy_switched = Signal(bool)

    def __init__(self, workspace: Workspace, rng: Random, complain: Callable[[str], None]) -> None:
        super().__init__()
        self.pending: Pending | None = None
        self.real_dice = False
        self._rolls: tuple[Event, ...] = ()
        self.is_private = False
        self._workspace, self._rng, self._complain = workspace, rng, complain

    def perform(self, label: str, deed: Deed) -> None:
        """A deed that needs nothing goes straight through, even while another one waits."""
        rolls, self._rolls = self._rolls, ()
        self._run(Pending(label, deed, rolls=rolls), otherwise=self.pending)

    def roll_amount(self, label: str, dice: str, use: Callable[[int], object]) -> None:
        """Roll dice that were typed into a field. They are logged with what `use` performs."""
        amounts: list[int] = []

        def deed(ask: Asker) -> Outcome:
            amounts.append(ask.roll_amount("amount", label, dice))
            return Outcome()

        self._run(Pending(label, deed, use=lambda: use(amounts[-1])), otherwise=self.pending)

    def answer(self, key: str, answer: Answer | None) -> None:
        if self.pending:
            answers = {k: given for k, given in self.pending.answers.items() if k != key}
            self._run(replace(self.pending, answers=answers | ({key: answer} if answer else {})))

    def cancel(self) -> None:
        self.pending = None
        self.changed.emit()

    def use_real_dice(self, real: bool) -> None:
        self.real_dice = real
        self.dice_switched.emit(real)
        self.changed.emit()

    def roll_in_private(self, is_private: bool) -> None:
        self.is_private = is_private
        self.privacy_switched.emit(is_private)

    def _run(self, attempt: Pending, otherwise: Pending | None = None) -> None:
        asker = Asker(attempt.answers, nothing if self.real_dice else only_dice, self._rng)
        try:
            outcome = None
            with asker.apart():
                outcome = attempt.deed(asker)
            if outcome and all(asked.answer for asked in asker.asked):
                self.pending = otherwise
                self._apply(attempt, outcome, asker)
            else:
                self.pending = replace(attempt, answers=asker.answers, asked=tuple(asker.asked))
        except UserError as error:
            self._complain(str(error))
        self.changed.emit()

    def _apply(self, attempt: Pending, outcome: Outcome, asker: Asker) -> None:
        rolls = (*attempt.rolls, *asker.amount_rolls)
        if attempt.use:
            self._rolls = rolls
            try:
                attempt.use()
            finally:
                rolls, self._rolls = self._rolls, ()
            if not rolls:
                return
        events = with_amount_rolls(outcome, rolls).events
        has_rolled = rolls or any(each.answer and each.answer.roll for each in asker.asked)
        if self.is_private and has_rolled:
            events = kept_private(events)
        self._workspace.apply(attempt.label, outcome.changes, events)
