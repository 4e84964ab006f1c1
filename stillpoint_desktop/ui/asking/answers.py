"""The control that answers each kind of question in play."""

from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QStandardItemModel
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import (
    Answer,
    ChoiceQuestion,
    NumberQuestion,
    Option,
    Question,
    RollQuestion,
    TextQuestion,
)
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.questions.option_rows import option_words
from stillpoint_desktop.ui.questions.rolls import DiceEntry
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton, button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, row
from stillpoint_desktop.ui.widgets.painting import draw_button_plate, painting
from stillpoint_desktop.ui.widgets.sources import quiet, quietly_marked
from stillpoint_desktop.ui.widgets.text import breakable, label, show_text, tip

_MOST_WHILE_OPEN, _MOST_ONCE_CHOSEN = 16, 7
_LONGEST_BUTTON, _MOST_ALIKE = 26, 3

_QuestionT = TypeVar("_QuestionT", bound=Question)


class Control(QWidget, Generic[_QuestionT]):
    """It lasts as long as it `can_show` its question, so that typing and focus are kept.

    One that `is_wide` goes under its label, and not beside it.
    """

    answered = Signal(str, object)
    entered = Signal()
    is_wide = False

    def __init__(self, asked: Asked, style: FormStyle) -> None:
        super().__init__()
        self.question, self.answer = cast("_QuestionT", asked.question), asked.answer
        self.form_style = style
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def show_answer(self) -> None:
        raise NotImplementedError

    def can_show(self, asked: Asked) -> bool:
        return control_kind(asked) is type(self)

    def show_asked(self, asked: Asked) -> None:
        self.question, self.answer = cast("_QuestionT", asked.question), asked.answer
        self.show_answer()

    @property
    def value(self) -> object:
        return self.answer.value if self.answer else None

    def give(self, answer: Answer) -> None:
        self.answered.emit(self.question.key, answer)

    def choose(self, value: object) -> None:
        self.give(players_choice(value))


class DieControl(Control[RollQuestion]):
    def build(self) -> None:
        self.entry = DiceEntry(self, self.question.dice, needs_faces=self.question.needs_faces)
        self.setLayout(row(self.entry))
        self.setFocusProxy(self.entry)

    def can_show(self, asked: Asked) -> bool:
        question = asked.question
        return isinstance(question, RollQuestion) and question.dice == self.question.dice

    def shrink_button(self) -> None:
        """For a table, which would say “Roll” on every row."""
        made = self.entry.button
        made.setText("")
        made.setProperty("kind", "icon")
        made.setToolTip(tip("Let the app roll it"))
        set_icon(made, "dices", "muted")

    def show_answer(self) -> None:
        self.entry.show_answer(self.answer)


class NumberControl(Control[NumberQuestion]):
    def build(self) -> None:
        self.field = NumberField(self.question.label)
        self.field.setFixedWidth(48 + px(48))
        self.field.valueChanged.connect(self.choose)
        self.field.entered.connect(self.entered)
        self.setLayout(row(self.field, STRETCH))
        self.setFocusProxy(self.field)

    def show_answer(self) -> None:
        field, question = self.field, self.question
        field.low, field.high = question.low, question.high
        field.kind = "amount" if question.takes_dice else "whole"
        field.setPlaceholderText("3 or d6" * question.takes_dice)
        field.show_value(self.value if isinstance(self.value, int | str) else None)


class _ProposedText(LineField):
    """What is proposed is typed over, as a number is."""

    proposed = ""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.text() == self.proposed and not self.hasSelectedText():
            self.selectAll()


class TextControl(Control[TextQuestion]):
    def build(self) -> None:
        self.field = _ProposedText(self.question.label, completions=self.question.completions)
        self.field.setMaxLength(limits.TEXT_CHARACTERS)
        self.field.returnPressed.connect(self.entered)
        self.field.editingFinished.connect(self._take)
        self.setLayout(row(self.field))
        self.setFocusProxy(self.field)

    def show_answer(self) -> None:
        self.field.proposed = str(self.question.default or "")
        self.field.show_text(self.value if isinstance(self.value, str) else "")

    def _take(self) -> None:
        if self.field.text() != (self.value or ""):
            self.choose(self.field.text())


