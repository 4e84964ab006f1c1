"""Where in the window the latest click or key was given."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget
from shiboken6 import isValid

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS

SPARE_ENTER_MS = 2_000
_PRESSING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
_CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_TALLEST_CONTROL = 72


def place_in_window(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPointF()).toPoint(), widget.size())


class Origin(QObject):
    """It watches the window's input, so that no button, cell or menu has to say where it is."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._control: QWidget | None = None
        self._spot: QPoint | None = None
        self._was_enter = False
        self._deaf_to_enter = QTimer(self)
        self._deaf_to_enter.setSingleShot(True)
        window.windowHandle().installEventFilter(self)

    def place(self) -> QRect | None:
        """In the window's coordinates. A shortcut and the menu bar have none."""
        control = self._control
        if not (control and isValid(control) and control.isVisible()):
            return None
        if control.window() is not self._window or isinstance(control, QMenuBar):
            return None
        if control.height() <= px(_TALLEST_CONTROL):
            return place_in_window(control)
        return (
            QRect(self._spot - QPoint(16, 16), self._spot + QPoint(16, 16)) if self._spot else None
        )

    def skip_spare_enter(self) -> None:
        """One Enter too many at the end of a form must not press the button that opened it."""
        if self._was_enter:
            self._deaf_to_enter.start(SPARE_ENTER_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._was_enter = False
            self._deaf_to_enter.stop()
            if not QApplication.activePopupWidget():  # a menu belongs to what opened it
                self._spot = event.position().toPoint()
                self._control = self._window.childAt(self._spot)
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            self._was_enter = event.key() in ENTER_KEYS
            if self._was_enter and self._deaf_to_enter.isActive():
                return True
            self._deaf_to_enter.stop()
            self._follow_key(event)
        elif kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            self._follow_key(event)
        return False

    def _follow_key(self, event: QKeyEvent) -> None:
        if not QApplication.activePopupWidget():
            is_press = event.key() in _PRESSING_KEYS and not event.modifiers() & _CHORD
            self._control, self._spot = QApplication.focusWidget() if is_press else None, None
