"""One registry of commands, behind the menus, the shortcuts and the palette."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.controls import settle_typing
from stillpoint_desktop.ui.widgets.text import literal

MENUS = ("&File", "&Edit", "&Play", "&Table", "&Dice", "&Rules", "&View", "&Help")


@dataclass(frozen=True)
class Command:
    """Within a menu, commands are ordered by `group`, with a line between groups."""

    title: str
    run: Callable[[], object]
    menu: str = "Play"
    group: int = 0
    shortcut: str | QKeySequence.StandardKey = ""
    is_enabled: Callable[[], bool] = lambda: True
    is_checked: Callable[[], bool] | None = None
    live_title: Callable[[], str] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Commands:
    """The lasting commands, and those of the open page."""

    def __init__(
        self, window: QMainWindow, session: Session, of_page: Callable[[], Iterable[Command]]
    ) -> None:
        self._window, self._session, self._of_page = window, session, of_page
        self._lasting: list[tuple[Command, QAction]] = []
        self._passing: list[tuple[Command, QAction]] = []
        self.menus = {title.strip("&"): window.menuBar().addMenu(title) for title in MENUS}
        self.menus["Play"].aboutToShow.connect(self.renew)

    def add(self, *commands: Command) -> None:
        self._lasting += [(command, self._action_for(command)) for command in commands]

    def entries(self) -> list[tuple[Command, QAction]]:
        return [*self._passing, *self._lasting]

    def action(self, title: str) -> QAction:
        return next(action for command, action in self.entries() if command.title == title)

    def renew(self) -> None:
        """Fetch the open page's commands afresh, and lay out the menus."""
        stale = self._passing
        self._passing = [(command, self._action_for(command)) for command in self._of_page()]
        for name, menu in self.menus.items():
            _fill(menu, [entry for entry in self.entries() if entry[0].menu == name])
        for _, action in stale:
            action.deleteLater()
        self.refresh()

    def refresh(self) -> None:
        for command, action in self.entries():
            action.setEnabled(command.is_enabled())
            if command.is_checked:
                action.setChecked(command.is_checked())
            if command.live_title:
                action.setText(literal(command.live_title()[:60]))

    def _action_for(self, command: Command) -> QAction:
        action = QAction(literal(command.title), self._window)
        if isinstance(command.shortcut, str):
            action.setShortcut(QKeySequence(command.shortcut))
        else:
            action.setShortcuts(command.shortcut)
        action.setCheckable(command.is_checked is not None)
        action.setMenuRole(command.role)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        settle_typing()
        with self._session.reporting():
            command.run()
        self.refresh()


def _fill(menu: QMenu, entries: list[tuple[Command, QAction]]) -> None:
    menu.clear()
    entries.sort(key=lambda entry: entry[0].group)
    for _, group in groupby(entries, key=lambda entry: entry[0].group):
        menu.addSeparator()
        menu.addActions([action for _, action in group])
    menu.menuAction().setVisible(bool(entries))
