"""The panels beside the page, each built when first shown."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedLayout, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import TabBar
from stillpoint_desktop.ui.widgets.layouts import column, divider


class SidePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._makers: dict[str, Callable[[], QWidget]] = {}
        self._built: dict[str, QWidget] = {}
        # Whether the panel in front shows what is rolled, so that it need not give way to the log.
        self.shows_results: Callable[[], bool] = lambda: False
        self._bar = TabBar("Side panels")
        self._stack = QStackedLayout()
        self.setLayout(column(self._bar, divider(), self._stack, gap=0, grows=self._stack))

    def minimumSizeHint(self) -> QSize:
        return QSize(176 + px(112), 0)

    def add(self, title: str, make: Callable[[], QWidget]) -> None:
        self._makers[title] = make
        self._bar.addTab(title)
        self._bar.updateGeometry()  # a hidden bar does not tell its layout that it has grown

    def start(self) -> None:
        self._bar.currentChanged.connect(self._on_tab)
        self._on_tab(self._bar.currentIndex())

    def panel(self, title: str) -> QWidget:
        if title not in self._built:
            self._built[title] = self._makers[title]()
            self._stack.addWidget(self._built[title])
        return self._built[title]

    def reveal(self, title: str) -> QWidget:
        panel = self.panel(title)
        self._bar.setCurrentIndex(list(self._makers).index(title))
        self._stack.setCurrentWidget(panel)
        self.show()
        return panel

    def _on_tab(self, position: int) -> None:
        self._stack.setCurrentWidget(self.panel(list(self._makers)[position]))
