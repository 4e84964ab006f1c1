"""Questions that take a number, a tick or some words."""

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.game import NAME_KEY
from stillpoint_desktop.rules.questions import (
    FlagQuestion,
    NumberQuestion,
    Question,
    TextQuestion,
)
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField, TextField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.text import show_text


class NumberEditor(Editor[NumberQuestion]):
    takes_keys = True

    def build(self) -> None:
        self.field = NumberField(self.question.label)
        self.field.setFixedWidth(48 + px(48))
        self.field.valueChanged.connect(self.choose)
        self.field.entered.connect(self.entered)
        self.arrange(trailing=(self.field,))
        self.setFocusProxy(self.field)

    def show_answer(self) -> None:
        field, question = self.field, self.question
        field.low, field.high = question.low, question.high
        field.show_value(self.value if isinstance(self.value, int) else None)


class FlagEditor(Editor[FlagQuestion]):
    def build(self) -> None:
        self.box = check_box(self.question.label, self.choose)
        self.box.setAccessibleDescription(self.question.hint)
        self.hint.setIndent(px(16) + 13)
        self.setLayout(column(row(self.box, STRETCH, self.source), self.hint, gap=0))
        self.setContentsMargins(0, 0, 0, 6 * bool(self.question.hint))
        self.do_without(self.title, self.outcome, self.problem, self.lock)
        self.setFocusProxy(self.box)

    def can_show(self, question: Question) -> bool:
        return isinstance(question, FlagQuestion) and question.label == self.question.label

    def show_answer(self) -> None:
        self.box.setChecked(self.value is True)


class TextEditor(Editor[TextQuestion]):
    """Each keystroke is saved. The name is written large, as at the head of the sheet."""

    takes_keys = True

    def build(self) -> None:
        question = self.question
        self.field: LineField | TextField
        if question.long:
            self.field = TextField(question.label)
            self.field.setFixedHeight(px(160))
            self.field.edited.connect(self._on_text)
        else:
            line = self.field = LineField(question.label, completions=question.completions)
            line.editingFinished.connect(lambda: self._on_text(line.text()))
            line.textEdited.connect(self._on_text)
            if question.completions:
                self._offer_list(line)
        if question.key == NAME_KEY:
            self.field.setProperty("role", "title")
        chance = self.chance_button() if question.suggest or question.completions else []
        self.is_section = question.long or question.key == NAME_KEY
        if self.is_section:
            self.arrange(below=(self.field,), trailing=tuple(chance))
        else:
            self.arrange(self.field, *chance)
        self.setFocusProxy(self.field)

    def can_show(self, question: Question) -> bool:
        mine = self.question.long, self.question.completions
        return isinstance(question, TextQuestion) and (question.long, question.completions) == mine

    def show_answer(self) -> None:
        self.field.show_text(self.value if isinstance(self.value, str) else "")

    def _offer_list(self, line: LineField) -> None:
        """The rules' own words drop down, for whoever would rather pick than type."""
        words = line.completer()

        def drop_down() -> None:
            line.setFocus()
            words.setCompletionPrefix("")
            words.complete()

        arrow = line.addAction(icon("control-down"), LineField.ActionPosition.TrailingPosition)
        arrow.setText(f"List for {self.question.label}")
        arrow.triggered.connect(drop_down)
        words.activated.connect(lambda: self._on_text(line.text()))

    def _on_text(self, text: str) -> None:
        if text != (self.value or ""):
            try:
                self.choose(text)
            except UserError:
                self.show_answer()
                limit = counted(limits.TEXT_CHARACTERS, "character")
                show_text(self.problem, f"That would be longer than the limit of {limit}.")
