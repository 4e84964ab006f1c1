"""A note beside a field, on why what was typed will not do."""

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.speech import announce

_SHOWN_MILLISECONDS = 8_000
_WIDEST = 380
_GAP = 4


class Hint(QLabel):
    """One for each window. A tooltip would go with the very click that called for it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.field: QWidget | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "hint")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setWordWrap(True)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)

    def show_beside(self, field: QWidget, text: str) -> None:
        self.field, window = field, field.window()
        self.setText(text)
        self.ensurePolished()
        longest = max(map(self.fontMetrics().horizontalAdvance, text.splitlines()))
        width = min(longest + 32, px(_WIDEST), window.width() - 2 * _GAP)
        self.resize(width, self.heightForWidth(width))
        corner = field.mapTo(window, QPointF()).toPoint()
        below = corner.y() + field.height() + _GAP
        top = (
            below if below + self.height() <= window.height() else corner.y() - self.height() - _GAP
        )
        self.move(min(corner.x(), window.width() - width - _GAP), max(0, top))
        self.raise_()
        self.show()
        self._timer.start(_SHOWN_MILLISECONDS)


def show_hint(field: QWidget, text: str) -> None:
    (_hint_of(field) or Hint(field.window())).show_beside(field, text)
    announce(field, text)


def hide_hint(field: QWidget) -> None:
    if (hint := _hint_of(field)) and hint.field is field:
        hint.hide()


def _hint_of(field: QWidget) -> Hint | None:
    return next((each for each in field.window().children() if isinstance(each, Hint)), None)
