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
from tests.journeys.tour import LEGS, tour
from tests.ui.user import name_of

MARKUP = "<b>R&D<img src=x>"
NO_ROLE = (QAccessible.Role.NoRole, QAccessible.Role.Client, QAccessible.Role.Border)
LEAST_TARGET = 32
# Screens, and kinds of number field, so that a leg cannot pass by seeing nothing.
LEAST_COVERED = {"creation": (25, 4), "sheet": (50, 8), "party": (25, 8), "house rules": (25, 8)}


def in_view(front):
    found = filter(QWidget.isVisible, front.findChildren(QWidget))
    return [each for each in found if each.window() is front]


def only(widgets, *kinds):
    return [each for each in widgets if isinstance(each, kinds)]


def access_faults(front, shown):
    stops = tab_stops(front)
    for control in stops:
        spoken = QAccessible.queryAccessibleInterface(control)
        if not (spoken.text(QAccessible.Text.Name) and name_of(control)):
            yield control, "has no name"
        if spoken.role() in NO_ROLE and not isinstance(control, QScrollArea):
            yield control, "has no role"
        if isinstance(control, QAbstractSlider) and not spoken.valueInterface():
            yield control, "has no value"
    for button in only(shown, QAbstractButton):
        if isinstance(button.parent(), QTabBar) or type(button).__name__ == "QToolButton":
            continue  # Qt's own parts of a tab bar or a field
        is_in_group = button.group() and any(each in stops for each in button.group().buttons())
        if button.isEnabled() and button not in stops and not is_in_group:
            yield button, "cannot be reached by Tab"
        if min(button.width(), button.height()) < LEAST_TARGET:
            yield button, "is too small to hit"


def fit_faults(front, shown):
    if front.width() > 1366 or front.height() > 768:
        yield front, f"needs {front.width()}×{front.height()}"
    for area in only(shown, QScrollArea):
        if area.horizontalScrollBar().maximum():
            yield area, "scrolls sideways"
    for bar in front.findChildren(QTabBar):
        if bar.isVisibleTo(front) and bar.height() < bar.sizeHint().height():
            yield bar, "is cut off"


def wording_faults(_front, shown):
    for each in only(shown, QLabel, QPushButton, QCheckBox):
        if not each.text() or isinstance(each, ElidedLabel) or "R&" in each.text():
            continue
        if isinstance(each, QLabel) and each.wordWrap():
            if each.heightForWidth(each.width()) > each.height() + 1:
                yield each, "has lost a line"
        elif each.sizeHint().width() > each.width() + 8:  # a button can spare its padding
            yield each, "is cut off"


def markup_faults(_front, shown):
    def is_read_as_markup(text):
        return "<b>R" in text or "<img src=x>" in text

    for each in shown:
        if is_read_as_markup(each.toolTip()):
            yield each, "has markup in its tooltip"
    for each in only(shown, QLabel):
        if each.textFormat() != Qt.TextFormat.PlainText and is_read_as_markup(each.text()):
            yield each, "shows text as markup"
    for each in only(shown, QTextEdit):
        if "R&D" in each.toPlainText() and MARKUP not in each.toPlainText():
            yield each, "shows text as markup"


def ampersand_faults(front, shown):
    for menu in front.findChildren(QMenu):
        if any("R&D" in action.text() for action in menu.actions()):
            yield menu, "reads & as a shortcut"
    for each in only(shown, QPushButton, QCheckBox):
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
@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_holds(user, leg, game_id, larger):
    for _ in range(larger):
        user.command("Larger text")
    faults, stops, tried = {}, 0, set()
    for stop in tour(user, game_id, MARKUP, leg):
        user.settle()  # grids within grids take a few passes
        front, stops = user.front(), stops + 1
        shown = in_view(front)
        found = (check(front, shown) for check in CHECKS)
        for widget, fault in chain(*found, typing_faults(user, shown, tried)):
            said = name_of(widget) or (widget.text() if isinstance(widget, QLabel) else "")
            faults.setdefault(f"{type(widget).__name__} “{said[:40]}” {fault}", stop)
    if faults:
        pytest.fail("\n".join(f"{stop}: {fault}" for fault, stop in faults.items()))
    least_stops, least_tried = LEAST_COVERED[leg]
    assert stops >= least_stops
    assert len(tried) >= least_tried
    assert user.check_models()
