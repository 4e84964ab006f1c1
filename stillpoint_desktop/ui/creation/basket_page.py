"""A step that takes things from a list: what is taken stands beside what is on offer."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtWidgets import QVBoxLayout, QWidget

from stillpoint_desktop.games.drafting import StepProgress, players_choice
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import BasketQuestion, Fact, Option, Question
from stillpoint_desktop.ui.creation.form_page import StepForm, StepPage
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.creation.taken import MOST_RANKS, CountedLines, KnownLines, TakenLine
from stillpoint_desktop.ui.widgets.findings import Findings
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.panes import Panes
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.stall import Offer, Stall
from stillpoint_desktop.ui.widgets.text import label, show_text


class Basket(QWidget):
    """The stall for one question. Its `lines` are for the page to place."""

    def __init__(self, page: "BasketPage", question: BasketQuestion) -> None:
        super().__init__()
        self._page, self.question = page, question
        self.amounts: dict[str, int] = {}
        self.is_counted = question.most > MOST_RANKS
        self.lines = (
            CountedLines(question, self.set_amount, has_details=page.has_room_for_details)
            if self.is_counted
            else KnownLines(question, self.set_amount)
        )
        search = "Search, or type your own" if question.takes_own else "Search the goods"
        self.stall = Stall(
            question.label,
            search,
            lambda option: page.offer(self, option),
            takes_own=question.takes_own,
        )
        self.stall.taken.connect(self._take)
        self._title, self._source = label(role="heading", wrap=True), SourceTag()
        self._note = label(role="small", wrap=True)
        self.top = row(self._title, self._source, gap=4, grows=self._title)
        self.setLayout(column(self.top, self._note, self.stall, gap=4, grows=self.stall))

    def show_asked(self, asked: Asked) -> None:
        question = self.question = cast("BasketQuestion", asked.question)
        self.amounts = dict(cast("dict[str, int]", asked.answer.value)) if asked.answer else {}
        self._title.setText(question.label)
        self._source.show_source(question.source)
        show_text(self._note, asked.outcome or question.hint, "bad" * (asked.tone == "bad"))
        self.stall.show_wares(question.options)
        self.lines.show_lines(self._taken())

    def _taken(self) -> list[TakenLine]:
        options = {option.id: option for option in self.question.options}
        held = (
            (options.get(key) or Option(id=key, label=key), n) for key, n in self.amounts.items()
        )
        return [TakenLine(each.id, each.label, details_of(each), n) for each, n in held]

    def set_amount(self, key: str, amount: int) -> None:
        self.fill({**self.amounts, key: amount})

    def fill(self, amounts: dict[str, int]) -> None:
        kept = {key: amount for key, amount in amounts.items() if amount}
        self._page.model.answer(self.question.key, players_choice(kept))

    def _take(self, key: str) -> None:
        """The button of something that is known already takes it back."""
        held = self.amounts.get(key, 0)
        if self.is_counted or not held:
            self.set_amount(key, min(held + 1, self.question.most))
        elif any(option.id == key for option in self.question.options):
            self.set_amount(key, 0)


def details_of(option: Option) -> str:
    return " · ".join(fact.text for fact in option.facts)


class BasketPage(StepPage):
    """With a `form_title`, the step's other questions have a pane of their own."""

    is_wide = True
    taken_title, list_title = "On your sheet", "The list"

    def __init__(self, model: DraftModel, form_title: str = "") -> None:
        super().__init__(model)
        self.has_room_for_details = not form_title
        self.baskets: dict[str, Basket] = {}
        self.questions = column(gap=4)
        self.form = StepForm(model, self.box_for)
        self.form.answered.connect(model.answer)
        self._totals = Findings(is_brief=True)
        self.taken, self.stalls = column(gap=0), column(gap=4)
        held = column(label(self.taken_title, "heading"), self._totals, self.taken, STRETCH, gap=4)
        panes: dict[str, tuple[QWidget, int]] = {}
        if form_title:
            panes[form_title] = scrolling(column(self.questions, STRETCH)), 284
        else:
            held.insertLayout(2, self.questions)
        panes[self.taken_title] = scrolling(held), 256 if form_title else 324
        panes[self.list_title] = holder(self.stalls), 284 if form_title else 324
        self.stalls.addStretch(0)
        self._panes, self._open_key = Panes(panes, "" if form_title else self.list_title), ""
        self.setLayout(column(self._panes, self.form))

    def show_step(self, progress: StepProgress) -> None:
        asked = {
            a.question.key: a for a in progress.asked if isinstance(a.question, BasketQuestion)
        }
        self.form.show_asked([each for each in progress.asked if each.question.key not in asked])
        editor = self.form.first_open()
        if editor and editor.question.key != self._open_key:
            self._panes.turn_to(editor)
        self._open_key = editor.question.key if editor else ""
        self._totals.show_facts(self.totals(progress))
        for key, each in asked.items():
            if key not in self.baskets:
                self.baskets[key] = self.make_basket(cast("BasketQuestion", each.question))
                self.stalls.insertWidget(self.stalls.count() - 1, self.baskets[key], 1)
                self.taken.addWidget(self.baskets[key].lines)
            self.baskets[key].show_asked(each)
        for key, basket in self.baskets.items():
            basket.amounts = basket.amounts if key in asked else {}
            basket.setVisible(key in asked)
            basket.lines.setVisible(key in asked)

    def box_for(self, question: Question) -> QVBoxLayout:
        return self.questions

    def first_field(self) -> QWidget | None:
        stalls = (each.stall for each in self.baskets.values() if each.isVisible())
        return super().first_field() or next(stalls, None)

    def make_basket(self, question: BasketQuestion) -> Basket:
        return Basket(self, question)

    def totals(self, progress: StepProgress) -> Sequence[Fact]:
        """What is shown live over the things taken."""
        return ()

    def offer(self, basket: Basket, option: Option) -> Offer:
        is_known = not basket.is_counted and option.id in basket.amounts
        return Offer(details_of(option), is_taken=is_known)
