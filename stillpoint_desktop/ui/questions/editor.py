"""The card around one question: its wording, its outcome and its lock."""

from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import Answer, Question
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, Part, column, holder, row
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import label, show_text

_SHORT_LABEL = 9

QuestionT = TypeVar("QuestionT", bound=Question)


@dataclass(frozen=True)
class FormStyle:
    """Creation has cards and sources. Locks, and offers to choose, need `offers_chance`."""

    rng: Random
    is_creation: bool
    offers_chance: bool = False


class Editor(QFrame, Generic[QuestionT]):
    """`answered` carries a key and its new answer, or None to take it back."""

    answered = Signal(str, object)
    entered = Signal()  # Enter was pressed on an answer

    def __init__(self, question: QuestionT, style: FormStyle) -> None:
        super().__init__()
        self.question = question
        self.answer: Answer | None = None
        self.unfit_value: object = None
        self.form_style = style
        self.setProperty("surface", "card" if style.is_creation else "clear")
        self.outcome = label(role="strong", wrap=True)
        self.problem = label(role="small", tone="bad", wrap=True)
        self.lock = button(f"Keep {question.label} when rerolling", self._toggle_lock, kind="icon")
        self.lock.setCheckable(True)
        self.title = label(role="strong", wrap=True)
        self._hint = label(role="small", wrap=True)
        self._source = SourceTag()
        self.build()
        self.problem.hide()

    def build(self) -> None:
        """Make the controls, and pass them to `arrange`."""
        raise NotImplementedError

    def show_answer(self) -> None:
        raise NotImplementedError

    def can_show(self, question: Question) -> bool:
        return type(question) is type(self.question)

    def arrange(
        self, *beside: Part, below: tuple[Part, ...] = (), trailing: tuple[Part, ...] = ()
    ) -> None:
        """Controls in `beside` drop under the wording when narrow; `trailing` ones never do."""
        wording = column(self.title, self.outcome, gap=0)
        halves: list[QWidget] = [holder(wording)]
        if beside:
            halves.append(holder(row(*beside, gap=4)))
        grid = self._wording = Grid(216, halves)
        top = self._top = row(grid, *trailing, gap=4, grows=grid)
        top.addSpacing(4)
        top.addWidget(self._source)
        top.addWidget(self.lock)
        margin = 12 if self.form_style.is_creation else 0
        self.setLayout(column(column(top, self._hint, gap=2), self.problem, *below, margin=margin))
        self.lock.setVisible(self.form_style.offers_chance)

    def arrange_field(self, field: QWidget, *beside: Part, below: tuple[Part, ...] = ()) -> None:
        """In play, a field with a short label shares its line, so that a form stays compact."""
        if beside or self.form_style.is_creation or len(self.question.label) > _SHORT_LABEL:
            self.arrange(*beside, below=(field, *below))
        else:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.arrange(below=below, trailing=(field,))
            self._wording.setFixedWidth(px(68))
            self._top.setStretchFactor(field, 1)

    def show_asked(self, question: QuestionT, asked: Asked) -> None:
        self.question, self.answer = question, asked.answer
        self.unfit_value = asked.unfit.value if asked.unfit else None
        show_text(self.title, question.label)
        show_text(self._hint, question.hint)
        show_text(self.outcome, asked.outcome, "accent" if asked.tone == "plain" else asked.tone)
        self._source.show_source(question.source if self.form_style.is_creation else None)
        is_locked = bool(asked.answer and asked.answer.locked)
        self.lock.setEnabled(asked.answer is not None)
        self.lock.setChecked(is_locked)
        set_icon(self.lock, *(("lock", "text") if is_locked else ("lock-open", "edge")))
        self.problem.hide()
        self.show_answer()

    @property
    def value(self) -> object:
        return self.answer.value if self.answer else None

    def give(self, answer: Answer | None) -> None:
        self.answered.emit(self.question.key, answer)

    def choose(self, value: object) -> None:
        self.give(players_choice(value))

    def leave_to_chance(self) -> None:
        self.give(self.question.invent(self.form_style.rng))

    def chance_button(self) -> list[Part]:
        """For a question that the app may answer, at the right of the wording."""
        if not self.form_style.offers_chance:
            return []
        made = button("Choose for me", self.leave_to_chance, kind="quiet", icon="dices")
        made.setAccessibleDescription(self.question.label)
        return [STRETCH, made]

    def _toggle_lock(self) -> None:
        if self.answer:
            self.give(self.answer.but(locked=not self.answer.locked))
