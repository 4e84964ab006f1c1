"""The Gear tab: coin, and what is carried."""

from functools import partial

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.games.pillars import gear as pack
from stillpoint_desktop.games.pillars.details import item_text
from stillpoint_desktop.games.pillars.gear import Carried
from stillpoint_desktop.games.pillars.skills import current_skill
from stillpoint_desktop.games.pillars.weapons import skill_for
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.rule_refs import Edit
from stillpoint_desktop.ui.pillars.parts import Sheet, SheetPanel
from stillpoint_desktop.ui.sheet.entry_dialog import EntryDialog
from stillpoint_desktop.ui.sheet.packing import LeftBehind, arrange_button
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.completer import NameCompleter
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


def _about(carried: Carried) -> str:
    item, gear = carried
    return "\n".join(filter(None, (gear.name, item_text(item, gear), gear.text)))


class GearPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._coin = AmountField("Coin", "figure")
        self._coin.changed.connect(partial(model.track, "coin"))
        self._drag, self._load = NumberButton(title="DEX from gear"), label(role="small")
        self._new = LineField("New item", "Name an item, and press Enter")
        self._new.returnPressed.connect(self._add)
        self._names: list[str] = []
        keep_per_document(self, self._new.text, self._new.setText)
        self._table = RecordsTable("Gear", self._columns(), "You carry nothing")
        self._table.horizontalHeader().setMinimumSectionSize(1)
        self._table.remove_requested.connect(self._remove)
        self._table.current_changed.connect(self._show_current)
        self._skill = ChoiceField("Weapon skill")
        self._skill.chosen.connect(partial(self._set_current, "skill"))
        self._notes = LineField("Item notes")
        self._notes.textEdited.connect(partial(self._set_current, "notes"))
        remove = button("Remove item", lambda: self._remove(self._table.current_row()))
        edit = button("Edit…", self._edit)
        sell = button("Sell…", self._sell)
        self._listed = button("Use the listed figures", self._take_listed)
        notes = labelled("Notes", holder(row(self._notes, edit, sell, remove)))
        self._current = Grid(340, [labelled("Weapon skill", self._skill), notes])
        buy = button("Buy…", lambda: model.ask("buy"), kind="quiet")
        top = heading(
            "Pack", label("Coin", "small"), self._coin, buy, arrange_button(model, self._table)
        )
        adding = row(self._new, button("Add", self._add, icon="plus"))
        legend = label(_LEGEND, "small", wrap=True)
        foot = row(self._load, self._listed, STRETCH, self._drag)
        self.setLayout(
            column(
                top,
                adding,
                self._table,
                self._current,
                foot,
                legend,
                LeftBehind(model, lambda: model.character.gear),
                gap=6,
            )
        )

    def refresh(self) -> None:
        model = self.model
        self._coin.show_value(model.values["coin"].value)
        self._table.show_records(pack.carried(model.character, model.rules))
        if (names := [gear.name for gear in model.rules.gear.values()]) != self._names:
            self._names = names
            self._new.setCompleter(NameCompleter(names, self._new))
        self._load.setText(f"Carrying {pack.carried_pounds(model.character, model.rules):,.10g} lb")
        model.show_value(self._drag, "dex_penalty")
        self._show_current()

    def _columns(self) -> list[Column[Carried]]:
        def figure(title: str, field: str, width: int) -> Column[Carried]:
            edit = partial(self._set, field)
            return Column(
                title,
                lambda c: getattr(c[1], field),
                edit,
                "number",
                width,
                0,
                _MOST,
                hides_zero=True,
            )

        return [
            Column("Use", lambda c: c[0].equipped, self._equip, "check", 38),
            Column("Item", lambda c: c[1].name, partial(self._set, "name"), hint=_about),
            Column("Count", lambda c: c[0].quantity, partial(self._set, "quantity"), "stepper", 74),
            Column(
                "Damage",
                lambda c: c[1].damage,
                partial(self._set, "damage"),
                width=66,
                check=lambda dice: dice.strip() and parse(dice),
            ),
            figure("STR", "least_str", 40),
            figure("Stops", "stops", 50),
            Column(
                "−DEX",
                lambda c: c[1].dex_penalty,
                self._set_penalty,
                "number",
                52,
                -_MOST,
                _MOST,
                hides_zero=True,
            ),
            Column(
                "Lb",
                lambda c: c[1].weight,
                partial(self._set, "weight"),
                "decimal",
                46,
                unit="lb",
                hides_zero=True,
            ),
        ]

    def _show_current(self) -> None:
        character, rules = self.model.character, self.model.rules
        current = self._table.current_record()
        self._current.setVisible(current is not None)
        self._listed.setVisible(bool(current and pack.listed_twin(rules, current[0])))
        if current is not None:
            item, gear = current
            by_name = skill_for(character, rules, gear.but(skill=""))
            names = {current_skill(rules, skill).name for skill in character.skills} | {gear.skill}
            automatic = ("", f"By its name: {by_name or 'none'}")
            self._skill.set_choices(
                [automatic, *((name, name) for name in sorted(names, key=sort_key) if name)]
            )
            self._skill.show_choice(gear.skill)
            self._notes.show_text(item.notes)

    def _add(self) -> None:
        name, count = self._new.text().strip(), len(self.model.character.gear)
        self.model.edit(
            "Add an item", lambda c: pack.add_item(c, pack.item_named(self.model.rules, name))
        )
        if len(self.model.character.gear) > count:
            self._new.clear()
            self._table.selectRow(len(self._table.source.records) - 1)

    def _set(self, field: str, index: int, value: object) -> None:
        key = self._table.source.records[index][0].id
        self.model.edit(
            "Edit an item",
            lambda character: pack.edit_item(character, self.model.rules, key, {field: value}),
            typing_in=f"item.{key}" if field == "notes" else "",
        )

    def _set_penalty(self, index: int, amount: int) -> None:
        """People write a penalty with its minus or without."""
        self._set("dex_penalty", index, abs(amount))

    def _set_current(self, field: str, value: str) -> None:
        if (index := self._table.current_row()) is not None:
            self._set(field, index, value)

    def _edit(self) -> None:
        if (current := self._table.current_record()) is None:
            return
        model, (item, gear) = self.model, current

        def keep(fields: dict[str, Edit], effects: dict[str, Effect]) -> None:
            changes = {**fields, "effects": effects}
            edited = pack.edit_item(model.character, model.rules, item.id, changes)
            model.edit(f"Edit {gear.name}", lambda _: edited)

        fields = ("kind", "damage", "two_handed")
        EntryDialog(self, "Edit an item", gear, fields, model.rules.vocabulary(), keep).open()

    def _sell(self) -> None:
        if current := self._table.current_record():
            self.model.ask("sell", item=current[0].id)

    def _take_listed(self) -> None:
        if current := self._table.current_record():
            take = partial(pack.take_listed_figures, rules=self.model.rules, key=current[0].id)
            self.model.edit("Use the listed figures", take)

    def _remove(self, index: int | None) -> None:
        if index is not None:
            self.model.perform("drop", item=self._table.source.records[index][0].id)

    def _equip(self, index: int, is_used: bool) -> None:
        key = self._table.source.records[index][0].id
        self.model.perform("equip" if is_used else "stow", item=key)
