"""The form for an item, feature, condition, Working or Tending."""

from collections.abc import Callable, Sequence
from typing import Literal, get_args, get_origin

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.reference.fields import idle_fields
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effects import Effect, HasEffects
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.rule_refs import Edit
from stillpoint_desktop.ui.effects.editor import EffectsEditor
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import (
    LineField,
    NumberField,
    TextField,
    labelled,
)
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Part, row
from stillpoint_desktop.ui.widgets.placement import room_for
from stillpoint_desktop.ui.widgets.text import label, show_text

Control = LineField | NumberField | ChoiceField | QCheckBox
Keep = Callable[[dict[str, Edit], dict[str, Effect]], object]


class EntryDialog(Dialog):
    """`keep` takes the fields and the effects. If it refuses them, the form stays as typed."""

    def __init__(
        self,
        origin: QWidget,
        title: str,
        entry: HasEffects,
        fields: Sequence[str],
        words: Vocabulary,
        keep: Keep,
    ) -> None:
        super().__init__(origin, title, 680)
        self._keep = keep
        self.name, self.text = LineField("Name"), TextField("Description", "What it is or does")
        self.name.show_text(entry.name)
        self.text.show_text(entry.text)
        self.text.setFixedHeight(px(64))
        self.controls = {field: _control_for(entry, field) for field in fields}
        self.problem = label(role="small", tone="bad", wrap=True)
        parts: list[Part] = [labelled("Name", self.name), self.text]
        ticks = [each for each in self.controls.values() if isinstance(each, QCheckBox)]
        self._entry = entry
        self._cells = {
            field: each if each in ticks else labelled(each.accessibleName(), each)
            for field, each in self.controls.items()
        }
        parts.append(line := row())
        for cell in (each for each in self._cells.values() if each not in ticks):
            line.addWidget(cell, 1)
        self.effects = EffectsEditor(entry, words)
        self.arrange(*parts, *ticks, self.effects, self.problem, STRETCH, go="Keep")
        self.problem.hide()
        self.name.setFocus()
        self._hide_idle()
        for each in self.controls.values():
            if isinstance(each, ChoiceField):
                each.chosen.connect(self._hide_idle)

    def _hide_idle(self) -> None:
        values = {field: _value_of(control) for field, control in self.controls.items()}
        idle = idle_fields(type(self._entry), vars(self._entry) | values)
        for field, cell in self._cells.items():
            cell.setHidden(field in idle)

    def event(self, event: QEvent) -> bool:
        """Qt’s own minimum height leaves no room for pickers that wrap."""
        is_handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            wrapped = min(self.heightForWidth(self.width()), room_for(self).height())
            self.resize(self.width(), max(self.height(), wrapped))
        return is_handled

    def accept(self) -> None:
        try:
            self._keep(self._fields() | self.effects.limit(), self.effects.effects())
        except UserError as error:
            show_text(self.problem, str(error))
        else:
            super().accept()

    def _fields(self) -> dict[str, Edit]:
        if not self.name.text().strip():
            raise UserError("Give it a name.")
        for control in self.controls.values():
            if type(control) is LineField and (dice := control.text().strip()):
                parse(dice)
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
        low = next((each.ge for each in about.metadata if hasattr(each, "ge")), 0)
        high = next((each.le for each in about.metadata if hasattr(each, "le")), limits.NUMBER)
        number = NumberField(title, low, high)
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
    return control.text().strip()
