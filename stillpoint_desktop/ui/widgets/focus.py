"""Tab order. Qt's follows the order of creation, which parts that are built late would spoil."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

_TAKES_TAB = Qt.FocusPolicy.TabFocus.value


def focus_next(window: QWidget, *, forward: bool) -> bool:
    """Move the focus in reading order: group by group, top to bottom and left to right."""
    step = 1 if forward else -1
    target = next(_stops_after(QApplication.focusWidget(), window, step), None)
    if target is None:
        return False
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    scroll_to(target)
    return True


def _stops_after(current: QWidget | None, window: QWidget, step: int) -> Iterator[QWidget]:
    """Only the groups on the way to the next stop are looked into."""
    path = _path_to(current, window)
    if not _is_stop(path[-1]) or len(path) == 1:
        # From a control that has just gone, it is the first in the nearest group that is left.
        for group in reversed(path):
            yield from _stops_among(_live_children(group), 1)
        return
    for group, child in reversed(list(pairwise(path))):
        siblings = _live_children(group)[::step]
        yield from _stops_among(siblings[siblings.index(child) + 1 :], step)
    yield from _stops_among(_live_children(window)[::step], step)


def _path_to(widget: QWidget | None, window: QWidget) -> list[QWidget]:
    """From the window down, as far as a stop or the last group that is still there."""
    above = []
    while widget is not None and widget is not window:
        above.append(widget)
        widget = widget.parentWidget()
    path = [window]
    for each in takewhile(_is_live, reversed(above) if widget else ()):
        path.append(each)
        if _is_stop(each):
            break
    return path


def scroll_area_around(widget: QWidget) -> QScrollArea | None:
    above = widget.parentWidget()
    while above and not isinstance(above, QScrollArea):
        above = above.parentWidget()
    return above if isinstance(above, QScrollArea) else None


def scroll_to(widget: QWidget) -> None:
    """A dialog that is too tall scrolls as a whole, so there may be two areas around it."""
    inner = widget
    while area := scroll_area_around(inner):
        area.ensureWidgetVisible(widget, 0, 24)
        inner = area


def tab_stops(widget: QWidget) -> list[QWidget]:
    return list(_stops_among(_live_children(widget), 1))


def _stops_among(widgets: list[QWidget], step: int) -> Iterator[QWidget]:
    for each in widgets:
        if _is_stop(each):
            yield each
        else:
            yield from _stops_among(_live_children(each)[::step], step)


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy().value & _TAKES_TAB)


def _is_live(widget: QWidget) -> bool:
    return widget.isVisible() and widget.isEnabled() and not widget.isWindow()


def _live_children(widget: QWidget) -> list[QWidget]:
    live = [each for each in widget.children() if isinstance(each, QWidget) and _is_live(each)]
    return _in_reading_order(live) if live[1:] else live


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
