"""The creation step for gear: the kit, the pack and the market, side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.games.stillpoint.creation.market import MARKET_KEY, on_sale
from stillpoint_desktop.games.stillpoint.gear import carried, describe_load, gear_typed
from stillpoint_desktop.games.stillpoint.values import supply_slots
from stillpoint_desktop.rules.questions import BasketQuestion, Fact, Option, Question, RollQuestion
from stillpoint_desktop.ui.creation.basket_page import Basket, BasketPage
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill
from stillpoint_desktop.ui.widgets.stall import Offer
from stillpoint_desktop.ui.widgets.text import breakable, label


def _kit_line(name: str, figures: str) -> QWidget:
    words = column(label(breakable(name), wrap=True), label(figures, "small", wrap=True), gap=0)
    words.setContentsMargins(8, 0, 0, 4)
    return holder(words)


class GearStep(BasketPage):
    taken_title, list_title = "Your pack", "Market"

    def __init__(self, model: DraftModel) -> None:
        super().__init__(model, "Kit")
        self._purse, self._kit = column(gap=4), column(gap=4)
        self._kit_shown: list[tuple[str, str]] = []
        self._closed = label("The market opens once your Still-coin is rolled.", "prose", wrap=True)
        self.stalls.insertLayout(0, self._purse)
        self.stalls.insertWidget(1, self._closed, 1, Qt.AlignmentFlag.AlignTop)
        self.taken.addLayout(self._kit)

    def box_for(self, question: Question) -> QVBoxLayout:
        return self._purse if isinstance(question, RollQuestion) else self.questions

    def show_step(self, progress: StepProgress) -> None:
        super().show_step(progress)
        self._closed.setHidden(any(isinstance(a.question, BasketQuestion) for a in progress.asked))
        if (kit := list(self._given())) != self._kit_shown:
            self._kit_shown = kit
            refill(self._kit, starmap(_kit_line, kit))

    def totals(self, progress: StepProgress) -> Sequence[Fact]:
        return self.facts_of(progress)

    def _given(self) -> Iterator[tuple[str, str]]:
        """The name and figures of whatever is carried and was not taken from the list."""
        rules, bought = self.model.rules, Counter[str]()
        character = self.model.progress.character
        for basket in self.baskets.values():
            for key, amount in basket.amounts.items():
                bought[gear_typed(rules, key).id if key.strip() else ""] += amount
        for item, gear in carried(character, rules):
            if item.entry and (count := item.quantity - bought[item.entry]) > 0:
                yield gear.so_many(count), describe_load(gear, count)
        for supply in supply_slots(self.model.game.values(character, rules), rules):
            yield supply.label, counted(supply.amount, "slot") if supply.amount else "no slot"

    def offer(self, basket: Basket, option: Option) -> Offer:
        if basket.question.key != MARKET_KEY:
            return super().offer(basket, option)
        gear, coin = on_sale(self.model.rules)[option.id], self.model.progress.character.coin
        return Offer(describe_load(gear), f"{gear.price:,}", "Buy", is_too_dear=gear.price > coin)
