"""The bonuses that an item or a feature carries, in the form that edits it."""

from collections.abc import Mapping
from typing import get_args

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.schema.fields import MOST, BonusTarget
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable


class Bonuses(QWidget):
    def __init__(self, amounts: Mapping[BonusTarget, int], values: Values) -> None:
        super().__init__()
        self.amounts: dict[str, int] = dict(amounts.items())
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

    def kept(self) -> dict[BonusTarget, int]:
        return {key: self.amounts[key] for key in get_args(BonusTarget) if self.amounts.get(key)}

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
