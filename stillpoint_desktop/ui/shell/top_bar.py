"""The menus, and beside them the passing message, where it covers nothing and moves nothing."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QMenuBar, QSizePolicy, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.toast import Toast

_BESIDE, _BENEATH = (0, 1, 1, 1), (1, 0, 1, 2)


class TopBar(QWidget):
    """A message that is too long for its place takes lines of its own, beneath the menus."""

    def __init__(self, window: QWidget) -> None:
        # A Mac's menu bar makes a native window of its topmost parent, which must not be this.
        super().__init__(window)
        self.menus, self.toast = QMenuBar(self), Toast()
        self.menus.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._place = _BESIDE
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setColumnStretch(1, 1)
        self._grid.addWidget(self.menus, 0, 0, Qt.AlignmentFlag.AlignVCenter)
        self._grid.addWidget(self.toast, *self._place)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        if self._grid.rowMinimumHeight(0) != (button_height := px(22) + 10):
            self._grid.setRowMinimumHeight(0, button_height)
        room = self.width() - self.menus.sizeHint().width()
        place = _BESIDE if self.toast.one_line_width() <= room else _BENEATH
        if place != self._place:
            self._place = place
            self._grid.removeWidget(self.toast)
            self._grid.addWidget(self.toast, *place)
