"""What was rolled from a page, drawn as in the log."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from stillpoint_desktop.library.log import Record
from stillpoint_desktop.ui.tray.drawing import CardDrawing
from stillpoint_desktop.ui.tray.result import Result, result_of
from stillpoint_desktop.ui.widgets.painting import painting


class ResultCard(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.record: Record | None = None
        self._result: Result | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def follow(self, record: Record, *, is_wanted: bool) -> bool:
        """Shows a wanted record, or that its own was undone or redone. Says whether it did."""
        shown = record if is_wanted else self.record
        if shown is None or shown.step != record.step:
            return False
        self.record, self._result = shown, result_of(shown, is_undone=record.undone)
        self.setAccessibleName(self._result.in_words)
        self.updateGeometry()
        self.update()
        self.show()
        return True

    def forget(self) -> None:
        self.record = None
        self.hide()

    def heightForWidth(self, width: int) -> int:
        return CardDrawing(self._result, width).height if self._result else 0

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._result:
            with painting(self) as painter:
                CardDrawing(self._result, self.width()).draw(painter)
