"""The portrait beside a character's name, or else the emblem of their Calling, track or school."""

from base64 import b64decode
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImageReader, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QMenu, QSizePolicy

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.ui.theme.icons import icon
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.ornaments import draw_medallion, has_emblem
from stillpoint_desktop.ui.widgets.painting import draw_button_plate, painting


class EditsSheet(Protocol):
    def edit(self, label: str, change: Callable[[Character], Character], /) -> None: ...


def thumbnail(portrait: str, side: int) -> QPixmap:
    """Null if there is none, or it is damaged."""
    source = QBuffer()
    source.setData(b64decode(portrait))
    reader = QImageReader(source)
    if not reader.canRead():
        return QPixmap()
    fill = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    reader.setScaledSize(reader.size().scaled(side * 3, side * 3, fill))  # decodes faster too
    return QPixmap.fromImage(reader.read())


def draw_portrait(painter: QPainter, frame: QRectF, picture: QPixmap) -> None:
    """It leaves the painter clipped to the frame."""
    outline = QPainterPath()
    outline.addRoundedRect(frame, 7, 7)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    width, height = picture.width(), picture.height()
    side = min(width, height)
    painter.drawPixmap(frame, picture, QRectF((width - side) / 2, (height - side) / 4, side, side))


class PortraitButton(DrawnButton):
    def __init__(self, model: EditsSheet, side: int) -> None:
        super().__init__()
        self._model, self._side = model, side
        self._portrait = self._emblem = ""
        self._pixmap = QPixmap()
        self.setAccessibleName("Portrait")
        self.setToolTip("Choose a portrait")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._menu = QMenu(self)
        self._menu.addAction("Choose another picture…", self.choose)
        self._menu.addAction("Remove the portrait", self.remove)
        self.clicked.connect(self._on_click)

    def show_portrait(self, portrait: str) -> None:
        if portrait != self._portrait:
            self._portrait, self._pixmap = portrait, thumbnail(portrait, self._side)
            self.update()

    def show_emblem(self, emblem: str) -> None:
        if emblem != self._emblem:
            self._emblem = emblem
            self.update()

    def set_side(self, side: int) -> None:
        self._side, self._pixmap = side, thumbnail(self._portrait, side)
        self.updateGeometry()

    def choose(self) -> None:
        from stillpoint_desktop.ui.sheet.pictures import read_portrait
        from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_open

        kinds = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)"
        if path := ask_to_open(self, "Choose a portrait", kinds):
            self._model.edit("Set the portrait", lambda c: c.but(portrait=read_portrait(path)))

    def remove(self) -> None:
        self._model.edit("Remove the portrait", lambda character: character.but(portrait=""))

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._pixmap.isNull() and self._emblem and has_emblem(self._emblem):
                draw_button_plate(painter, self, rest="")
                draw_medallion(painter, self.rect(), self._emblem, "", accent_name(self))
                return
            draw_button_plate(painter, self)
            if self._pixmap.isNull():
                inset = self.width() // 4
                box = self.rect().adjusted(inset, inset, -inset, -inset)
                icon("user-round", accent_name(self)).paint(painter, box)
                return
            draw_portrait(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), self._pixmap)

    def _on_click(self) -> None:
        if self._portrait:
            self._menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        else:
            self.choose()
