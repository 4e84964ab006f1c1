"""The Gear tab: coin, and the player's own items."""

from functools import partial

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.games.pillars.character import Item
from stillpoint_desktop.games.pillars.gear import add_item, carried_pounds, edit_item
from stillpoint_desktop.games.pillars.skills import current_skill
from stillpoint_desktop.games.pillars.weapons import skill_for, weapon_skill_names
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import LineField, labelled
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading, label
from stillpoint_desktop.ui.widgets.trackers import AmountField

_MOST = 9_999
_LEGEND = (
    "STR is the least that a weapon needs. Stops is the damage that armour takes off each hit, "
    "and −DEX its penalty; both count while Use is ticked. Lb is the weight of one."
)


class GearPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._coin = AmountField("Coin", "figure")
        self._coin.changed.connect(partial(model.track, "coin"))
        self._drag, self._load = NumberButton(title="DEX from gear"), label(role="small")
        self._new = LineField("New item", "Name an item, and press Enter")
        self._new.returnPressed.connect(self._add)
        keep_per_document(self, self._new.text, self._new.setText)
        self._table = RecordsTable("Gear", self._columns(), "The book lists no gear: add your own")
        self._table.remove_requested.connect(self._remove)
        self._table.current_changed.connect(self._show_current)
        self._skill = ChoiceField("Weapon skill")
        self._skill.chosen.connect(partial(self._set_current, "skill"))
        self._notes = LineField("Item notes")
        self._notes.textEdited.connect(partial(self._set_current, "notes"))
        remove = button("Remove item", lambda: self._remove(self._table.current_row()))
        notes = labelled("Notes", holder(row(self._notes, remove)))
        self._current = Grid(280, [labelled("Weapon skill", self._skill), notes])
        buy = button("Buy…", lambda: model.ask("buy"))
        top = heading("Gear", label("Coin", "small"), self._coin, buy)
        adding = row(self._new, button("Add", self._add, icon="plus"))
        legend = label(_LEGEND, "small", wrap=True)
        foot = row(self._load, STRETCH, self._drag)
        self.setLayout(column(top, adding, self._table, self._current, foot, legend, gap=6))

    def refresh(self) -> None:
        model = self.model
        self._coin.show_value(model.values["coin"].value)
        self._table.show_records(model.character.gear)
        self._load.setText(f"Carrying {carried_pounds(model.character):,.10g} lb")
        model.show_value(self._drag, "dex_penalty")
        self._show_current()

    def _columns(self) -> list[Column[Item]]:
        def figure(title: str, field: str, width: int) -> Column[Item]:
            edit = partial(self._set, field)
            return Column(title, lambda item: getattr(item, field), edit, "number", width, 0, _MOST)

        return [
            Column("Use", lambda i: i.equipped, self._equip, "check", 44),
            Column("Item", lambda item: item.name, partial(self._set, "name")),
            Column("Count", lambda i: i.quantity, partial(self._set, "quantity"), "stepper", 84),
            Column(
                "Damage",
                lambda item: item.damage,
                partial(self._set, "damage"),
                width=72,
                check=lambda dice: dice.strip() and parse(dice),
            ),
            figure("STR", "least_str", 52),
            figure("Stops", "stops", 52),
            Column("−DEX", lambda i: i.dex_penalty, self._set_penalty, "number", 56, -_MOST, _MOST),
            Column("Lb", lambda i: i.weight, partial(self._set, "weight"), "decimal", 64),
        ]

    def _show_current(self) -> None:
        character, rules = self.model.character, self.model.rules
        item = self._table.current_record()
        self._current.setVisible(item is not None)
        if item is not None:
            by_name = skill_for(item.but(skill=""), weapon_skill_names(character, rules))
            names = {current_skill(rules, skill).name for skill in character.skills} | {item.skill}
            automatic = ("", f"By its name: {by_name or 'none'}")
            self._skill.set_choices(
                [automatic, *((name, name) for name in sorted(names, key=sort_key) if name)]
            )
            self._skill.show_choice(item.skill)
            self._notes.show_text(item.notes)

    def _add(self) -> None:
        name, count = self._new.text().strip(), len(self.model.character.gear)
        self.model.edit("Add an item", lambda c: add_item(c, Item.checked({"name": name})))
        if len(self.model.character.gear) > count:
            self._new.clear()
            self._table.selectRow(count)

    def _set(self, field: str, index: int, value: object) -> None:
        key = self._table.source.records[index].id
        self.model.edit(
            "Edit an item",
            lambda character: edit_item(character, key, {field: value}),
            typing_in=f"item.{key}" if field == "notes" else "",
        )

    def _set_penalty(self, index: int, amount: int) -> None:
        """People write a penalty with its minus or without."""
        self._set("dex_penalty", index, abs(amount))

    def _set_current(self, field: str, value: str) -> None:
        if (index := self._table.current_row()) is not None:
            self._set(field, index, value)

    def _remove(self, index: int | None) -> None:
        if index is not None:
            self.model.perform("drop", item=self._table.source.records[index].id)

    def _equip(self, index: int, is_used: bool) -> None:
        key = self._table.source.records[index].id
        self.model.perform("equip" if is_used else "stow", item=key)
