"""Parts of a page that stand side by side, and each scroll by themselves."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import Segments
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row

_GAP = 16
_LEAST_HEIGHT = 340


class Panes(QWidget):
    """Each has a title, and the least width that it needs.

    Where that is lacking they stack if there is the height, and otherwise take turns.
    """

    def __init__(self, panes: Mapping[str, tuple[QWidget, int]], first: str = "") -> None:
        super().__init__()
        self._panes = panes
        self._switch = Segments("Part of the page", [(title, title) for title in panes], first)
        self._switch.chosen.connect(self._arrange)
        self._bar = holder(row(self._switch, STRETCH))
        self._box = row(gap=_GAP)
        for pane, _ in panes.values():
            pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._box.addWidget(pane)
        whole = column(self._bar, self._box, gap=4, grows=self._box)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def turn_to(self, widget: QWidget) -> None:
        """Where they take turns, show the pane that holds this."""
        for title, (pane, _) in self._panes.items():
            if pane.isAncestorOf(widget):
                self._switch.show_choice(title)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the text's size, maybe
            QTimer.singleShot(0, self, self._arrange)

    def _arrange(self) -> None:
        needed = sum(px(width) + _GAP for _, width in self._panes.values()) - _GAP
        is_wide = self.width() >= needed
        shows_all = is_wide or self.height() >= len(self._panes) * px(_LEAST_HEIGHT)
        ways = QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        self._bar.setHidden(shows_all)
        for title, (pane, width) in self._panes.items():
            self._box.setStretchFactor(pane, width if is_wide else width + px(_LEAST_HEIGHT))
            pane.setVisible(shows_all or title == self._switch.choice())
