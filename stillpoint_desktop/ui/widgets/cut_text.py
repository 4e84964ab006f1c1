"""Text that is cut short to fit is whole in a tooltip."""

from html import escape
from typing import cast

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from stillpoint_desktop.base.wording import shortened

_MOST_CHARACTERS = 600


def note_cut(widget: QWidget, box: QRect, text: str) -> None:
    """Call it while painting. It holds until that place is painted again."""
    found = widget.findChild(_CutLines, options=Qt.FindChildOption.FindDirectChildrenOnly)
    (found or _CutLines(widget)).lines[box.x(), box.y()] = (box, text)


class _CutLines(QObject):
    """Only a widget that has cut some text pays for this filter."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.lines: dict[tuple[int, int], tuple[QRect, str]] = {}
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QPaintEvent):
            painted = event.rect()
            self.lines = {at: x for at, x in self.lines.items() if not x[0].intersects(painted)}
        elif event.type() == QEvent.Type.ToolTip:
            return self._show(cast("QWidget", watched), cast("QHelpEvent", event))
        return False

    def _show(self, widget: QWidget, event: QHelpEvent) -> bool:
        texts = [text for box, text in self.lines.values() if box.contains(event.pos())]
        whole, own = escape(shortened(" ".join(texts), _MOST_CHARACTERS)), _own_tip(widget)
        if whole:
            shown = own if whole in own else f"<p>{whole}</p>{own}"
            QToolTip.showText(event.globalPos(), shown, widget)
        return bool(whole)


def _own_tip(widget: QWidget | None) -> str:
    while widget and not widget.toolTip():
        widget = widget.parentWidget()
    return widget.toolTip() if widget else ""
