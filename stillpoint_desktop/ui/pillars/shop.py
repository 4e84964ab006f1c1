"""The shop, on the sheet and in creation: what each thing would do for you, and a basket."""

from collections.abc import Callable
from typing import cast

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import searched
from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.games.pillars import shop
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.creation.equipment import BASKET_KEY
from stillpoint_desktop.games.pillars.creation.steps import EQUIPMENT
from stillpoint_desktop.games.pillars.kit import kit_for
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.rules.questions import Answer
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.pages import Follower
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.printing.buttons import print_button
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading, label, show_text

_Ware = tuple[Gear, shop.Fitting]
_MOST, _MOST_FOUND = 999, 20
_PRICES = "Print the price list"


class Shop(QWidget):
    """`fill` is given the basket as the user wants it, and is to show it again."""

    def __init__(self, fill: Callable[[dict[str, int]], None], *last: QWidget) -> None:
        super().__init__()
        self._fill, self._shelf = fill, ""
        self._basket: dict[str, int] = {}
        self._character: PillarsCharacter
        self._rules: PillarsRules
        self._shelves = ChoiceField("Shelf")
        self._shelves.chosen.connect(self._open_shelf)
        self._search = search_field("Search the shop")
        self._search.textChanged.connect(self._list)
        self._search.returnPressed.connect(self._add_first)
        columns: list[Column[_Ware]] = [
            Column("Goods", lambda ware: ware[0].name, hint=_about),
            _figure("Damage", lambda ware: ware[1].damage, 74),
            _figure("Attack", lambda ware: ware[1].attack, 62),
            _figure("Parry", lambda ware: ware[1].parry, 54),
            _figure("Armour", lambda ware: ware[1].armour, 68),
            _figure("STR", _strength, 80),
            _figure("Coin", lambda ware: shop.price_text(ware[0]), 60),
            Column("Buy", self._count, self._set_count, "stepper", 84, high=_MOST),
        ]
        self._table = RecordsTable("Shop", columns, "Nothing like that is sold")
        self._table.current_changed.connect(self._describe)
        self._about, self._source = label(role="small", wrap=True), SourceTag()
        self._bill, self._contents = label(role="strong", wrap=True), label(role="small", wrap=True)
        self._empty = button("Empty the basket", lambda: fill({}), kind="quiet")
        kit = button("Equip me", self._add_kit)
        pack = button("Usual pack", lambda: fill(shop.usual_pack(self._rules) | self._basket))
        finding = row(self._shelves, self._search, gap=6, grows=self._search)
        buttons = row(kit, pack, STRETCH, self._empty, *last, gap=6)
        about = row(self._about, self._source, gap=6, grows=self._about)
        parts = (buttons, self._bill, self._contents, finding, self._table, about)
        self.setLayout(column(*parts, gap=6))

    def show_basket(
        self, character: PillarsCharacter, rules: PillarsRules, basket: dict[str, int]
    ) -> None:
        """`character` has not bought it yet."""
        self._character, self._rules, self._basket = character, rules, basket
        shelves = list(shop.shelves_of(rules))
        self._shelf = self._shelf if self._shelf in shelves else next(iter(shelves), "")
        self._shelves.set_choices([(name, name) for name in shelves])
        self._shelves.show_choice(self._shelf)
        total = shop.total_of(basket, rules)
        left = character.coin - total
        bill = (
            f"{total:,} coin, which leaves {left:,}"
            if left >= 0
            else f"{total:,} coin: {-left:,} short"
        )
        purse = f"You have {number(character.coin)} coin"
        show_text(self._bill, bill if basket else purse, "bad" if basket and left < 0 else "")
        hint = "Add to the basket with +. Any part of a coin in the total costs a whole one."
        self._contents.setText(shop.basket_text(basket, rules) or hint)
        self._empty.setEnabled(bool(basket))
        self._list()

    def _list(self) -> None:
        wares = list(self._rules.gear.values())
        if text := self._search.text().strip():
            wares = list(searched(wares, text, lambda gear: gear.name))[:_MOST_FOUND]
        else:
            wares = shop.shelves_of(self._rules).get(self._shelf, [])

        def fitting(gear: Gear) -> shop.Fitting:
            others = {key: count for key, count in self._basket.items() if key != gear.id}
            laden = everything if others == self._basket else self._with(others)
            return shop.try_on(laden, self._rules, gear)

        everything = self._with(self._basket)
        self._table.show_records([(gear, fitting(gear)) for gear in wares])
        self._describe()

    def _describe(self) -> None:
        ware = self._table.current_record()
        usual = "The figures are yours with that in use. Select a row to read more."
        self._about.setText(_about(ware).replace("\n", " · ") if ware else usual)
        self._source.show_source(ware[0].source if ware else None)

    def _with(self, basket: shop.Basket) -> PillarsCharacter:
        return shop.with_goods(self._character, self._rules, shop.items_in(basket, self._rules))

    def _open_shelf(self, name: str) -> None:
        self._shelf = name
        self._search.clear()
        self._list()

    def _count(self, ware: _Ware) -> int:
        return self._basket.get(ware[0].id, 0)

    def _set_count(self, position: int, count: int) -> None:
        basket = self._basket | {self._table.source.records[position][0].id: count}
        self._fill({key: each for key, each in basket.items() if each})

    def _add_first(self) -> None:
        if self._search.text().strip() and (found := self._table.source.records):
            self._set_count(0, min(_MOST, self._count(found[0]) + 1))
            self._search.selectAll()

    def _add_kit(self) -> None:
        laden = shop.after_buying(self._character, self._rules, self._basket)
        if kit := kit_for(laden, self._rules):
            self._fill(kit | self._basket)
        else:
            self._contents.setText("You lack nothing that your coin would buy.")


