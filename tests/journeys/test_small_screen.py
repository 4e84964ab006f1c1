"""A window that was left on a large screen, and one at 200% on a laptop."""

import struct

import pytest
from PySide6.QtCore import QByteArray, QRect, QSettings
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QPushButton

from stillpoint_desktop.ui.party.player_screen import PlayerScreen
from tests.journeys.gathering import gather
from tests.journeys.tour import tour
from tests.library.making import character

LAPTOP = QRect(0, 0, 1366, 768)
LAPTOP_AT_200 = QRect(0, 0, 683, 384)


def saved_geometry(screen_width, x, y, width, height):
    """As QWidget.saveGeometry writes it, in its version 3."""
    place = (x, y, x + width - 1, y + height - 1)
    fields = (0x1D9D0CB, 3, 0, *place, *place, 0, 0, 0, screen_width, *place)
    return QByteArray(struct.pack(">IHH8iiBBi4i", *fields))


@pytest.mark.parametrize(
    ("saved", "is_maximised"),
    [((2560, 200, 80, 2300, 1300), True), ((1600, 900, 500, 1500, 850), False)],
)
def test_a_window_from_a_larger_screen_fits(user, saved, is_maximised):
    user.quit()
    settings = QSettings(str(user.home / "settings.ini"), QSettings.Format.IniFormat)
    settings.setValue("window/geometry", saved_geometry(*saved))
    settings.sync()
    user.start()
    assert LAPTOP.contains(user.window.frameGeometry())
    assert user.window.isMaximized() == is_maximised


@pytest.fixture
def small(user, monkeypatch):
    user.quit()
    (user.home / "settings.ini").unlink()
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: LAPTOP_AT_200)
    user.start()
    user.window.showNormal()
    user.settle()
    return user


def test_the_library_and_the_side_panel_take_turns(small):
    window = small.window
    small.add(character())
    for keys, shown in (("", window.library), ("Ctrl+D", window.side), ("F9", window.library)):
        if keys:
            small.press(keys)
        assert [each for each in (window.library, window.side) if each.isVisible()] == [shown]
        assert LAPTOP_AT_200.contains(window.frameGeometry())


@pytest.mark.parametrize(("leg", "least"), [("sheet", 10), ("party", 5)])
def test_every_dialog_and_its_main_button_is_on_the_screen(small, leg, least):
    off, dialogs = [], 0
    for stop in tour(small, "stillpoint", "Wren", leg):
        small.settle()
        if front := QApplication.activeModalWidget():
            dialogs += 1
            go = [b for b in front.findChildren(QPushButton) if b is front.go and b.isVisible()]
            is_cut = any(button.visibleRegion().boundingRect() != button.rect() for button in go)
            if is_cut or not LAPTOP_AT_200.contains(front.frameGeometry()):
                off.append((stop, front.frameGeometry()))
    assert off == []
    assert dialogs >= least


def test_the_player_screen_fits(small):
    gather(small, "STILLPOINT", character())
    small.command("Player screen")
    (screen,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, PlayerScreen))
    assert LAPTOP_AT_200.contains(screen.frameGeometry())
