"""The open draft, as the creation screens see it."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtCore import Signal

from stillpoint_desktop.games import drafting
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.rules.asker import everything
from stillpoint_desktop.rules.questions import Answer, TextQuestion
from stillpoint_desktop.ui.pages import Model
from stillpoint_desktop.ui.session import Session


class DraftModel(Model):
    step_requested = Signal(str)
    progress: drafting.Progress[Any]

    def __init__(self, session: Session, game: AnyGame) -> None:
        super().__init__()
        self.session = session
        self.game = game

    @property
    def draft(self) -> Draft:
        return self.progress.draft

    @property
    def rules(self) -> Any:
        return self.game.rules(self.draft.rule_set)

    def bind(self, document_id: str) -> None:
        draft = cast("Draft", self.session.workspace.document(document_id))
        self.progress = drafting.run_draft(self.game, draft)
        self.changed.emit()

    def edit(self, label: str, change: Callable[[Draft], Draft], typing_in: str = "") -> None:
        with self.session.reporting():
            changed = drafting.run_draft(self.game, change(self.draft)).draft
            self.session.workspace.apply(label, [changed], typing_in=typing_in)

    def answer(self, key: str, answer: Answer | None) -> None:
        asked = (each for step in self.progress.steps.values() for each in step.asked)
        question = next((each.question for each in asked if each.question.key == key), None)
        if question is None:
            return
        if answer is None:
            self.edit(f"Clear {question.label}", lambda d: drafting.without_answers(d, key.__eq__))
        else:
            self.edit(
                f"Set {question.label}",
                lambda draft: drafting.with_answers(draft, {key: answer}),
                typing_in=key if isinstance(question, TextQuestion) else "",
            )

    def roll_step(self, step_id: str) -> None:
        rng = self.session.rng
        self.edit(
            f"Roll {self.progress.steps[step_id].step.title}",
            lambda draft: drafting.run_draft(self.game, draft, everything, rng, step_id).draft,
        )

    def roll_the_rest(self) -> None:
        rng = self.session.rng
        self.edit("Roll the rest", lambda d: drafting.roll_the_rest(self.game, d, rng).draft)

    def reroll_unlocked(self) -> None:
        rng = self.session.rng
        self.edit("Reroll", lambda draft: drafting.reroll_unlocked(self.game, draft, rng))

    def finish(self) -> None:
        character = self.progress.character
        if self.progress.is_done:
            with self.session.reporting():
                self.session.workspace.apply(f"Finish {character.title}", [character])
