"""Keeping a window on its screen, with its title bar and its buttons."""

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QWidget

_USUAL_FRAME = QMargins(2, 32, 2, 2)


def room_for(window: QWidget) -> QRect:
    """Where its content may lie. Until it is on the screen, its frame can only be guessed."""
    handle = window.windowHandle()
    frame = handle.frameMargins() if handle and handle.isExposed() else _USUAL_FRAME
    return window.screen().availableGeometry().marginsRemoved(frame)


def keep_on_screen(window: QWidget) -> None:
    room, place = room_for(window), window.geometry()
    if not (room.contains(place) or window.isMaximized() or window.isFullScreen()):
        place.setSize(place.size().boundedTo(room.size()))
        place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
        place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
        window.setGeometry(place)
