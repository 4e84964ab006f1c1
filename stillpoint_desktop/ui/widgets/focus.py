"""Tab order. Qt's follows the order of creation, which parts that are built late would spoil."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget


def focus_next(window: QWidget, *, forward: bool) -> bool:
    """Move the focus in reading order: group by group, top to bottom and left to right."""
    stops, current = tab_stops(window), QApplication.focusWidget()
    if not stops:
        return False
    target = _stop_after(current, stops, 1 if forward else -1)
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    scroll_to(target)
    return True


def _stop_after(current: QWidget | None, stops: list[QWidget], step: int) -> QWidget:
    """From a control that has just gone, it is the first in the nearest group that is left."""
    while current is not None:
        if current in stops:
            return stops[(stops.index(current) + step) % len(stops)]
        if inside := next((stop for stop in stops if current.isAncestorOf(stop)), None):
            return inside
        current = current.parentWidget()
    return stops[0]


def scroll_to(widget: QWidget) -> None:
    ancestor = widget.parentWidget()
    while ancestor is not None:
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(widget, 0, 24)
        ancestor = ancestor.parentWidget()


def tab_stops(widget: QWidget) -> list[QWidget]:
    stops = []
    for child in _in_reading_order(_live_children(widget)):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus:
            stops.append(child)
        else:
            stops += tab_stops(child)
    return stops


def _live_children(widget: QWidget) -> list[QWidget]:
    children = (child for child in widget.children() if isinstance(child, QWidget))
    return [c for c in children if c.isVisible() and c.isEnabled() and not c.isWindow()]


def _in_reading_order(widgets: list[QWidget]) -> list[QWidget]:
    """Widgets whose heights overlap form a line."""
    lines: list[list[QWidget]] = []
    bottom = -1
    for widget in sorted(widgets, key=QWidget.y):
        if not lines or widget.y() > bottom:
            lines.append([])
            bottom = widget.geometry().bottom()
        lines[-1].append(widget)
        bottom = max(bottom, widget.geometry().bottom())
    return [widget for line in lines for widget in sorted(line, key=QWidget.x)]
