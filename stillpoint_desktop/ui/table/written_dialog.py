"""Typing in a paper player or foes, or changing their numbers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.table import seating
from stillpoint_desktop.games.table.party import Seat, Written
from stillpoint_desktop.games.table.table import Stat
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField, labelled
from stillpoint_desktop.ui.widgets.layouts import Grid, row
from stillpoint_desktop.ui.widgets.text import label, show_text

_MOST = 9_999
_MOST_AT_ONCE = 30
_Field = QCheckBox | NumberField | LineField


def _field_for(stat: Stat) -> _Field:
    if isinstance(stat.default, bool):
        return check_box(stat.label)
    if isinstance(stat.default, int):
        return NumberField(stat.label, stat.low, _MOST)
    return LineField(stat.label, "d6+1")


class WrittenDialog(Dialog):
    """With no `seat` it adds newcomers."""

    def __init__(
        self, origin: QWidget, model: PartyModel, seat: Seat | None = None, *, is_foe: bool = False
    ) -> None:
        self._is_foe = seat.is_foe if seat else is_foe
        title = "Add foes" if is_foe else "Add a paper player"
        super().__init__(origin, "Edit the numbers" if seat else title, 600)
        self._model, self._seat, sitting = model, seat, model.sitting
        self.setProperty("accent", look_of(sitting.party.game).accent)
        stats = sitting.table.stats(sitting.rules, is_foe=self._is_foe)
        self._fields = {stat.key: _field_for(stat) for stat in stats}
        self._name = LineField("Name")
        self._how_many, self._hidden = (
            NumberField("How many", 1, _MOST_AT_ONCE),
            check_box("Hidden"),
        )
        self._about = label(role="prose", wrap=True)
        self._problem = label(role="strong", tone="bad", wrap=True)
        self._lay_out(stats, adds_foes=is_foe)
        self._show({stat.key: stat.default for stat in stats} | (seat.written if seat else {}))
        self._name.setText(seat.name if seat else "")

    def _lay_out(self, stats: Sequence[Stat], *, adds_foes: bool) -> None:
        ticks = [field for field in self._fields.values() if isinstance(field, QCheckBox)]
        numbers = (
            labelled(stat.label, self._fields[stat.key])
            for stat in stats
            if self._fields[stat.key] not in ticks
        )
        name = labelled("Name", self._name)
        top = row(name, grows=name)
        focused: QWidget = self._name
        if adds_foes:
            top.addWidget(labelled("How many", self._how_many))
            ticks.append(self._hidden)
            if foes := self._model.sitting.table.foes(self._model.sitting.rules).values():
                choices = ((foe.id, marked(foe.name, foe.source)) for foe in foes)
                focused = presets = ChoiceField("From the rules", [("", "My own"), *choices])
                presets.chosen.connect(self._take_preset)
                top.insertWidget(0, labelled("From the rules", presets), 1)
        self.arrange(
            top,
            self._about,
            Grid(100, numbers),
            Grid(132, ticks),
            self._problem,
            go="Save" if self._seat else "Add",
        )
        self._about.hide()
        self._problem.hide()
        focused.setFocus()

    def accept(self) -> None:
        """A refusal leaves the dialog open, with all that was typed."""
        name, written = self._name.text(), self._written()
        try:
            if self._seat:
                key = self._seat.id
                self._model.edit(
                    f"Edit {name}", lambda s: seating.rewrite(s, s.actor(key).seat, name, written)
                )
            elif self._is_foe:
                add = partial(seating.add_foes, name=name, written=written)
                how_many, is_hidden = self._how_many.value(), self._hidden.isChecked()
                self._model.edit(
                    f"Add {name}", partial(add, how_many=how_many, is_hidden=is_hidden)
                )
            else:
                self._model.edit(
                    f"Add {name}", lambda s: seating.add_paper_player(s, name, written)
                )
        except UserError as error:
            show_text(self._problem, str(error))
        else:
            super().accept()

    def _take_preset(self, key: str) -> None:
        table, rules = self._model.sitting.table, self._model.sitting.rules
        foe = table.foes(rules).get(key)
        show_text(self._about, foe.text if foe else "")
        self._name.setText(foe.name if foe else "")
        if foe:
            self._show(table.written_for(foe, rules))

    def _show(self, written: Written) -> None:
        for key, field in self._fields.items():
            value = written[key]
            if isinstance(field, QCheckBox):
                field.setChecked(bool(value))
            elif isinstance(field, LineField):
                field.setText(str(value))
            elif isinstance(value, int):
                field.show_value(value)

    def _written(self) -> Written:
        written: Written = {}
        for key, field in self._fields.items():
            if isinstance(field, QCheckBox):
                written[key] = field.isChecked()
            elif isinstance(field, LineField):
                written[key] = field.text().strip()
            else:
                written[key] = field.value()
        return written
