"""Choosing among options, each of which shows what it would give."""

from collections.abc import Callable, Collection, Sequence
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QStandardItemModel
from PySide6.QtWidgets import QSizePolicy, QWidget

from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Fact,
    Option,
    PicksQuestion,
    Question,
)
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.questions.editor import Editor
from stillpoint_desktop.ui.questions.rolls import DiceEntry
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import Grid, column, holder, row
from stillpoint_desktop.ui.widgets.painting import draw_button_plate, painting
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import label, show_text

_MOST_CARDS = 12
_SHORT_FACT = 16


def fact_words(fact: Fact) -> str:
    words = " ".join(filter(None, [fact.number.text if fact.number else "", fact.text]))
    is_stand_in = fact.source == "stand-in" or (fact.number and fact.number.has_stand_in)
    return marked(words, "stand-in") if is_stand_in else words


def option_words(option: Option) -> str:
    facts = (f"{fact.label} {fact_words(fact)}" for fact in option.facts)
    return " · ".join(filter(None, [option.text, *facts, option.closed]))


def _rolled_on(option: Option) -> str:
    return "–".join(map(str, dict.fromkeys(option.rolled_on))) if option.rolled_on else ""


def _list_line(option: Option) -> str:
    return f"{_rolled_on(option)}  {marked(option.label, option.source)}".strip()


class OptionCard(DrawnButton):
    def __init__(self, option: Option, *, shows_source: bool = False) -> None:
        super().__init__()
        self.option = option
        self.setCheckable(True)
        self.setEnabled(not option.closed)
        self.setAccessibleName(option.label)
        self.setAccessibleDescription(option_words(option))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        role = "heading" if option.text and len(option.facts) > 2 else "strong"
        title = label(option.label, role, tone="muted" if option.closed else "", wrap=True)
        top = row(title, grows=title)
        if option.rolled_on:
            top.addWidget(label(_rolled_on(option), "small"))
        if shows_source:
            top.addWidget(SourceTag(option.source))
        box = column(top, gap=3, margin=10)
        if option.text:
            box.addWidget(label(option.text, "prose", wrap=True))
            box.addSpacing(4 if option.facts else 0)
        for fact in option.facts:
            box.addWidget(_fact_line(fact))
        if option.closed:
            box.addWidget(label(option.closed, "small", wrap=True))
        box.addStretch()
        self.setLayout(box)

    def nextCheckState(self) -> None:
        """The answer decides what is checked, not the click."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, "line" if self.option.closed else "edge")


def _fact_line(fact: Fact) -> QWidget:
    words = fact_words(fact)
    if len(words) > _SHORT_FACT or not words:
        line = f"{fact.label}: {words}" if words else fact.label
        return label(line, "small", tone=fact.tone, wrap=True)
    name, value = label(fact.label, "small", wrap=True), label(words, "small", tone=fact.tone)
    value.setAlignment(Qt.AlignmentFlag.AlignRight)
    return holder(row(name, value, grows=name))


class OptionCards(Grid):
    def __init__(self, options: Sequence[Option], on_click: Callable[[str], object]) -> None:
        has_much = any(len(option_words(option)) > 40 for option in options)
        is_terse = all(len(option.label + option_words(option)) <= 8 for option in options)
        super().__init__(196 if has_much else 104 if is_terse else 120)
        self._on_click = on_click
        self.cards: dict[str, OptionCard] = {}

    def show_options(
        self, question: ChoiceQuestion | PicksQuestion, chosen: Collection[str]
    ) -> None:
        if list(question.options) != [card.option for card in self.cards.values()]:
            focused = next((key for key, card in self.cards.items() if card.hasFocus()), None)
            self.cards = {option.id: self._card(option, question) for option in question.options}
            self.set_widgets(self.cards.values())
            if focused in self.cards:
                self.cards[focused].setFocus()
            self.setFocusProxy(next((c for c in self.widgets if c.isEnabled()), self.widgets[0]))
        for key, card in self.cards.items():
            card.setChecked(key in chosen)

    def _card(self, option: Option, question: Question) -> OptionCard:
        card = OptionCard(option, shows_source=option.source not in (None, "book", question.source))
        card.clicked.connect(lambda: self._on_click(option.id))
        return card


class ChoiceEditor(Editor[ChoiceQuestion]):
    """Cards for a few options, and a drop-down for many."""

    def build(self) -> None:
        question = self.question
        self.entry = DiceEntry(self, question.dice) if question.dice else None
        self.picker: OptionCards | ChoiceField
        self._about = label(role="prose", wrap=True)
        if self._has_cards(question):
            self.picker = OptionCards(question.options, self.choose)
        else:
            self.picker = ChoiceField(question.label)
            self.picker.setPlaceholderText("Choose…")
            self.picker.chosen.connect(self.choose)
        offers_chance = question.default is None
        beside = [self.entry] if self.entry else self.chance_button() if offers_chance else []
        if isinstance(self.picker, ChoiceField) and not offers_chance:
            self.arrange_field(self.picker, *beside, below=(self._about,))
        else:
            self.arrange(*beside, below=(self.picker, self._about))
        self.setFocusProxy(self.entry or self.picker)

    def can_show(self, question: Question) -> bool:
        return (
            isinstance(question, ChoiceQuestion)
            and question.dice == self.question.dice
            and self._has_cards(question) == self._has_cards(self.question)
        )

    def show_answer(self) -> None:
        chosen = self.question.chosen(self.answer) if self.answer else None
        if self.entry:
            self.entry.show_answer(self.answer)
        if isinstance(self.picker, OptionCards):
            self.picker.show_options(self.question, [chosen.id] if chosen else [])
            self._about.hide()
            return
        options = self.question.options
        self.picker.set_choices((option.id, _list_line(option)) for option in options)
        items = cast("QStandardItemModel", self.picker.model())
        for position, option in enumerate(options):
            items.item(position).setEnabled(not option.closed)
        self.picker.show_choice(chosen.id if chosen else "")
        show_text(self._about, option_words(chosen) if chosen else "")

    def _has_cards(self, question: ChoiceQuestion) -> bool:
        most = _MOST_CARDS if self.form_style.is_creation else 6
        return len(question.options) <= most and not question.is_compact


class PicksEditor(Editor[PicksQuestion]):
    """The picks so far wait here until there are enough to be an answer."""

    def build(self) -> None:
        self._picks: list[str] = []
        self._is_gathering = False
        self.picker = OptionCards(self.question.options, self._toggle)
        self.arrange(*self.chance_button(), below=(self.picker,))
        self.setFocusProxy(self.picker)

    def show_answer(self) -> None:
        if isinstance(self.value, tuple):
            self._picks, self._is_gathering = list(self.value), False
        elif not self._is_gathering:
            self._picks = []
        offered = {option.id for option in self.question.options if not option.closed}
        self._picks = [pick for pick in self._picks if pick in offered]
        self.picker.show_options(self.question, self._picks)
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