class _OptionTile(DrawnButton):
    """An option that says what it would give."""

    def __init__(self, option: Option) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        name = breakable(quietly_marked(option.label, option.source))
        title = label(name, "strong", tone="muted" if option.closed else "", wrap=True)
        about = label(role="small", wrap=True)
        box = column(title, about, STRETCH, gap=0)
        box.setContentsMargins(12, 7, 8, 7)
        self.setLayout(box)
        show_text(about, breakable(quiet(option_words(option))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, "edge" if self.isEnabled() else "line")


class ButtonsControl(Control[ChoiceQuestion]):
    """A button for each option. Among many, those with nothing to say stay small."""

    def build(self) -> None:
        options = self._options = self.question.options
        tiled = [each for each in options if option_words(each) or _is_long(each)]
        if tiled and len(options) <= _MOST_ALIKE:
            tiled = list(options)
        self.buttons = {each.id: self._button(each, is_tile=each in tiled) for each in options}
        tiles = [self.buttons[each.id] for each in tiled]
        small = [each for each in self.buttons.values() if each not in tiles]
        box = column(*([Grid(168, tiles, gap=4)] if tiles else []), gap=4)
        if small:
            box.insertLayout(int(options[0] in tiled), Flow(*small, gap=4))
        self.setLayout(box)
        self.is_wide = bool(tiles) or len(options) > _MOST_ONCE_CHOSEN
        if first := next(filter(QWidget.isEnabled, self.buttons.values()), None):
            self.setFocusProxy(first)

    def can_show(self, asked: Asked) -> bool:
        return super().can_show(asked) and _options(asked) == self._options

    def show_answer(self) -> None:
        for key, each in self.buttons.items():
            each.setChecked(key == self.value)

    def _button(self, option: Option, *, is_tile: bool) -> QAbstractButton:
        def pick() -> None:
            self.show_answer()  # the answer decides what is checked, not the click
            self.choose(option.id)

        name = quietly_marked(option.label, option.source)
        made = _OptionTile(option) if is_tile else button(name)
        made.setAccessibleName(option.label)
        made.setAccessibleDescription(option_words(option))
        made.setCheckable(True)
        made.setEnabled(not option.closed)
        made.clicked.connect(pick)
        return made


class ListControl(Control[ChoiceQuestion]):
    def build(self) -> None:
        self.field = ChoiceField(self.question.label)
        self.field.setPlaceholderText("Choose…")
        self.field.chosen.connect(self.choose)
        self._about = label(role="small", wrap=True)
        self.setLayout(column(self.field, self._about, gap=2))
        self.setFocusProxy(self.field)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on, as it does from a field."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def show_answer(self) -> None:
        options = self.question.options
        self.field.set_choices((each.id, marked(each.label, each.source)) for each in options)
        items = cast("QStandardItemModel", self.field.model())
        for position, option in enumerate(options):
            items.item(position).setEnabled(not option.closed)
        chosen = self.question.chosen(self.answer) if self.answer else None
        self.field.show_choice(chosen.id if chosen else "")
        show_text(self._about, quiet(option_words(chosen)) if chosen else "")


def control_kind(asked: Asked) -> type[Control[Any]]:
    """An open choice shows all its options, so that one click answers it."""
    question = asked.question
    if not isinstance(question, ChoiceQuestion):
        return _KINDS[type(question)]
    most = _MOST_ONCE_CHOSEN if asked.answer else _MOST_WHILE_OPEN
    if not 0 < len(question.options) <= most or (question.is_compact and asked.answer):
        return ListControl
    return ButtonsControl


def _is_long(option: Option) -> bool:
    return len(option.label) > _LONGEST_BUTTON


def _options(asked: Asked) -> tuple[Option, ...]:
    return cast("ChoiceQuestion", asked.question).options


_KINDS: dict[type[Question], type[Control[Any]]] = {
    RollQuestion: DieControl,
    NumberQuestion: NumberControl,
    TextQuestion: TextControl,
}
