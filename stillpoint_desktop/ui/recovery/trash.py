"""Looking into the trash, and restoring from it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from stillpoint_desktop.library import housekeeping, recovery
from stillpoint_desktop.library.index import DAMAGED, Listing
from stillpoint_desktop.ui.shell.library_panel import describe_listing
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.lists import LinesList


class TrashDialog(Dialog):
    """It also lists the documents whose files were removed outside the app."""

    def __init__(self, window: MainWindow) -> None:
        trashed = housekeeping.in_trash(window.session.workspace)
        vanished = recovery.vanished(window.session.workspace, trashed)
        super().__init__(window, "Trash")
        self._window, self._vanished = window, vanished
        self._list = LinesList("Trash", describe_listing, "The trash is empty")
        self._list.source.show_records([*vanished, *trashed])
        self._list.select(lambda _: True)
        self.arrange(self._list, go="Restore", dismiss="Close", grows=self._list)
        self.go.setEnabled(bool(self._list.source.records))
        self.accepted.connect(self._restore_chosen)
        self._list.doubleClicked.connect(self.accept)
        for key in ENTER_KEYS:  # the list would keep them to itself
            enter = QShortcut(QKeySequence(key), self._list)
            enter.setContext(Qt.ShortcutContext.WidgetShortcut)
            enter.activated.connect(self.go.click)
        self._list.setFocus()

    def _restore_chosen(self) -> None:
        if listing := self._list.current_record():
            with self._window.session.reporting():
                self._window.pages.open(self._restore(listing))

    def _restore(self, listing: Listing) -> str:
        workspace = self._window.session.workspace
        if listing in self._vanished:
            return recovery.bring_back(workspace, self._vanished[listing]).id
        if listing.kind == DAMAGED:
            return housekeeping.restore_damaged(workspace, listing)
        return housekeeping.restore(workspace, listing).id
