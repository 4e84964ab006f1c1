"""The form for an item, feature, condition, Working or Tending, with any bonuses it carries."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, get_args, get_origin

from PySide6.QtWidgets import QCheckBox, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.games.stillpoint.character import Edit
from stillpoint_desktop.games.stillpoint.schema.fields import MOST, BonusTarget
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import (
    LineField,
    NumberField,
    TextField,
    labelled,
)
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, Part, column, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import label, show_text

Control = LineField | NumberField | ChoiceField | QCheckBox
Keep = Callable[[dict[str, Edit], dict[str, int]], object]


class Bonuses(QWidget):
    def __init__(self, amounts: Mapping[str, int], values: Values) -> None:
        super().__init__()
        self.amounts = dict(amounts)
        names = {key: values[key].label for key in get_args(BonusTarget)}
        self.target = ChoiceField("Add a bonus", names.items())
        self.target.setPlaceholderText("Add a bonus to…")
        self.target.show_choice("")
        self.target.chosen.connect(self._add)
        columns: list[Column[tuple[str, int]]] = [
            Column("Bonus to", lambda bonus: names[bonus[0]]),
            Column("Amount", lambda bonus: bonus[1], self._set, "stepper", 120, -MOST, MOST),
        ]
        self.table = RecordsTable("Bonuses", columns, "No bonuses", most_rows=3)
        self.table.remove_requested.connect(self._remove)
        remove = button(
            "Remove bonus", lambda: self._remove(self.table.current_row()), kind="quiet"
        )
        self.setLayout(column(row(self.target, remove, grows=self.target), self.table))
        self._list()

    def _add(self, key: str) -> None:
        self.amounts.setdefault(key, 1)
        self.target.show_choice("")
        self._list()

    def _set(self, place: int, amount: int) -> None:
        self.amounts[list(self.amounts)[place]] = amount
        self._list()

    def _remove(self, place: int | None) -> None:
        if place is not None:
            del self.amounts[list(self.amounts)[place]]
            self._list()

    def _list(self) -> None:
        self.table.show_records(list(self.amounts.items()))
        self.table.setVisible(bool(self.amounts))


class EntryDialog(Dialog):
    """`keep` takes the fields and the bonuses. If it refuses them, the form stays as typed."""

    def __init__(
        self,
        origin: QWidget,
        title: str,
        entry: Entry,
        fields: Sequence[str],
        keep: Keep,
        bonuses: Bonuses | None = None,
    ) -> None:
        super().__init__(origin, title, 520)
        self._keep, self._bonuses = keep, bonuses
        self.name, self.text = LineField("Name"), TextField("Description", "What it is or does")
        self.name.show_text(entry.name)
        self.text.show_text(entry.text)
        self.text.setFixedHeight(px(64))
        self.controls = {field: _control_for(entry, field) for field in fields}
        self.problem = label(role="small", tone="bad", wrap=True)
        parts: list[Part] = [labelled("Name", self.name), self.text]
        ticks = [each for each in self.controls.values() if isinstance(each, QCheckBox)]
        others = [labelled(c.accessibleName(), c) for c in self.controls.values() if c not in ticks]
        parts += [Grid(108, others)] if others else []
        parts += [*ticks, *([bonuses] if bonuses else [])]
        self.arrange(*parts, self.problem, STRETCH, go="Keep")
        self.problem.hide()
        self.name.setFocus()

    def accept(self) -> None:
        amounts = self._bonuses.amounts if self._bonuses else {}
        try:
            self._keep(self._fields(), {key: each for key, each in amounts.items() if each})
        except UserError as error:
            show_text(self.problem, str(error))
        else:
            super().accept()

    def _fields(self) -> dict[str, Edit]:
        if not self.name.text().strip():
            raise UserError("Give it a name.")
        fields = {field: _value_of(control) for field, control in self.controls.items()}
        return {"name": self.name.text().strip(), "text": self.text.text().strip(), **fields}


def _control_for(entry: Entry, field: str) -> Control:
    """The only text fields besides the name and description hold dice."""
    about, value = type(entry).model_fields[field], getattr(entry, field)
    title = about.title or field
    if get_origin(about.annotation) is Literal:
        choice = ChoiceField(title, ((key, key.capitalize()) for key in get_args(about.annotation)))
        choice.show_choice(value)
        return choice
    if isinstance(value, bool):
        box = check_box(title)
        box.setChecked(value)
        return box
    if isinstance(value, int):
        number = NumberField(title, next(m.ge for m in about.metadata if hasattr(m, "ge")), MOST)
        number.show_value(value)
        return number
    line = LineField(title, "Dice, if any")
    line.show_text(value)
    return line


def _value_of(control: Control) -> Edit:
    if isinstance(control, QCheckBox):
        return control.isChecked()
    if isinstance(control, NumberField):
        return int(control.value())
    if isinstance(control, ChoiceField):
        return control.choice()
    if dice := control.text().strip():
        parse(dice)
    return dice
