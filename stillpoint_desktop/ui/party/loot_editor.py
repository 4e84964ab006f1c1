"""A list of gear and supplies to add to: a scene's loot, or what a foe carries."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.loot import (
    LootRow,
    loot_names,
    loot_rows,
    with_loot,
    without_loot,
)
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.completer import NameCompleter
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel

EditLoot = Callable[[str, Callable[[Stash], Stash]], None]


class LootEditor(QWidget):
    _state: AnyState

    def __init__(self, edit: EditLoot) -> None:
        super().__init__()
        self._edit = edit
        self._rows: list[LootRow] = []
        self._names: list[str] = []
        self._list, self._what = column(gap=0), LineField("Loot to add", "Coin, gear or anything")
        self._how_many = NumberField("How much loot", 1, is_scratch=True)
        self._how_many.setFixedWidth(px(80))
        self._how_many.show_value(1)
        add = button("Add", self._add)
        add.setAccessibleName("Add to the loot")
        # Queued, as a suggestion that is taken with Enter is put in the field after the key.
        self._what.returnPressed.connect(add.click, Qt.ConnectionType.QueuedConnection)
        adding = row(self._how_many, self._what, add, grows=self._what)
        self.setLayout(column(self._list, adding, gap=4))

    def show_loot(self, state: AnyState, loot: Stash) -> None:
        self._state, rows, names = state, loot_rows(state, loot), loot_names(state)
        if names != self._names:
            self._names = names
            self._what.setCompleter(NameCompleter(names, self._what))
        if rows != self._rows:
            self._rows = rows
            refill(self._list, map(self._row, rows))

    def _row(self, loot_row: LootRow) -> QWidget:
        def take_out() -> None:
            self._what.setFocus()  # or it would leave with the row
            self._edit("Take out loot", lambda loot: without_loot(loot, loot_row.id))

        name = ElidedLabel(loot_row.in_words, "strong")
        drop = button(f"Take out {loot_row.in_words}", take_out, kind="icon", icon="x")
        return holder(row(name, drop, grows=name))

    def _add(self) -> None:
        before, name, count = self._rows, self._what.text(), int(self._how_many.value() or 1)
        self._edit("Add loot", lambda loot: with_loot(self._state, loot, name, count))
        if self._rows != before:
            self._what.clear()
            self._how_many.show_value(1)
