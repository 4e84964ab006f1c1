"""The bonuses that an item or a feature carries, in the form that edits it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES, MOST
from stillpoint_desktop.games.stillpoint.schema.vocabulary import GROUPS
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable

_NUMBERS = (
    *("guard", "grit_max", "quick_max", "slots_max", "prowess", *GROUPS["attacks"]),
    *("damage", "pluck", *ATTRIBUTES, *GROUPS["saves"]),
)


class Bonuses(QWidget):
    def __init__(self, effects: Mapping[str, Effect], values: Values) -> None:
        super().__init__()
        names = {key: values[key].label for key in _NUMBERS}
        own = {on: effects[f"own_{on}"] for on in names if f"own_{on}" in effects}
        self.amounts = {on: effect.amount for on, effect in own.items()}
        self._others = {key: each for key, each in effects.items() if each not in own.values()}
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

    def kept(self) -> dict[str, Effect]:
        """With the effects that are not shown here."""
        own = {f"own_{on}": Effect(on=on, amount=by) for on, by in self.amounts.items() if by}
        return self._others | own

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
