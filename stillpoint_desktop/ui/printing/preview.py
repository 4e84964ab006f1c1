"""A flat PDF, a page at a time, as it will print."""

from concurrent.futures import Future

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from stillpoint_desktop.ui.background import Background
from stillpoint_desktop.ui.jobs import Job, JobBar
from stillpoint_desktop.ui.printing.pictures import page_picture
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.theme.theme import colour
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.painting import draw_plate, painting
from stillpoint_desktop.ui.widgets.text import label

_PIXELS_PER_POINT = 2.5
_SURROUND = 12
_SCROLL_BAR = 12


class _PagePicture(QWidget):
    """The page, as large as fits."""

    def __init__(self) -> None:
        super().__init__()
        self.picture = self._scaled = QImage()

    def show_picture(self, picture: QImage) -> None:
        self.picture, self._scaled = picture, QImage()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_plate(painter, self.rect(), colour("raised"))
            if self.picture.isNull():
                return
            room = self.size() - QSize(2 * _SURROUND, 2 * _SURROUND)
            size = self.picture.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            if self._scaled.size() != (pixels := size * self.devicePixelRatioF()):
                smooth = Qt.TransformationMode.SmoothTransformation
                self._scaled = self.picture.scaled(
                    pixels, Qt.AspectRatioMode.IgnoreAspectRatio, smooth
                )
            place = QRect(0, 0, size.width(), size.height())
            place.moveCenter(self.rect().center())
            painter.drawImage(place, self._scaled)
            draw_plate(painter, place, None, colour("edge"), radius=0)


class Preview(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._background = background
        self._data = b""
        self._drawing: Job | None = None
        self.page = self.page_count = 0
        self.leaf = _PagePicture()
        self.area = QScrollArea()
        self.area.setAccessibleName("Preview")
        self.area.setWidgetResizable(True)
        self.area.setWidget(self.leaf)
        self.bar = JobBar()
        self.place = label(tone="muted")
        self.back = button("Previous page", lambda: self._turn(-1), kind="icon", icon="arrow-left")
        self.on = button("Next page", lambda: self._turn(1), kind="icon", icon="arrow-right")
        self.zoom = button("Zoom in", self._fit, kind="icon", icon="zoom-in")
        self.zoom.setCheckable(True)
        controls = row(STRETCH, self.back, self.place, self.on, self.zoom, STRETCH)
        self.setLayout(column(self.area, self.bar, controls, gap=4, grows=self.area))
        self.clear()

    def clear(self) -> None:
        self.show_pdf(b"", 0)

    def show_pdf(self, data: bytes, page_count: int) -> None:
        self._data, self.page_count, self.page = data, page_count, 0
        self._turn(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _turn(self, by: int) -> None:
        self.page = page = self.page + by
        data = self._data
        self.back.setEnabled(page > 0)
        self.on.setEnabled(page + 1 < self.page_count)
        self.place.setText(f"Page {page + 1} of {self.page_count}" if data else "")
        self.area.setAccessibleDescription(self.place.text())
        if self._drawing:
            self._drawing.cancel()
        if not data:
            self.leaf.show_picture(QImage())
            return
        self._drawing = Job(
            self._background, lambda _: page_picture(data, page, _PIXELS_PER_POINT), self._show
        )

    def _show(self, drawn: Future[QImage]) -> None:
        self.leaf.show_picture(drawn.result())
        self.area.verticalScrollBar().setValue(0)
        self._fit()

    def _fit(self) -> None:
        """The whole page, or zoomed in, its width."""
        picture, is_zoomed = self.leaf.picture, self.zoom.isChecked()
        set_icon(self.zoom, "zoom-out" if is_zoomed else "zoom-in", "muted")
        width = self.area.width() - _SCROLL_BAR - 2 * _SURROUND
        tall = width * picture.height() // max(1, picture.width()) + 2 * _SURROUND
        self.leaf.setMinimumHeight(tall if is_zoomed else 0)
