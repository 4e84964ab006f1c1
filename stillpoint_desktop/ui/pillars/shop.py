"""The shop, on the sheet and in creation, with what each thing would do for its buyer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.drafting import StepProgress
from stillpoint_desktop.games.pillars import shop
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.creation.equipment import on_sale, totals, with_advance
from stillpoint_desktop.games.pillars.kit import kit_for
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.questions import BasketQuestion, Fact, Option
from stillpoint_desktop.ui.creation.basket_page import Basket, BasketPage
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.pillars.gear import GearPanel
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.printing.buttons import print_button
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.panes import Panes
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.stall import Offer, Stall
from stillpoint_desktop.ui.widgets.text import heading, label, show_text

_PRICES = "Print the price list"


def _offer(buyer: PillarsCharacter, rules: PillarsRules, key: str, verb: str, coin: int) -> Offer:
    gear = rules.gear[key]
    fitting = shop.try_on(buyer, rules, gear)
    does = fitting.in_brief or gear.text or f"{gear.weight:g} lb" * bool(gear.weight)
    return Offer(does, shop.price_text(gear), verb, fitting.warning, gear.price > max(0, coin))


def gear_tab(model: Sheet) -> QWidget:
    pack = scrolling(column(GearPanel(model), STRETCH))
    return Panes({"Pack": (pack, 492), "Shop": (ShopPanel(model), 300)})


class ShopPanel(SheetPanel):
    """A bill is rounded up to whole coin, so goods that cost part of one wait in a basket."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._basket: dict[str, int] = {}
        self._ordered_by: PillarsCharacter | None = None
        self._stall = Stall("Goods for sale", "Search the shop", self._offer)
        self._stall.taken.connect(self._take)
        self._bill, self._contents = label(role="strong", wrap=True), label(role="small", wrap=True)
        empty = button("Empty the basket", partial(self._fill, {}), kind="icon", icon="x")
        paying = row(self._bill, empty, button("Pay", self._pay, kind="primary"), grows=self._bill)
        self._till = holder(column(paying, self._contents, gap=2, margin=8), "card")
        kit = button("Equip me", lambda: model.perform("equip-me"), kind="quiet")
        pack = button("Usual pack", self._add_pack, kind="quiet")
        keep_per_document(self, lambda: self._basket, self._fill)
        prices = print_button(_PRICES, "prices", model.session, lambda: model.character)
        parts = (heading("Shop", kit, pack, prices), self._stall, self._till)
        self.setLayout(column(*parts, gap=6, grows=self._stall))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        # Paying may wait for a question, so the basket empties only once it has gone through.
        was = self._ordered_by
        if (
            was
            and was.id == character.id
            and (was.coin, was.gear) != (character.coin, character.gear)
        ):
            self._basket, self._ordered_by = {}, None
        self._basket = {key: count for key, count in self._basket.items() if key in rules.gear}
        total = shop.total_of(self._basket, rules)
        left = character.coin - total
        bill = f", which leaves {left:,}" if left >= 0 else f": {-left:,} short"
        show_text(self._bill, f"{total:,} coin{bill}", "bad" * (left < 0))
        self._contents.setText(shop.basket_text(self._basket, rules))
        self._till.setVisible(bool(self._basket))
        self._stall.show_wares(on_sale(rules))

    def _is_small_change(self, key: str) -> bool:
        return bool(self.model.rules.gear[key].price % 1)

    def _offer(self, ware: Option) -> Offer:
        character, verb = self.model.character, "Add" if self._is_small_change(ware.id) else "Buy"
        return _offer(character, self.model.rules, ware.id, verb, character.coin)

    def _take(self, key: str) -> None:
        if self._is_small_change(key):
            self._fill(self._basket | {key: self._basket.get(key, 0) + 1})
        else:
            self._ordered_by = None
            self.model.perform("buy", items=[key])

    def _add_pack(self) -> None:
        self._fill(shop.usual_pack(self.model.rules) | self._basket)

    def _fill(self, basket: dict[str, int]) -> None:
        self._basket, self._ordered_by = basket, None
        self.refresh()

    def _pay(self) -> None:
        self._ordered_by = self.model.character
        self.model.perform("buy", items=[key for key, n in self._basket.items() for _ in range(n)])


class EquipmentStep(BasketPage):
    taken_title, list_title = "Your pack", "Shop"

    def show_step(self, progress: StepProgress) -> None:
        self._buyer = with_advance(progress.before, self.model.rules)
        super().show_step(progress)

    def make_basket(self, question: BasketQuestion) -> Basket:
        basket = Basket(self, question)

        def add_pack() -> None:
            basket.fill(shop.usual_pack(self.model.rules) | basket.amounts)

        basket.top.addWidget(button("Equip me", partial(self._add_kit, basket)))
        basket.top.addWidget(button("Usual pack", add_pack))
        model = self.model
        basket.top.addWidget(print_button(_PRICES, "prices", model.session, lambda: model.draft))
        return basket

    def totals(self, progress: StepProgress) -> Sequence[Fact]:
        return totals(self.model.progress.character, self.model.rules)

    def offer(self, basket: Basket, option: Option) -> Offer:
        rules = self.model.rules
        others = {key: count for key, count in basket.amounts.items() if key != option.id}
        coin = self._buyer.coin - shop.total_of(basket.amounts, rules)
        return _offer(shop.after_buying(self._buyer, rules, others), rules, option.id, "Buy", coin)

    def _add_kit(self, basket: Basket) -> None:
        rules = self.model.rules
        if kit := kit_for(shop.after_buying(self._buyer, rules, basket.amounts), rules):
            basket.fill(kit | basket.amounts)
        else:
            self.model.session.tell("You lack nothing that your coin would buy.")


TAB: Tab = (gear_tab,)
