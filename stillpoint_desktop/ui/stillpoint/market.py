"""The market: everything in the rules, to buy or simply to add."""

from stillpoint_desktop.base.names import searched
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.stillpoint.market import Ware, wares
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.stillpoint.gear import slots_of, use_of
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading


class Market(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.search = search_field("Search the market")
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._buy)
        columns: list[Column[Ware]] = [
            Column("Goods", lambda ware: ware.gear.name),
            Column("What it does", lambda ware: use_of(ware.gear) or ware.gear.text),
            Column("Price", _price, width=120),
            Column(
                "Slots", lambda w: "" if w.supply else slots_of(w.gear), kind="number", width=60
            ),
        ]
        self.table = RecordsTable("Market", columns, "Nothing like that is listed", most_rows=8)
        self.table.current_changed.connect(self._offer_buttons)
        self.table.activated.connect(self._buy)
        self.buttons = [
            button("Add for free", self._take),
            button("Buy…", self._buy, kind="primary"),
        ]
        finding = row(self.search, *self.buttons, gap=6, grows=self.search)
        self.setLayout(column(heading("The market"), finding, self.table, gap=6))

    def refresh(self) -> None:
        listed = searched(wares(self.model.rules), self.search.text(), lambda ware: ware.gear.name)
        self.table.show_records(listed)
        self._offer_buttons()

    def _narrow(self) -> None:
        self.refresh()
        self.table.setCurrentIndex(self.table.source.index(0, 0))

    def _offer_buttons(self) -> None:
        for each in self.buttons:
            each.setEnabled(self.table.current_row() is not None)

    def _buy(self) -> None:
        if ware := self.table.current_record():
            self.model.ask("buy", item=ware.id)

    def _take(self) -> None:
        if ware := self.table.current_record():
            self.model.perform("gain", item=ware.id, count=1)


def _price(ware: Ware) -> str:
    price = ware.gear.price
    if not price:
        return "Not listed"
    words = counted(price, "Tick") if ware.money == "ticks" else f"{price:,} coin"
    return marked(words, ware.gear.source_of("price"))
