"""Questions that take a number, a tick, some words, or only a go-ahead."""

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.rules.questions import (
    FlagQuestion,
    GoAheadQuestion,
    NumberQuestion,
    Question,
    TextQuestion,
)
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField, TextField
from stillpoint_desktop.ui.widgets.text import literal, show_text


class NumberEditor(Editor[NumberQuestion]):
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
        field.kind = "amount" if question.takes_dice else "whole"
        field.setPlaceholderText("3 or d6" * question.takes_dice)
        field.show_value(self.value if isinstance(self.value, int | str) else None)


class FlagEditor(Editor[FlagQuestion]):
    def build(self) -> None:
        self.box = check_box("Yes", self.choose)
        self.box.setAccessibleName(self.question.label)
        self.no = button("No", lambda: self.choose(False))
        self.arrange(trailing=(self.box, self.no))
        self.setFocusProxy(self.box)

    def show_answer(self) -> None:
        self.box.setChecked(self.value is True)
        self.no.setVisible(self.answer is None)


class TextEditor(Editor[TextQuestion]):
    """In creation each keystroke is saved. In play an open question waits for Enter."""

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
            if self.form_style.is_creation:
                line.textEdited.connect(self._on_text)
        can_suggest = question.suggest or question.completions
        beside = self.chance_button() if can_suggest else []
        if question.long:
            self.arrange(*beside, below=(self.field,))
        else:
            self.arrange_field(self.field, *beside)
        self.setFocusProxy(self.field)

    def can_show(self, question: Question) -> bool:
        return isinstance(question, TextQuestion) and question.long == self.question.long

    def show_answer(self) -> None:
        self.field.show_text(self.value if isinstance(self.value, str) else "")

    def _on_text(self, text: str) -> None:
        if text != (self.value or ""):
            try:
                self.choose(text)
            except UserError:
                self.show_answer()
                limit = counted(limits.TEXT_CHARACTERS, "character")
                show_text(self.problem, f"That would be longer than the limit of {limit}.")


class GoAheadEditor(Editor[GoAheadQuestion]):
    def build(self) -> None:
        self.button = button(self.question.button, lambda: self.choose(True), kind="primary")
        self.arrange(below=(self.button,))
        self.setFocusProxy(self.button)

    def show_answer(self) -> None:
        self.button.setText(literal(self.question.button))
        self.button.setAccessibleDescription(self.question.label)
        self.button.setVisible(self.answer is None)
        show_text(self.title, self.question.label, "bad" if self.question.breaks_rule else "")
