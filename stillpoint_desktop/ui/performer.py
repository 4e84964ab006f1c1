"""Carrying out a deed: ask the player for what it lacks, and apply it once it is whole."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from PySide6.QtCore import QObject, Signal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.actions import Deed
from stillpoint_desktop.games.table.public import kept_private
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import Asked, Asker, nothing, only_dice
from stillpoint_desktop.rules.questions import Answer


@dataclass(frozen=True)
class Pending:
    label: str
    deed: Deed
    answers: dict[str, Answer] = field(default_factory=dict)
    asked: tuple[Asked, ...] = ()


class Performer(QObject):
    changed = Signal()  # `pending` or `real_dice`
    dice_switched = Signal(bool)
    privacy_switched = Signal(bool)

    def __init__(self, workspace: Workspace, rng: Random, complain: Callable[[str], None]) -> None:
        super().__init__()
        self.pending: Pending | None = None
        self.real_dice = False
        self.is_private = False
        self._workspace, self._rng, self._complain = workspace, rng, complain

    def perform(self, label: str, deed: Deed) -> None:
        """A deed that needs nothing goes straight through, even while another one waits."""
        self._run(Pending(label, deed), otherwise=self.pending)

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
                has_rolled = any(each.answer and each.answer.roll for each in asker.asked)
                events = kept_private(outcome.events) if self.is_private and has_rolled else None
                self._workspace.apply(attempt.label, outcome.changes, events or outcome.events)
            else:
                self.pending = replace(attempt, answers=asker.answers, asked=tuple(asker.asked))
        except UserError as error:
            self._complain(str(error))
        self.changed.emit()
