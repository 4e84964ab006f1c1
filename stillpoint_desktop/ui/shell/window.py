"""The main window: the library, the open page and the side panel."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.kinds import SUFFIX
from stillpoint_desktop.ui import features
from stillpoint_desktop.ui.commands import Commands
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.library_panel import LibraryPanel
from stillpoint_desktop.ui.shell.page_stack import PageStack
from stillpoint_desktop.ui.shell.reopening import Reopening
from stillpoint_desktop.ui.shell.side_panel import SidePanel
from stillpoint_desktop.ui.shell.top_bar import TopBar
from stillpoint_desktop.ui.theme.appearance import apply_appearance
from stillpoint_desktop.ui.theme.theme import dress
from stillpoint_desktop.ui.widgets.committing import end_typing
from stillpoint_desktop.ui.widgets.focus import focus_next
from stillpoint_desktop.ui.widgets.layouts import column, divider, holder

APP_NAME = "Stillpoint"
LIBRARY_WIDTH = 216


class MainWindow(QMainWindow):
    """The modules in `features` fill it in.

    `openers` take a file by its suffix, and any of `close_guards` can keep the window open.
    """

    started = Signal()  # painted, and with its last document back: for work that can wait
    closing = Signal()
    rule_requested = Signal(str)  # an entry's dotted path, in the open document's game

    def __init__(self, session: Session, paths: Sequence[Path] = ()) -> None:
        apply_appearance(session.settings)
        super().__init__()
        self.session = session
        self.openers: dict[str, Callable[[Path], object]] = {}
        self.close_guards: list[Callable[[], bool]] = []
        self.library = LibraryPanel(session)
        self.pages = PageStack(session)
        self.side = SidePanel()
        self._top = TopBar(self)
        self.toast = self._top.toast
        self.commands = Commands(self, self._top.menus, session, lambda: self.pages.page.commands())
        self.banners = column(gap=0)
        self.splitter = QSplitter()
        self._has_painted = self._is_closed = False
        self._lay_out()
        dress(self)
        session.noticed.connect(self.toast.show_notice)
        session.open_requested.connect(self.pages.open)
        session.changed.connect(self.commands.refresh)
        self.pages.command_requested.connect(lambda title: self.commands.action(title).trigger())
        self.pages.switched.connect(self._on_switch)
        self.pages.shown.connect(self._show_title)
        self.started.connect(self.side.start)
        self.started.connect(session.look_for_outside_changes)
        for module in iter_modules(features.__path__):
            import_module(f"{features.__name__}.{module.name}").install(self)
        self.commands.renew()
        self._reopening = Reopening(session, self.pages, paths)
        self.library.show_open(self._reopening.expected)  # or the list would be painted twice

    def _lay_out(self) -> None:
        for part in (self.library, self.pages, self.side):
            self.splitter.addWidget(part)
        self.splitter.setHandleWidth(1)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([LIBRARY_WIDTH, 850, 300])
        self.setCentralWidget(
            holder(
                column(
                    self._top, divider(), self.banners, self.splitter, gap=0, grows=self.splitter
                )
            )
        )
        self.setAcceptDrops(True)
        self.resize(1366, 768)

    @property
    def character(self) -> Character | None:
        document = self.pages.document
        return document if isinstance(document, Character) else None

    def open_path(self, path: Path) -> None:
        with self.session.reporting():
            self.openers.get(path.suffix.lower(), self.openers[SUFFIX])(path)

    def come_forward(self, paths: Sequence[Path]) -> None:
        """For files that the system, or a second launch, hands over."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        for path in paths:
            self.open_path(path)

    def request_rule(self, entry: str) -> None:
        self.rule_requested.emit(entry)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, lambda: self._reopening.run(self.open_path, self._start))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next(self, forward=forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.session.runner.dismiss()
        else:
            self.commands.run_for_digit_row(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_path(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        end_typing(self)
        if not all(may_close() for may_close in self.close_guards):
            event.ignore()
            return
        self._is_closed = True
        self.closing.emit()
        self.session.close()

    def _start(self) -> None:
        """The page is painted before the side panel is built."""
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        self.started.emit()

    def _on_switch(self) -> None:
        self.library.show_open(self.pages.open_id)
        self.commands.renew(self.pages.page.commands(keyed_only=True))

    def _show_title(self) -> None:
        document = self.pages.document
        title = f"{shortened(document.title, 80)} – {APP_NAME}" if document else APP_NAME
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's mark for unsaved changes
