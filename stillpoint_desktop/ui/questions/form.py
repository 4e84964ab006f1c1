"""A form with an editor for each question that was asked."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.rules import questions
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.ui.questions.amounts import BasketEditor, SpreadEditor
from stillpoint_desktop.ui.questions.editor import Editor, FormStyle
from stillpoint_desktop.ui.questions.fields import (
    FlagEditor,
    GoAheadEditor,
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
    questions.GoAheadQuestion: GoAheadEditor,
    questions.TextQuestion: TextEditor,
    questions.BasketQuestion: BasketEditor,
    questions.SpreadQuestion: SpreadEditor,
}


class QuestionForm(QWidget):
    """An editor lasts as long as its question is asked, so that typing and focus are kept."""

    answered = Signal(str, object)

    def __init__(self, style: FormStyle) -> None:
        super().__init__()
        self.editors: dict[str, Editor[Any]] = {}
        self.form_style = style
        self._box = column(gap=8 if style.is_creation else 12)
        self.setLayout(self._box)

    def show_asked(self, all_asked: Sequence[Asked]) -> None:
        old, self.editors = self.editors, {}
        for asked in all_asked:
            question = asked.question
            editor = old.get(question.key)
            if not (editor and editor.form_style == self.form_style and editor.can_show(question)):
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

    def focus_count_after_text(self, before: set[str]) -> Editor[Any] | None:
        """A number that typed words bring up is next, though it has a default."""
        for (key, editor), (next_key, following) in pairwise(self.editors.items()):
            is_next = key in before and next_key not in before
            if is_next and isinstance(editor, TextEditor) and isinstance(following, NumberEditor):
                following.setFocus(Qt.FocusReason.TabFocusReason)
                return following
        return None

    def first_field(self) -> Editor[Any] | None:
        """The editor to start typing in: the very first if it is for text, else the first open."""
        first = next(iter(self.editors.values()), None)
        editor = first if isinstance(first, TextEditor) else self.first_open()
        takes_keys = isinstance(editor, TextEditor | NumberEditor | RollEditor)
        return editor if takes_keys else None

    def first_open(self) -> Editor[Any] | None:
        return next((editor for editor in self.editors.values() if editor.answer is None), None)
