"""The body of a step's page, and its plain kind: questions, then what they have given."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QVBoxLayout, QWidget

from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.rules.questions import Fact, Question
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.questions.editor import Editor, FormStyle
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.widgets.findings import Findings
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    column,
    holder,
    scrolling,
)
from stillpoint_desktop.ui.widgets.ornaments import Tailpiece


class StepForm(QuestionForm):
    """Each editor goes into the box that `box_for` gives its question, wherever that box is."""

    def __init__(
        self, model: DraftModel, box_for: Callable[[Question], QVBoxLayout] | None = None
    ) -> None:
        is_built = model.draft.mode == "build"
        super().__init__(FormStyle(model.session.rng, offers_chance=is_built))
        self._box_for = box_for
        if box_for:
            self.hide()

    def place(self, editor: Editor[Any]) -> None:
        if self._box_for is None:
            super().place(editor)
            return
        box = self._box_for(editor.question)
        position = sum(self._box_for(each.question) is box for each in self.editors.values())
        if box.indexOf(editor) != position:
            box.removeWidget(editor)
            box.insertWidget(position, editor)


class StepPage(QWidget):
    """One that `is_wide` takes the margin too, unless the window has room for both."""

    is_wide = False
    form: QuestionForm

    def __init__(self, model: DraftModel) -> None:
        super().__init__()
        self.model = model

    def show_step(self, progress: StepProgress) -> None:
        raise NotImplementedError

    def first_field(self) -> QWidget | None:
        return self.form.first_field()

    def facts_of(self, progress: StepProgress) -> Sequence[Fact]:
        facts = progress.step.facts
        return facts(self.model.progress.character, self.model.rules) if facts else ()


class FormPage(StepPage):
    """With `columns`, a question goes where the first word of its key is listed."""

    def __init__(
        self,
        model: DraftModel,
        columns: Sequence[Sequence[str]] = (("",),),
        *,
        is_wide: bool = False,
    ) -> None:
        super().__init__(model)
        self.is_wide = is_wide
        self._columns = columns
        self._boxes = {word: column(gap=4) for words in columns for word in words}
        self.form = self.make_form()
        self.form.answered.connect(model.answer)
        self._findings = Findings()
        tail = Tailpiece(look_of(model.game.id).large_icon)
        body = column(self.set_out(), self._findings, self.form, tail, gap=12, grows=tail)
        body.setContentsMargins(0, 0, 4, 0)
        self.setLayout(column(scrolling(body)))

    def make_form(self) -> QuestionForm:
        return StepForm(self.model, self._box_for)

    def set_out(self) -> QWidget:
        stacks = (column(*map(self._boxes.get, words), STRETCH) for words in self._columns)
        return Grid(256, map(holder, stacks), gap=24)

    def show_step(self, progress: StepProgress) -> None:
        self.form.show_asked(progress.asked)
        self._findings.show_facts(self.facts_of(progress) if progress.is_done else ())

    def _box_for(self, question: Question) -> QVBoxLayout:
        return self._boxes.get(question.key.partition(".")[0], self._boxes[self._columns[0][0]])
