"""One registry of commands, behind the menus, the shortcuts and the palette."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.committing import is_ready_for_command
from stillpoint_desktop.ui.widgets.keys import as_digit_shortcut
from stillpoint_desktop.ui.widgets.shortcuts import key_sequences
from stillpoint_desktop.ui.widgets.text import literal

MENUS = ("&File", "&Edit", "&Play", "&Table", "&Dice", "&Rules", "&View", "&Help")


@frozen
class Command:
    """Within a menu, commands are ordered by `group`, with a line between groups.

    A `menu` such as "File/New" is a menu within a menu. `note` follows the title, and is worked
    out only when the command is shown.
    """

    title: str
    run: Callable[[], object]
    menu: str = "Play"
    group: int = 0
    shortcut: str | QKeySequence.StandardKey = ""
    is_enabled: Callable[[], bool] = lambda: True
    is_checked: Callable[[], bool] | None = None
    live_title: Callable[[], str] | None = None
    note: Callable[[], str] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Commands:
    """The lasting commands, and those of the open page."""

    def __init__(
        self,
        window: QMainWindow,
        bar: QMenuBar,
        session: Session,
        of_page: Callable[[], Iterable[Command]],
    ) -> None:
        self._window, self._session, self._of_page = window, session, of_page
        self._lasting: list[tuple[Command, QAction]] = []
        self._passing: list[tuple[Command, QAction]] = []
        self._submenus: dict[str, QMenu] = {}
        self.menus = {title.strip("&"): bar.addMenu(title) for title in MENUS}
        self._outdated = set(self.menus)
        self.menus["Play"].aboutToShow.connect(self.renew)
        for name, menu in self.menus.items():
            menu.aboutToShow.connect(partial(self._prepare, name, menu))

    def add(self, *commands: Command) -> list[QAction]:
        actions = [self._action_for(command) for command in commands]
        self._lasting += zip(commands, actions, strict=True)
        self._outdated |= {_top(command.menu) for command in commands}
        return actions

    def entries(self) -> list[tuple[Command, QAction]]:
        return [*self._passing, *self._lasting]

    def action(self, title: str) -> QAction:
        return next(action for command, action in self.entries() if command.title == title)

    def run_for_digit_row(self, event: QKeyEvent) -> None:
        """For a key that nothing else took, on a keyboard whose digits need Shift."""
        keys = as_digit_shortcut(event)
        for _, action in self.entries() if keys else ():
            if keys in action.shortcuts() and action.isEnabled():
                action.trigger()
                return

    def renew(self, commands: Iterable[Command] | None = None) -> None:
        """Fetch the open page's commands afresh, or take these, and lay out the menus."""
        stale, commands = self._passing, self._of_page() if commands is None else commands
        self._passing = [(command, self._action_for(command)) for command in commands]
        self._outdated |= {_top(command.menu) for command, _ in (*stale, *self._passing)}
        while self._outdated:
            self._fill(self._outdated.pop())
        for _, action in stale:
            action.deleteLater()
        self.refresh()

    def refresh(self) -> None:
        for command, action in self.entries():
            action.setEnabled(command.is_enabled())
            if command.is_checked:
                action.setChecked(command.is_checked())
            if command.live_title:
                action.setText(literal(shortened(command.live_title(), 60)))

    def _prepare(self, path: str, menu: QMenu) -> None:
        for command, action in self.entries():
            if command.note and command.menu == path:
                action.setText(literal(f"{shortened(command.title, 80)} {command.note()}".strip()))
        _give_mnemonics(menu.actions())

    def _action_for(self, command: Command) -> QAction:
        action = QAction(literal(command.title), self._window)
        if isinstance(command.shortcut, str):
            action.setShortcuts(key_sequences(command.shortcut))
        else:
            action.setShortcuts(command.shortcut)
        action.setCheckable(command.is_checked is not None)
        action.setMenuRole(command.role)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        if is_ready_for_command(self._window):
            with self._session.reporting():
                command.run()
        self.refresh()

    def _fill(self, name: str) -> None:
        menu = self.menus[name]
        for each in (menu, *(sub for key, sub in self._submenus.items() if _top(key) == name)):
            each.clear()
        entries = [entry for entry in self.entries() if _top(entry[0].menu) == name]
        entries.sort(key=lambda entry: entry[0].group)
        for _, group in groupby(entries, key=lambda entry: entry[0].group):
            menu.addSeparator()
            for command, action in group:
                (menu if command.menu == name else self._submenu(command.menu)).addAction(action)
        menu.menuAction().setVisible(bool(entries))

    def _submenu(self, path: str) -> QMenu:
        top, _, title = path.partition("/")
        if path not in self._submenus:
            menu = self._submenus[path] = QMenu(title, self._window)
            menu.aboutToShow.connect(partial(self._prepare, path, menu))
        self.menus[top].addMenu(self._submenus[path])
        return self._submenus[path]


def _top(path: str) -> str:
    return path.partition("/")[0]


def _give_mnemonics(actions: list[QAction]) -> None:
    """Each gets a letter of its own while any is free: a word's first, or else any other."""
    texts = {each: re.sub("&(.)", r"\1", each.text()) for each in actions if each.text()}
    places: dict[QAction, int] = {}
    taken: set[str] = set()
    # The second round goes upwards, so that Exit has the x that people expect.
    for pattern, order in ((r"(?<![\w’])[A-Za-z]", texts), ("[A-Za-z]", reversed(texts))):
        for action in (each for each in order if each not in places):
            letters = re.finditer(pattern, texts[action])
            if free := next((each for each in letters if each[0].lower() not in taken), None):
                places[action] = free.start()
                taken.add(free[0].lower())
    for action, text in texts.items():
        at = places.get(action, len(text))
        before, after = (part.replace("&", "&&") for part in (text[:at], text[at:]))
        action.setText(f"{before}&{after}" if after else before)
