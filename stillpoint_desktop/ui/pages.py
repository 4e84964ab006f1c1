"""What the middle of the window shows, and the parts that follow a model."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.commands import Command


class Page(QWidget):
    """Built once for a kind of document, and rebound to each one that opens."""

    command_requested = Signal(str)  # the title of one of the window's commands
    wants_room = False  # the side panel then stays shut until it is asked for

    def show_document(self, document_id: str) -> None:
        """Called when a document opens here, and after each change to it."""

    def arrange(self) -> None:
        """Called when it has a new size, and before it is shown."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def setVisible(self, visible: bool) -> None:
        """It is filled while hidden, or each part would have the whole laid out again."""
        if visible and (parent := self.parentWidget()):
            self.resize(parent.size())
            self.arrange()
            part: Follower
            for part in self.findChildren(Follower):
                if part.isVisibleTo(self):
                    part.refresh_if_stale()
        super().setVisible(visible)

    def commands(self, *, keyed_only: bool = False) -> Iterable[Command]:
        """`keyed_only` lets it leave out what can wait for the Play menu or the palette."""
        return ()

    def shows_any(self, document_ids: Iterable[str]) -> bool:
        """Whether the page shows one of these besides its own document."""
        return False


class Model(QObject):
    changed = Signal()


class Follower(QWidget):
    """Calls `refresh` after each change of its model, but only when it can be seen."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._is_stale = True
        model.changed.connect(self._on_change)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh_if_stale()

    def refresh_if_stale(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self.refresh()

    def _on_change(self) -> None:
        self._is_stale = not self.isVisible()
        if not self._is_stale:
            self.refresh()
