"""What surrounds one question: its wording, its outcome and its lock."""

from random import Random
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import Answer, Question, RollQuestion
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, Part, column, holder, row
from stillpoint_desktop.ui.widgets.ornaments import rule_off
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import label, show_text

_ONE_LINE = 20

QuestionT = TypeVar("QuestionT", bound=Question)


@frozen
class FormStyle:
    """Locks, and offers to choose, need `offers_chance`."""

    rng: Random
    offers_chance: bool = False


class Editor(QFrame, Generic[QuestionT]):
    """`answered` carries a key and its new answer, or None to take it back."""

    answered = Signal(str, object)
    entered = Signal()  # Enter was pressed on an answer
    is_section = False
    takes_keys = False  # it is answered by typing, so it may be given the focus

    def __init__(self, question: QuestionT, style: FormStyle) -> None:
        super().__init__()
        self.question = question
        self.answer: Answer | None = None
        self.unfit_value: object = None
        self.form_style = style
        self.outcome = label(role="strong", wrap=True)
        self.problem = label(role="small", tone="bad", wrap=True)
        self.lock = button(f"Keep {question.label} when rerolling", self._toggle_lock, kind="icon")
        self.lock.setCheckable(True)
        self.title = label(role="strong", wrap=True)
        self.hint = label(role="small", wrap=True)
        self.source = SourceTag()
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
        """A line of a ledger, or with `is_section` a heading over what is `below`.

        Controls in `beside` drop under the wording when narrow; `trailing` ones never do.
        """
        self.mark = StandInMark(self.question.label)
        named = row(self.title, self.mark, self.source, gap=4, grows=self.title)
        if len(self.question.label) <= _ONE_LINE:
            self.title.setWordWrap(False)
            named.setStretch(0, 0)
            named.addStretch(1)
        wording = column(STRETCH, named, self.outcome, STRETCH, gap=0)
        if self.is_section or isinstance(self.question, RollQuestion):
            self.title.setProperty("role", "heading")
        if not self.is_section:
            wording.insertWidget(2, self.hint)
        controls = [holder(row(*beside, self.lock, gap=4))] if beside else []
        grid = Grid(200, [holder(wording), *controls], gap=4)
        top = row(grid, *trailing, *[self.lock] * (not beside), gap=4, grows=grid)
        box = column(top, *[self.hint] * self.is_section, self.problem, *below, gap=4)
        box.setContentsMargins(0, 4, 0, 8)
        self.setLayout(box)
        self.lock.setVisible(self.form_style.offers_chance and self.question.default is None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.is_section:
            rule_off(self)

    def do_without(self, *parts: QWidget) -> None:
        """For an editor with a layout of its own: these stay out of sight, whatever they say."""
        unseen = holder(column(*parts))
        unseen.setParent(self)
        unseen.hide()

    def show_asked(self, question: QuestionT, asked: Asked) -> None:
        self.question, self.answer = question, asked.answer
        self.unfit_value = asked.unfit.value if asked.unfit else None
        show_text(self.title, question.label)
        show_text(self.hint, question.hint)
        show_text(self.outcome, asked.outcome, "accent" if asked.tone == "plain" else asked.tone)
        self.source.show_source(question.source)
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

    def chance_button(self, kind: str = "quiet") -> list[Part]:
        """For a question that the app may answer."""
        if not self.form_style.offers_chance:
            return []
        made = button("Choose for me", self.leave_to_chance, kind=kind, icon="dices")
        made.setAccessibleDescription(self.question.label)
        return [made]

    def _toggle_lock(self) -> None:
        if self.answer:
            self.give(self.answer.but(locked=not self.answer.locked))
