"""The Gear tab's inventory, by slots."""

from functools import partial

from stillpoint_desktop.games.stillpoint import gear as pack
from stillpoint_desktop.games.stillpoint.character import Edit, Item
from stillpoint_desktop.games.stillpoint.details import describe_bonuses
from stillpoint_desktop.games.stillpoint.play import inventory
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.values import is_slowed
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.stillpoint.deeds import Sheet, SheetPanel
from stillpoint_desktop.ui.stillpoint.entry_dialog import Bonuses, EntryDialog
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading, label, show_text

Carried = tuple[Item, Gear]
_FIELDS = ("kind", "slots", "damage", "guard")


def use_of(gear: Gear) -> str:
    use = pack.describe_gear(gear)
    return use and marked(use, gear.source_of("damage" if gear.is_weapon else "guard"))


def slots_of(gear: Gear, quantity: int = 1) -> str:
    return marked(str(gear.slots * quantity), gear.source_of("slots"))


class Inventory(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        columns: list[Column[Carried]] = [
            Column("In use", _is_equipped, self._equip, "check", 60),
            Column("Item", lambda c: c[1].name, hint=lambda c: f"{c[1].name}\n{c[1].text}".strip()),
            Column("What it does", self._use),
            Column("Quantity", lambda c: c[0].quantity, self._count, "stepper", 104, high=MOST),
            Column("Slots", lambda c: slots_of(c[1], c[0].quantity), kind="number", width=60),
        ]
        self.table = RecordsTable("Inventory", columns, "You carry nothing")
        self.table.remove_requested.connect(partial(self._count, quantity=0))
        self.table.current_changed.connect(self._offer_buttons)
        self.table.doubleClicked.connect(
            lambda cell: self._edit() if cell.column() in (1, 2) else None
        )
        self.buttons = [
            button("Edit…", self._edit, kind="quiet"),
            button("Sell…", self._sell, kind="quiet"),
            button("Drop", self._drop, kind="quiet"),
        ]
        own = button("My own item…", self._write_own, icon="plus")
        self.load = label(role="small", wrap=True)
        self.setLayout(
            column(heading("Inventory", *self.buttons, own), self.load, self.table, gap=6)
        )

    def refresh(self) -> None:
        character, rules, values = self.model.character, self.model.rules, self.model.values
        carried = pack.carried(character, rules)
        self.table.show_records(carried)
        load = (
            f"{values['slots_used'].text} of {values['slots_max'].text} slots, supplies included."
        )
        if is_slowed(values):
            show_text(self.load, f"{load} {rules.slowed.name}. {rules.slowed.text}", "bad")
        else:
            show_text(self.load, load, "muted")
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        for each in self.buttons:
            each.setEnabled(self.table.current_row() is not None)

    def _use(self, carried: Carried) -> str:
        bonuses = describe_bonuses(*carried, self.model.values)
        return ", ".join(filter(None, (use_of(carried[1]), bonuses))) or carried[1].text

    def _equip(self, index: int, equipped: bool) -> None:
        self.model.perform(
            "Equip" if equipped else "Stow",
            lambda character, rules, _: inventory.equip(character, rules, index, equipped=equipped),
        )

    def _count(self, index: int, quantity: int) -> None:
        self.model.perform(
            "Change a quantity" if quantity else "Drop an item",
            lambda character, rules, _: inventory.keep_quantity(character, rules, index, quantity),
        )

    def _drop(self) -> None:
        if (index := self.table.current_row()) is not None:
            self._count(index, 0)

    def _sell(self) -> None:
        if carried := self.table.current_record():
            self.model.perform(f"Sell {carried[1].name}", partial(inventory.sell, item=carried[0]))

    def _write_own(self) -> None:
        model = self.model

        def keep(fields: dict[str, Edit], bonuses: dict[str, int]) -> None:
            gear = Gear.checked(fields)
            added = inventory.take_own(model.character, model.rules, gear, bonuses)
            self.deeds.apply(f"Add {gear.name}", added)

        bonuses = Bonuses({}, model.values)
        EntryDialog(self, "Your own item", Gear(name=""), _FIELDS, keep, bonuses).open()

    def _edit(self) -> None:
        model, index = self.model, self.table.current_row()
        if index is None:
            return
        item, gear = self.table.source.records[index]

        def keep(fields: dict[str, Edit], bonuses: dict[str, int]) -> None:
            edited = pack.edit_item(model.character, model.rules, index, **fields)
            edited = pack.set_bonuses(edited, index, bonuses)
            model.edit(f"Edit {gear.name}", lambda _: edited)

        bonuses = Bonuses(dict(item.bonuses.items()), model.values)
        EntryDialog(self, "Edit an item", gear, _FIELDS, keep, bonuses).open()


def _is_equipped(carried: Carried) -> bool | None:
    """None for what does nothing by being equipped."""
    item, gear = carried
    return item.equipped if gear.kind != "gear" or item.bonuses or gear.bonuses else None
