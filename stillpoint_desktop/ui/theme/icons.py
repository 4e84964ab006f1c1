"""Line icons in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.ui.theme.theme import colour, px

_DRAWN_SIZE = 64
_ROOM_FOR_TEXT = 1.25  # Qt sets a button's text hard against its icon
# Qt's own greying leaves a light icon on a dark ground almost as bright as before.
_DISABLED_OPACITY = 0.4


def icon(name: str, colour_name: str = "muted") -> QIcon:
    return _tinted(name, colour(colour_name).name())


def emblem_picture(key: str, colour_name: str, side: int) -> QPixmap | None:
    """`side` is in the screen's own pixels."""
    return _emblem_picture(key, colour(colour_name).name(), side) if key else None


def app_icon() -> QIcon:
    return QIcon(str(asset("icons", "app.svg")))


def set_icon(button: QAbstractButton, name: str, colour_name: str = "muted") -> None:
    button.setProperty("icon_choice", f"{name} {colour_name}")
    widening = _ROOM_FOR_TEXT if button.text() else 1
    button.setIcon(_tinted(name, colour(colour_name).name(), widening))
    button.setIconSize(QSize(px(16 * widening), px(16)))


def add_icon(field: QLineEdit, name: str, side: QLineEdit.ActionPosition) -> QAction:
    action = field.addAction(icon(name), side)
    action.setData(name)
    return action


def retint_icons() -> None:
    for widget in QApplication.allWidgets():
        if isinstance(widget, QAbstractButton) and (choice := widget.property("icon_choice")):
            set_icon(widget, *choice.split())
        elif isinstance(widget, QLineEdit):
            for action in filter(QAction.data, widget.actions()):
                action.setIcon(icon(action.data()))


def drawing(name: str, colour_name: str) -> QSvgRenderer:
    """Line art that stays sharp at any size."""
    return _renderer(name, colour(colour_name).name())


@cache
def _renderer(name: str, code: str) -> QSvgRenderer:
    svg = asset("icons", f"{name}.svg").read_bytes().replace(b"currentColor", code.encode())
    return QSvgRenderer(QByteArray(svg))


@cache
def _emblem_picture(key: str, code: str, side: int) -> QPixmap | None:
    emblems = _renderer("emblems", code)
    if not emblems.elementExists(key):
        return None
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        emblems.render(painter, key, pixmap.rect())
    return pixmap


@cache
def _tinted(name: str, code: str, widening: float = 1) -> QIcon:
    normal = QPixmap(round(_DRAWN_SIZE * widening), _DRAWN_SIZE)
    normal.fill(Qt.GlobalColor.transparent)
    disabled = normal.copy()
    with QPainter(normal) as painter:
        _renderer(name, code).render(painter, QRect(0, 0, _DRAWN_SIZE, _DRAWN_SIZE))
    with QPainter(disabled) as painter:
        painter.setOpacity(_DISABLED_OPACITY)
        painter.drawPixmap(0, 0, normal)
    tinted = QIcon(normal)
    tinted.addPixmap(disabled, QIcon.Mode.Disabled)
    return tinted
