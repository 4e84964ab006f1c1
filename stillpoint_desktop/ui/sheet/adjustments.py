"""Every derived number, and the user's adjustments to them."""

from typing import Any

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import Grid, column
from stillpoint_desktop.ui.widgets.numbers import NumberLine
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading


class AdjustmentsPanel(Panel[Any, Any]):
    def __init__(self, model: CharacterModel[Any, Any]) -> None:
        super().__init__(model)
        self.lines: dict[str, NumberLine] = {}
        self._grid = Grid(220, gap=0)
        columns: list[Column[Adjustment]] = [
            Column("Number", self._title_of),
            Column("Change", _change_of, width=96),
            Column("Reason", lambda adjustment: adjustment.reason),
        ]
        self.table = RecordsTable("Adjustments", columns, "Click any number to adjust it")
        self.table.remove_requested.connect(self._remove)
        remove = button("Remove", lambda: self._remove(self.table.current_row()), kind="quiet")
        top = heading("Adjustments", remove)
        self._mark = StandInMark("every number")
        self.setLayout(
            column(top, self.table, heading("Every number", mark=self._mark), self._grid)
        )

    def refresh(self) -> None:
        self.table.show_records(self.model.character.adjustments)
        self._mark.show_for(*self.model.values.values())
        if list(self.model.values) != list(self.lines):
            keys = self.model.values
            self.lines = {key: self.lines.get(key) or NumberLine() for key in keys}
            self._grid.set_widgets(self.lines.values())
        for key, line in self.lines.items():
            self.model.show_value(line, key)

    def _title_of(self, adjustment: Adjustment) -> str:
        explained = self.model.values.get(adjustment.key)
        return explained.label if explained else adjustment.key

    def _remove(self, position: int | None) -> None:
        kept = tuple(a for i, a in enumerate(self.model.character.adjustments) if i != position)
        self.model.edit("Remove an adjustment", lambda c: c.but(adjustments=kept))


def _change_of(adjustment: Adjustment) -> str:
    is_set = adjustment.mode == "set"
    return f"set to {number(adjustment.amount)}" if is_set else signed(adjustment.amount)


TAB: Tab = (AdjustmentsPanel,)
