"""A roll, by the app or typed from real dice."""

import re
from typing import Any, Protocol

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import number, percent
from stillpoint_desktop.dice.rolling import read_real_dice, roll
from stillpoint_desktop.rules.questions import Answer, Question, RollQuestion
from stillpoint_desktop.ui.questions.editor import Editor, FormStyle
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.dice import DiceStrip
from stillpoint_desktop.ui.widgets.explanation import terms_table
from stillpoint_desktop.ui.widgets.fields import CheckedField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, refill, row
from stillpoint_desktop.ui.widgets.text import label, show_text, tip

_SHORT_NOTATION = 4
_LEFT_TO_THE_APP = re.compile(r"(k[hl]\d*)?([-−+]\d+)*$")


class AsksForDice(Protocol):
    question: Any
    entered: Any
    form_style: FormStyle

    def give(self, answer: Answer) -> None: ...


class DiceEntry(QWidget):
    """The dice as they fell, a field for real ones, and a button for the app's."""

    def __init__(self, editor: AsksForDice, dice: str, *, needs_faces: bool = False) -> None:
        super().__init__()
        self._editor, self._dice, self._needs_faces = editor, dice, needs_faces
        title = editor.question.label
        self.strip = DiceStrip(26)
        thrown = _LEFT_TO_THE_APP.sub("", dice)
        prompt = f"My {thrown}" if len(thrown) <= _SHORT_NOTATION else "My dice"
        self.field = CheckedField(f"{title}: your {dice}", self._take, prompt)
        self.field.selects_on_click, self.field.takes_words = True, False
        self.field.setFixedWidth(px(80))
        how = "each die" if needs_faces else "each die, or their total"
        self.field.setToolTip(tip(f"Rolled real dice? Type {how}, and press Enter."))
        self.field.entered.connect(editor.entered)
        self.button = button("Roll", self._roll, cancels=True)
        self.button.setAccessibleName(f"Roll {dice} for {title}")
        self.total = label(role="figure")
        self.setLayout(row(STRETCH, self.strip, self.total, self.field, self.button, gap=4))
        self.setFocusProxy(self.field)

    def show_answer(self, answer: Answer | None) -> None:
        rolled = answer.roll if answer else None
        self.strip.show_roll(rolled)
        is_evident = rolled is None or rolled.faces == (rolled.total,)
        show_text(self.total, "" if is_evident or not rolled else f"{number(rolled.total)} ")
        faces = " ".join(map(str, rolled.faces or [rolled.total])) if rolled else ""
        self.field.show_text(faces if answer and answer.by_player else "")

    def _roll(self) -> None:
        """Right after typing real dice, the click only enters them."""
        if self.field.is_pending and not self.field.refusal:
            self.field.commit()
        else:
            self.field.drop()
            self._editor.give(Answer(roll=roll(self._dice, self._editor.form_style.rng)))

    def _take(self, text: str) -> None:
        if text.strip():
            rolled = read_real_dice(self._dice, text, needs_faces=self._needs_faces)
            self._editor.give(Answer(roll=rolled, by_player=True, locked=True))


class RollEditor(Editor[RollQuestion]):
    takes_keys = True

    def build(self) -> None:
        question = self.question
        self.entry = DiceEntry(self, question.dice, needs_faces=question.needs_faces)
        self._odds = label(role="strong", tone="accent", wrap=True)
        self._terms = column()
        self.arrange(self.entry, below=(self._odds, self._terms))
        self.setFocusProxy(self.entry)

    def can_show(self, question: Question) -> bool:
        return isinstance(question, RollQuestion) and question.dice == self.question.dice

    def show_answer(self) -> None:
        self.entry.show_answer(self.answer)
        target, chance = self.question.target, self.question.chance
        if self.answer:
            target, chance = None, None
        parts = [f"{target.label} {target.text}"] if target else []
        parts += [f"{percent(chance)} to succeed"] if chance is not None else []
        show_text(self._odds, " · ".join(parts))
        refill(self._terms, [terms_table(target)] if target else [])
