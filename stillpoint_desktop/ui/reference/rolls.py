"""Under a page: a button for each of its random tables, and what came up."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.reference.pages import Listing, Page
from stillpoint_desktop.reference.rolling import TableRoll
from stillpoint_desktop.ui.reference.result_card import ResultCard
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.privacy import private_box
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, refill
from stillpoint_desktop.ui.widgets.text import tip


class TableRolls(QWidget):
    rolled = Signal(str)  # the path of the row that came up, or nothing once that is undone

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._page: Page | None = None
        self._table_roll: TableRoll | None = None
        self._buttons: dict[str, QPushButton] = {}
        self._button_box = column(gap=4)
        self.result = ResultCard()
        self._private = private_box(session)
        self.setLayout(column(self.result, self._button_box, self._private, gap=6))
        session.logged.connect(self._on_record)

    def show_page(self, page: Page) -> None:
        if page is self._page:
            return
        if self._is_waiting():
            self._session.runner.cancel()
        self._page, self._table_roll = page, None
        tables = list(page.rollable())
        self._buttons = {
            table.path: button(
                f"Roll {table.dice}" if len(tables) == 1 else shortened(table.title, 22),
                partial(self._roll, table, is_private=page.is_secret),
                icon="dices",
            )
            for table in tables
        }
        for table in tables:
            self._buttons[table.path].setToolTip(tip(f"Roll {table.dice} on {table.title}"))
        refill(self._button_box, self._buttons.values())
        self.result.forget()
        self._private.setHidden(page.is_secret)  # whose rolls are always private
        self.setVisible(bool(tables))

    def _roll(self, table: Listing, *, is_private: bool) -> None:
        self._table_roll = TableRoll(table, is_private)
        self.result.forget()
        self._session.roll_freely(f"Roll on {table.title}", self._table_roll)

    def _is_waiting(self) -> bool:
        waiting = self._session.runner.waiting
        return waiting is not None and waiting.task is self._table_roll

    def _on_record(self, record: Record) -> None:
        if self._table_roll is None or self._table_roll.line is None:
            return
        if self.result.follow(record, is_wanted=any(e.kind == "table_roll" for e in record.events)):
            self.rolled.emit("" if record.undone else self._table_roll.line.path)
