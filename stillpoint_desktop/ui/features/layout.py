"""The window's size and columns: remembered, and fitted to the screen."""

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import LIBRARY_WIDTH, MainWindow
from stillpoint_desktop.ui.widgets.placement import keep_on_screen, room_for

_PAGE_WIDTH = 480
_HANDLES = 2


def install(window: MainWindow) -> None:
    settings, columns = window.session.settings, _Columns(window)

    def remember() -> None:
        settings.setValue("window/geometry", window.saveGeometry())
        settings.setValue("window/columns", window.splitter.saveState())

    geometry = settings.value("window/geometry")
    # Qt declines a geometry that was saved on a screen of a very different width.
    is_restored = isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)
    is_too_large = window.size().boundedTo(room_for(window).size()) != window.size()
    columns.fit()
    keep_on_screen(window)
    if is_too_large and not is_restored:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    if isinstance(widths := settings.value("window/columns"), QByteArray):
        window.splitter.restoreState(widths)
    window.closing.connect(remember)
    _install_folding(window)
    window.commands.add(
        columns.toggle("Library", window.library, "F9"),
        columns.toggle("Side panel", window.side, "F10"),
    )


def _install_folding(window: MainWindow) -> None:
    settings, library, splitter = window.session.settings, window.library, window.splitter

    def on_fold(is_folded: bool) -> None:
        settings.setValue("window/rail", is_folded)
        was, page, side = splitter.sizes()
        width = library.maximumWidth() if is_folded else LIBRARY_WIDTH
        splitter.setSizes([width, page + was - width, side])
        window.commands.refresh()

    def toggle() -> None:
        library.fold(not library.is_folded)
        library.show()

    library.fold(bool(settings.value("window/rail", False, bool)))
    library.folded.connect(on_fold)
    window.commands.add(
        Command(
            "Fold the library", toggle, "View", 1, "Shift+F9", is_checked=lambda: library.is_folded
        )
    )


class _Columns(QObject):
    """On a screen that is too narrow for all three, the two beside the page take turns."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._take_turns = window, False
        window.library.setHidden(self._hides("Library"))
        window.pages.switched.connect(self._make_room)
        window.started.connect(lambda: window.windowHandle().screenChanged.connect(self.fit))
        for panel in (window.library, window.side):
            panel.installEventFilter(self)

    def toggle(self, title: str, panel: QWidget, shortcut: str) -> Command:
        def toggle() -> None:
            panel.setHidden(not panel.isHidden())
            if not self._window.pages.page.wants_room:
                self._window.session.settings.setValue(f"window/hides {title}", panel.isHidden())

        return Command(title, toggle, "View", 1, shortcut, is_checked=lambda: not panel.isHidden())

    def fit(self) -> None:
        window = self._window
        widths = [panel.minimumSizeHint().width() for panel in (window.library, window.side)]
        room = room_for(window).width() - _HANDLES
        self._take_turns = sum(widths) + _PAGE_WIDTH > room
        window.pages.setMinimumWidth(max(1, min(_PAGE_WIDTH, room - max(widths))))
        if self._take_turns and not window.library.isHidden():
            window.side.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        window = self._window
        if event.type() == QEvent.Type.StyleChange and window.isVisible():  # the size of the text
            QTimer.singleShot(0, self, self.fit)
        elif event.type() == QEvent.Type.ShowToParent and self._take_turns:
            (window.side if watched is window.library else window.library).hide()
            window.commands.refresh()
        return False

    def _hides(self, title: str) -> bool:
        return bool(self._window.session.settings.value(f"window/hides {title}", False, bool))

    def _make_room(self) -> None:
        window = self._window
        is_crowded = self._take_turns and not window.library.isHidden()
        gives_way = is_crowded or window.pages.page.wants_room
        window.side.setHidden(gives_way or self._hides("Side panel"))
        window.commands.refresh()
