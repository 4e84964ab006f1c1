"""What must hold on any screen. Each check yields the widgets that fail it, and how."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QCheckBox,
    QHeaderView,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QSplitterHandle,
    QTabBar,
    QTextEdit,
    QWidget,
)

from stillpoint_desktop.ui.asking.card import QuestionCard
from stillpoint_desktop.ui.asking.placing import Backdrop
from stillpoint_desktop.ui.widgets.focus import tab_stops
from stillpoint_desktop.ui.widgets.hint import Hint
from tests.ui.user import name_of, visible_in

MARKUP = "<b>R&D<img src=x>"
NO_ROLE = (QAccessible.Role.NoRole, QAccessible.Role.Client, QAccessible.Role.Border)
LEAST_TARGET = 32


def in_view(front):
    return [each for each in visible_in(front) if each.window() is front]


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


def nesting_faults(_front, shown):
    """A table or a text that is as large as its content does not scroll, and may be anywhere."""
    areas = only(shown, QScrollArea)
    for inner in only(shown, QAbstractScrollArea):
        bars = inner.verticalScrollBar(), inner.horizontalScrollBar()
        scrolls = inner in areas or any(bar.maximum() > bar.minimum() for bar in bars)
        is_part = isinstance(inner, QHeaderView)
        if scrolls and not is_part and any(x is not inner and x.isAncestorOf(inner) for x in areas):
            yield inner, "scrolls inside a scroll area"


# A hint passes, a question can be set aside, its backdrop lets clicks through, a handle is a line.
_MAY_COVER = Hint | QuestionCard | Backdrop | QSplitterHandle


def cover_faults(_front, shown):
    """Of two children that overlap, the later is on top."""
    families = {}
    for each in shown:
        families.setdefault(each.parentWidget(), []).append((each, each.geometry()))
    for parent, children in families.items():
        for (lower, below), (upper, above) in combinations(children, 2):
            if above.intersects(below) and not isinstance(upper, _MAY_COVER):
                for control in filter(is_control, (lower, *lower.findChildren(QWidget))):
                    place = QRect(control.mapTo(parent, QPoint()), control.size())
                    if control.isVisible() and (place & below).intersects(above):
                        yield control, f"is covered by {type(upper).__name__}"


def is_control(widget):
    return isinstance(widget, QAbstractButton) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus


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
        text = each.toPlainText().upper()  # as a caption sets it
        if "R&D" in text and MARKUP.upper() not in text:
            yield each, "shows text as markup"


def ampersand_faults(front, shown):
    for menu in front.findChildren(QMenu):
        if any("R&D" in action.text() for action in menu.actions()):
            yield menu, "reads & as a shortcut"
    for each in only(shown, QPushButton, QCheckBox):
        if "R&D" in each.text():
            yield each, "reads & as a shortcut"


CHECKS = (access_faults, fit_faults, nesting_faults, cover_faults, markup_faults, ampersand_faults)