def _figure(title: str, get: Callable[[_Ware], object], width: int) -> Column[_Ware]:
    return Column(title, get, kind="number", width=width, hint=_about)


def _strength(ware: _Ware) -> str:
    gear, fitting = ware
    return f"Need {gear.least_str}" if fitting.warning else str(gear.least_str or "")


def _about(ware: _Ware) -> str:
    gear, fitting = ware
    weight = f"{gear.weight:g} lb" * bool(gear.weight)
    return "\n".join(filter(None, (gear.name, fitting.warning, fitting.changes, weight, gear.text)))


class ShopPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._basket: dict[str, int] = {}
        self._ordered_by: PillarsCharacter | None = None
        self._pay = button("Pay", self._buy, kind="primary")
        prices = print_button(_PRICES, "prices", model.session, lambda: model.character)
        self._shop = Shop(self._fill, prices, self._pay)
        keep_per_document(self, lambda: self._basket, self._fill)
        self.setLayout(column(heading("Shop"), self._shop, gap=6))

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
        self._pay.setEnabled(bool(self._basket))
        self._shop.show_basket(character, rules, self._basket)

    def _fill(self, basket: dict[str, int]) -> None:
        self._basket, self._ordered_by = basket, None
        self.refresh()

    def _buy(self) -> None:
        self._ordered_by = self.model.character
        self.model.perform("buy", items=[key for key, n in self._basket.items() for _ in range(n)])


class EquipmentStep(Follower):
    def __init__(self, model: DraftModel) -> None:
        super().__init__(model)
        self._model = model
        prices = print_button(_PRICES, "prices", model.session, lambda: model.draft)
        self._shop = Shop(lambda basket: model.answer(BASKET_KEY, players_choice(basket)), prices)
        self._form = QuestionForm(FormStyle(model.session.rng, is_creation=True))
        self._form.answered.connect(model.answer)
        self.setLayout(column(self._form, self._shop))

    def refresh(self) -> None:
        model = self._model
        progress = model.progress.steps.get(EQUIPMENT.id)
        if progress and progress.asked:
            basket = cast("dict[str, int]", cast("Answer", progress.asked[0].answer).value)
            self._form.show_asked(progress.asked[1:])
            self._shop.show_basket(progress.before, model.rules, basket)
