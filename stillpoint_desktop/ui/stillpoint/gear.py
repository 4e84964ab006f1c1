"""The Gear tab's inventory, by slots, and the supplies."""

from functools import partial

from stillpoint_desktop.games.stillpoint import gear as pack
from stillpoint_desktop.games.stillpoint.character import Item
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.values import is_slowed
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.rule_refs import Edit
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.sheet.entry_dialog import EntryDialog
from stillpoint_desktop.ui.sheet.packing import LeftBehind, arrange_button
from stillpoint_desktop.ui.stillpoint.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import Grid, column
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.stand_ins import Cited, StandInMark
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading, label, show_text

Carried = tuple[Item, Gear]
_FIELDS = ("kind", "slots", "damage", "guard", "two_handed")


def _rests_on_stand_in(gear: Gear) -> bool:
    fields = ["slots", *["damage"] * gear.is_weapon, *["guard"] * gear.is_protection]
    return any(gear.source_of(field) == "stand-in" for field in fields)


def _about(carried: Carried) -> str:
    item, gear = carried
    load = pack.describe_load(gear, item.quantity)
    load = marked(load, "stand-in") if _rests_on_stand_in(gear) else load
    return f"{gear.name}\n{load}\n{gear.text}".strip()


class Inventory(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        columns: list[Column[Carried]] = [
            Column("In use", _is_equipped, self._equip, "check", 56),
            Column("Item", lambda c: c[1].name, hint=_about),
            Column("What it does", self._use),
            Column("Quantity", lambda c: c[0].quantity, self._count, "stepper", 88, high=MOST),
            Column(
                "Slots", lambda c: c[1].slots * c[0].quantity, kind="number", width=52, hint=_about
            ),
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
        own = button("My own item…", self._write_own, kind="icon", icon="plus")
        self.load = label(role="small", wrap=True)
        self._mark = StandInMark("the pack")
        self.setLayout(
            column(
                heading(
                    "Pack", *self.buttons, arrange_button(model, self.table), own, mark=self._mark
                ),
                self.load,
                self.table,
                LeftBehind(model, lambda: model.character.items),
                gap=6,
            )
        )

    def refresh(self) -> None:
        character, rules, values = self.model.character, self.model.rules, self.model.values
        carried = pack.carried(character, rules)
        self.table.show_records(carried)
        supplied = (gear.name for _, gear in carried if _rests_on_stand_in(gear))
        self._mark.show_for(*(Cited(name, "stand-in") for name in supplied))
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
        effects = ", ".join(effects_in_words(carried[1], self.model.rules.vocabulary()))
        hands = "two-handed" * carried[1].two_handed
        return (
            ", ".join(filter(None, (pack.describe_gear(carried[1]), hands, effects)))
            or carried[1].text
        )

    def _id_at(self, row: int) -> str:
        return self.table.source.records[row][0].id

    def _equip(self, row: int, equipped: bool) -> None:
        self.model.perform("equip" if equipped else "stow", item=self._id_at(row))

    def _count(self, row: int, quantity: int) -> None:
        self.model.perform("set-count", item=self._id_at(row), count=quantity)

    def _drop(self) -> None:
        if (row := self.table.current_row()) is not None:
            self._count(row, 0)

    def _sell(self) -> None:
        if carried := self.table.current_record():
            self.model.ask("sell", item=carried[0].id)

    def _write_own(self) -> None:
        model = self.model

        def keep(fields: dict[str, Edit], effects: dict[str, Effect]) -> None:
            item = Gear.checked({**fields, "effects": effects})
            model.session.runner.perform(model.request("gain", own=item.model_dump(mode="json")))

        EntryDialog(
            self, "Your own item", Gear(name=""), _FIELDS, model.rules.vocabulary(), keep
        ).open()

    def _edit(self) -> None:
        if (carried := self.table.current_record()) is None:
            return
        model, (item, gear) = self.model, carried

        def keep(fields: dict[str, Edit], effects: dict[str, Effect]) -> None:
            edited = pack.edit_item(model.character, model.rules, item.id, fields)
            edited = pack.set_effects(edited, model.rules, item.id, effects)
            model.edit(f"Edit {gear.name}", lambda _: edited)

        EntryDialog(self, "Edit an item", gear, _FIELDS, model.rules.vocabulary(), keep).open()


class Supplies(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self.trackers = {key: model.tracker_card(key) for key in model.combatant.trackers("supply")}
        self.setLayout(column(Grid(116, self.trackers.values(), gap=6)))

    def refresh(self) -> None:
        for key, tracker in self.trackers.items():
            tracker.show_amount(self.model.values[key].value)


def _is_equipped(carried: Carried) -> bool | None:
    """None for what does nothing by being equipped."""
    item, gear = carried
    return item.equipped if gear.kind != "gear" or gear.effects else None
