"""The scores as one table, with the options for making them tucked under it."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    NumberQuestion,
    Question,
    RollQuestion,
)
from stillpoint_desktop.rules.sources import unmarked
from stillpoint_desktop.ui.creation.form_page import FormPage, StepForm
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.questions.fields import NumberEditor
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.questions.options import ChoiceEditor
from stillpoint_desktop.ui.questions.rolls import DiceEntry
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Part, column, divider, holder, row
from stillpoint_desktop.ui.widgets.ornaments import Medallion
from stillpoint_desktop.ui.widgets.sources import quiet
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark
from stillpoint_desktop.ui.widgets.text import caption

_MEDALLION = 48


def _set_out(editor: Editor[Any], medallion: Medallion, control: QWidget) -> None:
    editor.title.setProperty("role", "heading")
    editor.title.setWordWrap(False)
    editor.title.setMinimumWidth(0)
    editor.outcome.setProperty("role", "small")
    name = row(editor.title, editor.outcome, STRETCH, editor.source)
    name.setStretch(1, 100)
    words = holder(column(STRETCH, name, editor.hint, STRETCH, gap=0))
    line = row(medallion, words, control, editor.lock, gap=10, grows=words)
    line.setContentsMargins(0, 4, 0, 5)
    editor.setLayout(line)
    editor.lock.setVisible(editor.form_style.offers_chance)
    editor.do_without(editor.problem)


class RolledScore(Editor[RollQuestion]):
    takes_keys = True

    def build(self) -> None:
        self.entry = DiceEntry(self, self.question.dice)
        self.entry.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._medallion = Medallion(_MEDALLION)
        _set_out(self, self._medallion, self.entry)
        self.setFocusProxy(self.entry)

    def can_show(self, question: Question) -> bool:
        return isinstance(question, RollQuestion) and question.dice == self.question.dice

    def show_answer(self) -> None:
        self.entry.show_answer(self.answer)
        self.entry.total.hide()
        rolled = self.answer.roll if self.answer else None
        self._medallion.show_face(text=number(rolled.total) if rolled else "")


class CopiedScore(NumberEditor):
    def arrange(
        self, *beside: Part, below: tuple[Part, ...] = (), trailing: tuple[Part, ...] = ()
    ) -> None:
        self._medallion = Medallion(_MEDALLION)
        _set_out(self, self._medallion, self.field)

    def show_answer(self) -> None:
        super().show_answer()
        self._medallion.show_face(text=self.field.text())


class _Method(ChoiceEditor):
    """A choice under the table is a footnote to it, and has no heading of its own."""

    def build(self) -> None:
        super().build()
        self.title.setProperty("role", "strong")


class _ScoresForm(StepForm):
    def make_editor(self, question: Question) -> Editor[Any]:
        if isinstance(question, RollQuestion):
            return RolledScore(question, self.form_style)
        if isinstance(question, NumberQuestion) and question.default is None:
            return CopiedScore(question, self.form_style)
        if isinstance(question, ChoiceQuestion):
            return _Method(question, self.form_style)
        return super().make_editor(question)


class ScoresPage(FormPage):
    """A question with a default is one of the options."""

    def __init__(self, model: DraftModel) -> None:
        self._table, self._options = column(gap=0), column(gap=4)
        super().__init__(model)

    def make_form(self) -> QuestionForm:
        return _ScoresForm(self.model, self._part_for)

    def set_out(self) -> QWidget:
        self._mark = StandInMark("the scores")
        head = row(caption("Your scores"), self._mark, STRETCH, gap=0)
        head.addStrut(32)
        return holder(column(column(head, divider(), self._table, gap=0), self._options))

    def show_step(self, progress: StepProgress) -> None:
        is_supplied = any(unmarked(each.outcome) != each.outcome for each in progress.asked)
        self._mark.show_for(Cited("The modifiers", "stand-in" if is_supplied else None))
        asked = tuple(replace(each, outcome=quiet(each.outcome)) for each in progress.asked)
        super().show_step(replace(progress, asked=asked))

    def _part_for(self, question: Question) -> QVBoxLayout:
        return self._table if question.default is None else self._options
