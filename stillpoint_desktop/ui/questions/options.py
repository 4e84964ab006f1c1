"""Choosing among options, each of which shows what it would give."""

from collections.abc import Callable, Collection
from typing import cast

from PySide6.QtGui import QStandardItemModel

from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Option,
    PicksQuestion,
    Question,
)
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.questions.option_rows import (
    OptionRow,
    OptionTable,
    option_words,
    rolled_on,
    stand_ins_among,
)
from stillpoint_desktop.ui.questions.rolls import DiceEntry
from stillpoint_desktop.ui.theme.theme import look
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import Grid
from stillpoint_desktop.ui.widgets.text import label, show_text

_MOST_ROWS, _ROWS_IN_VIEW = 20, 12


def _list_line(option: Option) -> str:
    return f"{rolled_on(option)}  {marked(option.label, option.source)}".strip()


def _is_a_table(question: ChoiceQuestion) -> bool:
    return len(question.options) <= _MOST_ROWS


def _shape(question: ChoiceQuestion) -> object:
    """An editor is built anew when this changes."""
    return question.dice, _is_a_table(question) and OptionTable(question.options).columns


class OptionRows(Grid):
    def __init__(
        self, editor: "ChoiceEditor | PicksEditor", on_click: Callable[[str], object]
    ) -> None:
        table = OptionTable(editor.question.options, takes_several=isinstance(editor, PicksEditor))
        super().__init__(table.row_width, gap=0 if table.columns else 2)
        self.table, self._editor, self._on_click = table, editor, on_click
        self._rows: dict[str, OptionRow] = {}
        self._shown: object = None

    def show_options(self, chosen: Collection[str]) -> None:
        question = self._editor.question
        if (shown := (question.options, look.marks_every_stand_in)) != self._shown:
            self._shown = shown
            focused = next((key for key, line in self._rows.items() if line.hasFocus()), None)
            self._rows = {option.id: self._row(option) for option in question.options}
            self.set_widgets(self._rows.values())
            if focused in self._rows:
                self._rows[focused].setFocus()
            self.setFocusProxy(next((c for c in self.widgets if c.isEnabled()), self.widgets[0]))
        for key, line in self._rows.items():
            line.setChecked(key in chosen)
        # The heading says once where the rows come from.
        if question.source != "stand-in":
            self._editor.mark.show_for(*stand_ins_among(question.options))
        if self.table.usual not in ("book", "stand-in"):
            self._editor.source.show_source(self.table.usual)

    def _row(self, option: Option) -> OptionRow:
        line = OptionRow(option, self.table)
        line.clicked.connect(lambda: self._on_click(option.id))
        return line


class ChoiceEditor(Editor[ChoiceQuestion]):
    """A table for a few options, and a drop-down for many."""

    is_section = True

    def build(self) -> None:
        question = self.question
        self.entry = DiceEntry(self, question.dice) if question.dice else None
        self.picker: OptionRows | ChoiceField
        self._about = label(role="prose", wrap=True)
        head = []
        if _is_a_table(question):
            self.picker = OptionRows(self, self.choose)
            head = [self.picker.table.head()] if self.picker.table.columns else []
        else:
            self.picker = ChoiceField(question.label)
            self.picker.setPlaceholderText("Choose…")
            self.picker.chosen.connect(self.choose)
        beside = [self.entry] if self.entry else []
        chance = self.chance_button("icon") if question.default is None and not beside else []
        self.arrange(*beside, below=(*head, self.picker, self._about), trailing=tuple(chance))
        self.setFocusProxy(self.entry or self.picker)

    def can_show(self, question: Question) -> bool:
        return isinstance(question, ChoiceQuestion) and _shape(question) == _shape(self.question)

    def show_answer(self) -> None:
        chosen = self.question.chosen(self.answer) if self.answer else None
        if self.entry:
            self.entry.show_answer(self.answer)
        if isinstance(self.picker, OptionRows):
            self.picker.show_options([chosen.id] if chosen else [])
            self._about.hide()
            if chosen and self.outcome.text() in ("", chosen.label):
                may_be_out_of_view = len(self.question.options) > _ROWS_IN_VIEW
                show_text(self.outcome, chosen.label * may_be_out_of_view)
            return
        options = self.question.options
        self.picker.set_choices((option.id, _list_line(option)) for option in options)
        items = cast("QStandardItemModel", self.picker.model())
        for position, option in enumerate(options):
            items.item(position).setEnabled(not option.closed)
        self.picker.show_choice(chosen.id if chosen else "")
        show_text(self._about, option_words(chosen) if chosen else "")


class PicksEditor(Editor[PicksQuestion]):
    """The picks so far wait here until there are enough to be an answer."""

    is_section = True

    def build(self) -> None:
        self._picks: list[str] = []
        self._is_gathering = False
        self.picker = OptionRows(self, self._toggle)
        self.arrange(below=(self.picker,), trailing=tuple(self.chance_button()))
        self.setFocusProxy(self.picker)

    def show_answer(self) -> None:
        if isinstance(self.value, tuple):
            self._picks, self._is_gathering = list(self.value), False
        elif not self._is_gathering:
            self._picks = []
        offered = {option.id for option in self.question.options if not option.closed}
        self._picks = [pick for pick in self._picks if pick in offered]
        self.picker.show_options(self._picks)
        if self.answer is None:
            show_text(self.outcome, f"{len(self._picks)} of {self.question.count} chosen", "accent")

    def _toggle(self, key: str) -> None:
        if key in self._picks:
            self._picks.remove(key)
        else:
            self._picks = [*self._picks, key][-self.question.count :]
        self._is_gathering = len(self._picks) != self.question.count
        if not self._is_gathering:
            self.choose(tuple(self._picks))
        elif self.answer:
            self.give(None)
        else:
            self.show_answer()
