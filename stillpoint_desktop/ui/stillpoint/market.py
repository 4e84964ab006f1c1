"""The Gear tab: the pack, and beside it the market, with everything in the rules."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.stillpoint.gear import describe_load, shelf_of
from stillpoint_desktop.games.stillpoint.market import Ware, wares
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.stillpoint.gear import Inventory, Supplies
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row, scrolling
from stillpoint_desktop.ui.widgets.panes import Panes
from stillpoint_desktop.ui.widgets.stall import Offer, Stall
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark
from stillpoint_desktop.ui.widgets.text import heading, label


def gear_tab(model: Sheet) -> QWidget:
    pack = scrolling(column(Inventory(model), Supplies(model), STRETCH, gap=6))
    return Panes({"Pack": (pack, 512), "Market": (Market(model), 272)})


class Market(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._wares: dict[str, Ware] = {}
        self._purse = label(role="strong", tone="accent")
        self._mark = StandInMark("the market")
        self._stall = Stall("Goods for sale", "Search the market", self._offer)
        self._stall.taken.connect(self._buy)
        self._stall.current_changed.connect(self._offer_buttons)
        self._buttons = [
            button("Add for free", self._take, kind="quiet"),
            button("Buy…", self._bargain, kind="quiet"),
        ]
        self._buttons[1].setAccessibleDescription("Several, or at another price")
        parts = (
            heading("The market", self._purse, mark=self._mark),
            self._stall,
            row(STRETCH, *self._buttons),
        )
        self.setLayout(column(*parts, gap=6, grows=self._stall))

    def refresh(self) -> None:
        character = self.model.character
        self._wares = {ware.id: ware for ware in wares(self.model.rules)}
        self._purse.setText(f"{character.coin:,} coin · {counted(character.ticks, 'Tick')}")
        listed = sorted(self._wares.values(), key=lambda w: not w.supply and w.gear.kind == "gear")
        options = [_option(ware) for ware in listed]
        self._stall.show_wares(options)
        self._mark.show_for(*(Cited("The prices", each.source, "market") for each in options))

    def _offer(self, option: Option) -> Offer:
        ware = self._wares[option.id]
        does, price = ware.gear.text if ware.supply else describe_load(ware.gear), ware.gear.price
        if not price:
            return Offer(does, verb="Buy…")
        words = counted(price, "Tick") if ware.money == "ticks" else f"{price:,}"
        return Offer(does, words, "Buy", is_too_dear=price > self.model.values[ware.money].value)

    def _offer_buttons(self) -> None:
        for each in self._buttons:
            each.setEnabled(self._stall.list.current_record() is not None)

    def _buy(self, key: str) -> None:
        if price := self._wares[key].gear.price:
            self.model.perform("buy", item=key, count=1, price=price)
        else:
            self.model.ask("buy", item=key)

    def _bargain(self) -> None:
        if ware := self._stall.list.current_record():
            self.model.ask("buy", item=ware.id)

    def _take(self) -> None:
        if ware := self._stall.list.current_record():
            self.model.perform("gain", item=ware.id, count=1)


def _option(ware: Ware) -> Option:
    gear, shelf = ware.gear, "Supplies" if ware.supply else shelf_of(ware.gear)
    source = gear.source_of("price")
    return Option(id=ware.id, label=gear.name, text=gear.text, source=source, group=shelf)


TAB: Tab = (gear_tab,)
