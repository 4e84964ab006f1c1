"""A form with an editor for each question that was asked."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.rules import questions
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.ui.questions.amounts import SpreadEditor
from stillpoint_desktop.ui.questions.editor import Editor, FormStyle
from stillpoint_desktop.ui.questions.fields import (
    FlagEditor,
    NumberEditor,
    TextEditor,
)
from stillpoint_desktop.ui.questions.options import ChoiceEditor, PicksEditor
from stillpoint_desktop.ui.questions.rolls import RollEditor
from stillpoint_desktop.ui.widgets.focus import scroll_to
from stillpoint_desktop.ui.widgets.layouts import column, discard

_EDITORS: dict[type[questions.Question], type[Editor[Any]]] = {
    questions.RollQuestion: RollEditor,
    questions.ChoiceQuestion: ChoiceEditor,
    questions.PicksQuestion: PicksEditor,
    questions.NumberQuestion: NumberEditor,
    questions.FlagQuestion: FlagEditor,
    questions.TextQuestion: TextEditor,
    questions.SpreadQuestion: SpreadEditor,
}


class QuestionForm(QWidget):
    """An editor lasts as long as its question is asked, so that typing and focus are kept."""

    answered = Signal(str, object)

    def __init__(self, style: FormStyle) -> None:
        super().__init__()
        self.editors: dict[str, Editor[Any]] = {}
        self.form_style = style
        self._box = column(gap=4)
        self.setLayout(self._box)

    def show_asked(self, all_asked: Sequence[Asked]) -> None:
        old, self.editors = self.editors, {}
        for asked in all_asked:
            question = asked.question
            editor = old.get(question.key)
            if not (editor and editor.can_show(question)):
                editor = self.make_editor(question)
                editor.answered.connect(self.answered)
                editor.entered.connect(self.focus_first_open)
            self.place(editor)
            editor.show_asked(question, asked)
            editor.show()
            self.editors[question.key] = editor
        for key, editor in old.items():
            if self.editors.get(key) is not editor:
                editor.answered.disconnect(self.answered)
                discard(editor)

    def make_editor(self, question: questions.Question) -> Editor[Any]:
        return _EDITORS[type(question)](question, self.form_style)

    def place(self, editor: Editor[Any]) -> None:
        """After those that are in `editors` so far."""
        if self._box.indexOf(editor) != len(self.editors):
            self._box.removeWidget(editor)
            self._box.insertWidget(len(self.editors), editor)

    def focus_first_open(self) -> None:
        if editor := self.first_open():
            editor.setFocus(Qt.FocusReason.TabFocusReason)
            QTimer.singleShot(0, editor, lambda: scroll_to(editor))

    def first_field(self) -> Editor[Any] | None:
        """The editor to start typing in: the very first if it is for text, else the first open."""
        first = next(iter(self.editors.values()), None)
        editor = first if isinstance(first, TextEditor) else self.first_open()
        return editor if editor and editor.takes_keys else None

    def first_open(self) -> Editor[Any] | None:
        return next((editor for editor in self.editors.values() if editor.answer is None), None)
