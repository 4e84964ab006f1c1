"""A small panel that opens beside the control it belongs to."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget


class Popup(QFrame):
    def __init__(self, anchor: QWidget) -> None:
        # The anchor may be rebuilt while this is open, so the window is the parent.
        super().__init__(anchor.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("surface", "popup")
        self.corner = anchor.mapToGlobal(QPoint(0, anchor.height() + 4))

    def open(self) -> None:
        self.fit()
        self.show()

    def fit(self) -> None:
        self.adjustSize()
        room = self.screen().availableGeometry()
        self.move(
            max(room.left(), min(self.corner.x(), room.right() - self.width())),
            max(room.top(), min(self.corner.y(), room.bottom() - self.height())),
        )
