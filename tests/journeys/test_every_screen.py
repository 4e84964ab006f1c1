"""On every screen: each control is accessible, nothing is cut off, and users' text stays text."""

from itertools import chain

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QCheckBox,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.ui.widgets.focus import tab_stops
from stillpoint_desktop.ui.widgets.text import ElidedLabel
from tests.journeys.awkward_numbers import typing_faults
from tests.journeys.tour import tour
from tests.ui.user import name_of

MARKUP = "<b>R&D<img src=x>"
NO_ROLE = (QAccessible.Role.NoRole, QAccessible.Role.Client, QAccessible.Role.Border)
LEAST_TARGET = 32


def visible(front, kind):
    found = (each for each in front.findChildren(kind) if each.isVisible())
    return [each for each in found if each.window() is front]


def access_faults(front):
    stops = tab_stops(front)
    for control in stops:
        spoken = QAccessible.queryAccessibleInterface(control)
        if not (spoken.text(QAccessible.Text.Name) and name_of(control)):
            yield control, "has no name"
        if spoken.role() in NO_ROLE and not isinstance(control, QScrollArea):
            yield control, "has no role"
        if isinstance(control, QAbstractSlider) and not spoken.valueInterface():
            yield control, "has no value"
    for button in visible(front, QAbstractButton):
        if isinstance(button.parent(), QTabBar) or type(button).__name__ == "QToolButton":
            continue  # Qt's own parts of a tab bar or a field
        is_in_group = button.group() and any(each in stops for each in button.group().buttons())
        if button.isEnabled() and button not in stops and not is_in_group:
            yield button, "cannot be reached by Tab"
        if min(button.width(), button.height()) < LEAST_TARGET:
            yield button, "is too small to hit"


def fit_faults(front):
    if front.width() > 1366 or front.height() > 768:
        yield front, f"needs {front.width()}×{front.height()}"
    for area in visible(front, QScrollArea):
        if area.horizontalScrollBar().maximum():
            yield area, "scrolls sideways"
    for bar in front.findChildren(QTabBar):
        if bar.isVisibleTo(front) and bar.height() < bar.sizeHint().height():
            yield bar, "is cut off"


def wording_faults(front):
    for each in visible(front, QLabel) + visible(front, QPushButton) + visible(front, QCheckBox):
        if not each.text() or isinstance(each, ElidedLabel) or "R&" in each.text():
            continue
        if isinstance(each, QLabel) and each.wordWrap():
            if each.heightForWidth(each.width()) > each.height() + 1:
                yield each, "has lost a line"
        elif each.sizeHint().width() > each.width() + 8:  # a button can spare its padding
            yield each, "is cut off"


def markup_faults(front):
    def is_read_as_markup(text):
        return "<b>R" in text or "<img src=x>" in text

    for each in visible(front, QWidget):
        if is_read_as_markup(each.toolTip()):
            yield each, "has markup in its tooltip"
    for each in visible(front, QLabel):
        if each.textFormat() != Qt.TextFormat.PlainText and is_read_as_markup(each.text()):
            yield each, "shows text as markup"
    for each in visible(front, QTextEdit):
        if "R&D" in each.toPlainText() and MARKUP not in each.toPlainText():
            yield each, "shows text as markup"


def ampersand_faults(front):
    for menu in front.findChildren(QMenu):
        if any("R&D" in action.text() for action in menu.actions()):
            yield menu, "reads & as a shortcut"
    for each in visible(front, QPushButton) + visible(front, QCheckBox):
        if "R&D" in each.text():
            yield each, "reads & as a shortcut"


CHECKS = (access_faults, fit_faults, wording_faults, markup_faults, ampersand_faults)


@pytest.fixture
def locale(request):
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(QLocale.system())


@pytest.mark.usefixtures("locale")
@pytest.mark.parametrize(
    ("larger", "locale"), [(0, "en_GB"), (3, "de_DE")], ids=["100%", "150%"], indirect=["locale"]
)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_screen_holds(user, game_id, larger):
    for _ in range(larger):
        user.command("Larger text")
    faults, stops, tried = {}, 0, set()
    for stop in tour(user, game_id, MARKUP):
        user.settle()  # grids within grids take a few passes
        front, stops = user.front(), stops + 1
        for widget, fault in chain(*(check(front) for check in CHECKS), typing_faults(user, tried)):
            said = name_of(widget) or (widget.text() if isinstance(widget, QLabel) else "")
            faults.setdefault(f"{type(widget).__name__} “{said[:40]}” {fault}", stop)
    if faults:
        pytest.fail("\n".join(f"{stop}: {fault}" for fault, stop in faults.items()))
    assert stops > 80
    assert len(tried) > 20
    assert user.check_models()
