"""What a game adds to the party's page. Its package has it as `party.view.VIEW`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import cast

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.widgets.text import literal
from stillpoint_desktop.ui.widgets.trackers import Shape

MakePanel = Callable[[PartyModel], QWidget]


@dataclass(frozen=True)
class TableView:
    """`meters` has each vital's shape and colour, and `seat_menu` fills one seat's menu."""

    meters: Mapping[str, tuple[Shape, str]]
    trackers: MakePanel
    commands: Callable[[PartyModel], Iterable[Command]]
    seat_menu: Callable[[QMenu, PartyModel, str], None]
    tabs: Mapping[str, MakePanel] = field(default_factory=dict)


def table_view_of(game_id: str) -> TableView:
    return cast("TableView", import_module(f"stillpoint_desktop.ui.{game_id}.party.view").VIEW)


def offer(menu: QMenu, title: str, run: Callable[[], object]) -> None:
    menu.addAction(literal(shortened(title, 80))).triggered.connect(lambda: run())


def fill_on_show(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        inner: QMenu
        for inner in menu.findChildren(QMenu):
            inner.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu
