"""Line icons in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.ui.theme.theme import colour, px

_DRAWN_SIZE = 64


def icon(name: str, colour_name: str = "muted") -> QIcon:
    return _tinted(name, colour(colour_name).name())


def app_icon() -> QIcon:
    return QIcon(str(asset("icons", "app.svg")))


def set_icon(button: QAbstractButton, name: str, colour_name: str = "muted") -> None:
    button.setProperty("icon_choice", f"{name} {colour_name}")
    button.setIcon(icon(name, colour_name))
    # Qt sets text close to an icon, so an icon with text gets a wider box.
    button.setIconSize(QSize(px(16) + (6 if button.text() else 0), px(16)))


def retint_icons() -> None:
    for widget in QApplication.allWidgets():
        if isinstance(widget, QAbstractButton) and (choice := widget.property("icon_choice")):
            set_icon(widget, *choice.split())


def drawing(name: str, colour_name: str) -> QSvgRenderer:
    """Line art that stays sharp at any size."""
    return _renderer(name, colour(colour_name).name())


def _renderer(name: str, code: str) -> QSvgRenderer:
    svg = asset("icons", f"{name}.svg").read_bytes().replace(b"currentColor", code.encode())
    return QSvgRenderer(QByteArray(svg))


@cache
def _tinted(name: str, code: str) -> QIcon:
    pixmap = QPixmap(_DRAWN_SIZE, _DRAWN_SIZE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _renderer(name, code).render(painter)
    return QIcon(pixmap)
