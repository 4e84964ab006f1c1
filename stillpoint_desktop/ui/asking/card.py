"""The card that holds a waiting action's form, with its heading and its buttons."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.app.runner import Waiting
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.rules.questions import Answer, ChoiceQuestion, Question, RollQuestion
from stillpoint_desktop.ui.asking.form import ActionForm
from stillpoint_desktop.ui.asking.grouping import Names, go_ahead_in
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.focus import scroll_to
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.stand_ins import Cited, Sourced, StandInMark
from stillpoint_desktop.ui.widgets.text import (
    ElidedLabel,
    breakable,
    label,
    literal,
    show_text,
    tip,
)

_MARGIN, _GAP = 16, 12
_LONGEST_SUMMARY = 500
_ESCAPE_AGAIN = "Dice were rolled. Esc again cancels, and the log keeps them."


def _sourced(question: Question) -> Iterator[Sourced]:
    yield Cited(question.label, question.source)
    if isinstance(question, RollQuestion):
        yield question.target
    if isinstance(question, ChoiceQuestion):
        yield from (Cited(option.label, option.source) for option in question.options)


class QuestionCard(QFrame):
    set_aside = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._runner = session, session.runner
        self._open_key = ""
        self.setProperty("surface", "question")
        self.setAccessibleName("Question")
        self.title = label(role="heading", tone="accent", wrap=True)
        self.who = ElidedLabel(role="small")
        self.form = ActionForm(FormStyle(session.rng))
        self.form.answered.connect(self._answer)
        self.form.entered.connect(self.focus_what_is_open)
        self.summary = label(wrap=True)
        self.go = button("", self._go_ahead, kind="primary")
        self.roll_rest = button("Roll the rest", self._roll_the_rest, icon="dices")
        self._warning = label(role="small", tone="bad", wrap=True)
        aside = button("Set aside", self.set_aside.emit, kind="icon", icon="minus")
        aside.setToolTip(tip("Set aside, to look something up. Nothing is lost."))
        cancel = button("Cancel", self._runner.cancel, kind="icon", icon="x", cancels=True)
        self._mark = StandInMark("the question")
        words = column(self.title, self.who, gap=0)
        corner = column(row(self._mark, aside, cancel, gap=0), STRETCH)
        self._head = holder(row(words, corner, grows=words))
        self._area = scrolling(column(self.form, STRETCH, gap=0))
        self._area.setMinimumHeight(1)
        self._foot = holder(row(STRETCH, self.roll_rest, self.go))
        # The summary can tell of a risk, so it stays beside the button when the form scrolls.
        parts = (self._head, self._area, self.summary, self._warning, self._foot)
        self.setLayout(column(*parts, gap=_GAP, margin=_MARGIN, grows=self._area))
        self.hide()

    def clear(self) -> None:
        self.form.show_asked((), {}, "")
        self._open_key = ""

    def show_waiting(self, waiting: Waiting, names: Names) -> None:
        self.form.show_asked(waiting.asked, names, waiting.title)
        for part in (self.form, self._area):
            part.setVisible(bool(self.form.block_count))
        people, title, below = self.form.people, waiting.title, waiting.who
        if people and len(people.titles) == 1:
            title, below = people.titles[0], " · ".join(filter(None, [below, title]))
        self.title.setText(breakable(shortened(title, 100)))
        show_text(self.who, below)
        self._mark.show_for(*(part for each in waiting.asked for part in _sourced(each.question)))
        go_ahead = go_ahead_in(waiting.asked)
        tone = "bad" if go_ahead and go_ahead.breaks_rule else ""
        summary = shortened(go_ahead.label, _LONGEST_SUMMARY) if go_ahead else ""
        show_text(self.summary, breakable(summary), tone)
        if go_ahead:
            self.go.setText(literal(go_ahead.button))
            self.go.setAccessibleDescription(go_ahead.label)
        has_dice_left = len(self._open_rolls()) > 1
        self.go.setVisible(go_ahead is not None)
        self.roll_rest.setVisible(has_dice_left)
        self._foot.setVisible(has_dice_left or go_ahead is not None)
        self._warning.hide()

    def height_at(self, width: int) -> int:
        """What it needs to show everything without scrolling."""
        inner = width - 2 * (_MARGIN + self.frameWidth())
        parts = (self._head, self.form, self.summary, self._warning, self._foot)
        heights = [
            each.heightForWidth(inner) if each.hasHeightForWidth() else each.sizeHint().height()
            for each in parts
            if each and not each.isHidden()
        ]
        return sum(heights) + _GAP * (len(heights) - 1) + width - inner

    def allow_scrolling(self, is_needed: bool) -> None:
        """A bar that showed for a moment would narrow the form, and so stay needed."""
        policies = Qt.ScrollBarPolicy
        policy = policies.ScrollBarAsNeeded if is_needed else policies.ScrollBarAlwaysOff
        self._area.setVerticalScrollBarPolicy(policy)

    def follow_the_questions(self) -> None:
        """The focus moves on when another question is the one that waits."""
        question = self._runner.waiting.question if self._runner.waiting else None
        if question and question.key != self._open_key:
            self._open_key = question.key
            count = self.form.count_after_text()
            self._focus(count or self.form.first_open() or self.go)
            announce(self, (count.question if count else question).label)

    def focus_what_is_open(self) -> None:
        if self.isVisible():
            self._focus(self.form.first_open() or self.go)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        waiting = self._runner.waiting
        if event.text().isdigit() and self.go.hasFocus() and (number := self.form.first_number()):
            self._focus(number)  # or the Enter that follows would go ahead without it
            number.field.selectAll()
            number.field.insert(event.text())
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif waiting and waiting.rolls and self._warning.isHidden():
            show_text(self._warning, _ESCAPE_AGAIN)
            announce(self, _ESCAPE_AGAIN)
        elif not event.isAutoRepeat():
            self._runner.cancel()

    def _focus(self, control: QWidget) -> None:
        control.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(control)

    def _answer(self, answers: dict[str, Answer]) -> None:
        with self._session.reporting():
            self._runner.answer(answers)

    def _go_ahead(self) -> None:
        if self._runner.waiting and (go_ahead := go_ahead_in(self._runner.waiting.asked)):
            self._answer({go_ahead.key: players_choice(True)})

    def _open_rolls(self) -> list[RollQuestion]:
        asked = self._runner.waiting.asked if self._runner.waiting else ()
        open_ones = (each.question for each in asked if each.answer is None)
        return [each for each in open_ones if isinstance(each, RollQuestion)]

    def _roll_the_rest(self) -> None:
        self._answer({each.key: each.invent(self._session.rng) for each in self._open_rolls()})
