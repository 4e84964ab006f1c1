"""For any game's Gear tab: putting its list in order, and what was left behind."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton

from stillpoint_desktop.games.play.combatant import AnyItem
from stillpoint_desktop.ui.play.menus import menu_filled_on_show
from stillpoint_desktop.ui.sheet.model import CharacterModel, Panel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, holder
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.shortcuts import shortcut_label
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading

_Model = CharacterModel[Any, Any]
_STEPS = {"up": "Alt+Up", "down": "Alt+Down"}


def arrange_button(model: _Model, table: RecordsTable[Any]) -> QPushButton:
    """The table's records are pairs of an item and its rule. It gets the same menu, and keys."""

    def reorder(to: str) -> None:
        if record := table.current_record():
            model.perform("reorder", item=record[0].id, to=to)
            ids = [item.id for item, _ in table.source.records]
            table.selectRow(ids.index(record[0].id))

    def fill(menu: QMenu) -> None:
        record, offers = table.current_record(), model.session.runner.offers(model.who)
        item, possible = record and record[0], {offer.request.action for offer in offers}

        def add(title: str, run: Callable[[], object], is_possible: object) -> None:
            entry = menu.addAction(title)
            entry.setEnabled(bool(is_possible))
            entry.triggered.connect(lambda: run())

        def ask(action: str) -> None:
            model.ask(action, **({"item": item.id} if item else {}))

        for by in ("name", "kind", "load"):
            add(f"Sort by {by}", partial(model.perform, "sort-gear", by=by), "reorder" in possible)
        for to, keys in _STEPS.items():
            add(
                f"Move {to}\t{shortcut_label(keys)}",
                partial(reorder, to),
                item and "reorder" in possible,
            )
        menu.addSeparator()
        is_any = not item or item.quantity > 0
        for title, action, fits in (
            ("Split…", "split", not item or item.quantity > 1),
            ("Leave behind…", "leave-behind", is_any),
            ("Hand over…", "hand-over", is_any),
            ("Put in the stash…", "stash", is_any),
        ):
            add(title, partial(ask, action), fits and action in possible)
        add("Join like items…", partial(model.ask, "join"), "join" in possible)

    made, menu = button("Arrange", kind="quiet"), menu_filled_on_show(table, fill)
    made.setMenu(menu)
    table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    table.customContextMenuRequested.connect(
        lambda at: menu.popup(table.viewport().mapToGlobal(at))
    )
    for to, keys in _STEPS.items():
        shortcut = QShortcut(QKeySequence(keys), table)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.activated.connect(partial(reorder, to))
    return made


class LeftBehind(Panel[Any, Any]):
    """It takes no room while nothing is left behind."""

    def __init__(self, model: _Model, items: Callable[[], Iterable[AnyItem]]) -> None:
        super().__init__(model)
        self._items = items
        columns: list[Column[AnyItem]] = [
            Column("Item", lambda item: item.resolve(model.rules.gear).name),
            Column("Where", lambda item: item.left_at),
            Column("Quantity", lambda item: item.quantity, kind="number", width=104),
        ]
        self.table = RecordsTable("Left behind", columns)
        self.table.doubleClicked.connect(self._take_up)
        top = heading("Left behind", button("Take up…", self._take_up, kind="quiet"))
        self._all = holder(column(top, self.table, gap=6))
        self.setLayout(column(self._all))

    def refresh(self) -> None:
        left = [item for item in self._items() if item.left_at]
        self.table.show_records(left)
        self._all.setVisible(bool(left))

    def _take_up(self) -> None:
        first, *others = self.table.source.records
        item = self.table.current_record() if others else first
        self.model.ask("take-up", **({"item": item.id} if item else {}))
