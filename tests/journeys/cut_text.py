"""Finding text that is cut short, and that no tooltip gives in full."""

import inspect
import re
from html import unescape

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QTableView,
    QToolTip,
    QWidget,
)

from stillpoint_desktop.ui.widgets import painting
from stillpoint_desktop.ui.widgets.sources import quiet
from stillpoint_desktop.ui.widgets.text import ElidedLabel
from tests.journeys.screen_checks import only

# What a frame, padding and an arrow leave no room for.
AROUND_A_CHOICE, AROUND_A_PLACEHOLDER, AROUND_A_CELL, AROUND_A_TITLE = 44, 22, 18, 16
ENOUGH_OF_A_TEXT = 200


class CutText:
    """Qt's own controls are measured. What we draw ourselves is watched as it is drawn."""

    def __init__(self, monkeypatch):
        self._whole, self._drawn, self._readable = {}, {}, set()
        painting._fitted.cache_clear()
        for metrics in (QFontMetrics, QFontMetricsF):
            monkeypatch.setattr(metrics, "elidedText", self._watch_cutting(metrics.elidedText))
        monkeypatch.setattr(QPainter, "drawText", self._watch_drawing(QPainter.drawText))

    def faults(self, _front, shown):
        yield from _lost_lines(shown)
        for widget, spot, text in (*_cut_in_controls(shown), *self._cut_in_drawings(shown)):
            kind = type(widget), type(widget.parent()), text
            if kind in self._readable or _plain(text)[:ENOUGH_OF_A_TEXT] in _tooltip(widget, spot):
                self._readable.add(kind)
            else:
                owner = widget.parent()
                yield owner if isinstance(owner, QAbstractScrollArea) else widget, f"cuts “{text}”"

    def _cut_in_drawings(self, shown):
        """A widget that once cut its text is drawn afresh, as it may have been given room since."""
        suspects = [each for each in shown if each in self._drawn]
        for widget in suspects:
            del self._drawn[widget]
            widget.grab()
            yield from ((widget, spot, text) for text, spot in self._drawn.pop(widget, {}).items())

    def _watch_cutting(self, elide):
        def watch(metrics, text, *rest):
            if (shown := elide(metrics, text, *rest)) != text:
                self._whole[shown] = text
            return shown

        return watch

    def _watch_drawing(self, draw):
        def watch(painter, *parts):
            if parts[-1] in self._whole and len(parts) == 3 and (widget := _being_painted()):
                spot = painter.transform().map(QRectF(parts[0]).center()).toPoint()
                self._drawn.setdefault(widget, {})[self._whole[parts[-1]]] = spot
            return draw(painter, *parts)

        return watch


def _being_painted():
    frame = inspect.currentframe()
    while frame := frame.f_back:
        if frame.f_code.co_name in ("paintEvent", "paint"):
            owner = frame.f_locals["self"]
            owner = owner.parent() if isinstance(owner, QAbstractItemDelegate) else owner
            if isinstance(owner, QWidget) and not isinstance(owner, ElidedLabel):
                return owner.viewport() if isinstance(owner, QAbstractScrollArea) else owner
            return None
    return None


def _lost_lines(shown):
    for each in only(shown, QLabel):
        if (
            each.wordWrap()
            and each.text()
            and each.heightForWidth(each.width()) > each.height() + 1
        ):
            yield each, "has lost a line"


def _cut_in_controls(shown):
    for each in only(shown, QLabel, QPushButton, QCheckBox, QRadioButton, QComboBox, QLineEdit):
        if text := _cut_text_of(each):
            yield each, each.rect().center(), text
    for view in only(shown, QAbstractItemView):
        draws_its_rows = type(view.itemDelegate()).__module__.startswith("stillpoint_desktop")
        if isinstance(view, QTableView) or not draws_its_rows:
            cut = _cut_titles(view) if isinstance(view, QHeaderView) else _cut_cells(view)
            yield from ((view.viewport(), spot, text) for spot, text in cut)


def _cut_text_of(widget):
    if isinstance(widget, QComboBox):
        text, around = quiet(widget.currentText()) or widget.placeholderText(), AROUND_A_CHOICE
    elif isinstance(widget, QLineEdit):  # the cursor reaches all that was typed
        text, around = "" if widget.text() else widget.placeholderText(), AROUND_A_PLACEHOLDER
    elif isinstance(widget, ElidedLabel):
        text, around = " ".join(widget.text().split()), 0
    elif not widget.text() or (isinstance(widget, QLabel) and widget.wordWrap()):
        return ""
    else:
        is_cut = widget.sizeHint().width() > widget.width() + 8  # a button can spare its padding
        return widget.text().replace("&&", "&") * is_cut
    return text * _is_wider(widget, text, widget.width() - around)


def _cut_titles(header):
    for section in range(header.count()):
        title = str(header.model().headerData(section, header.orientation()) or "")
        left, width = header.sectionViewportPosition(section), header.sectionSize(section)
        if title and width and header.sectionSizeHint(section) > width + AROUND_A_TITLE // 2:
            yield QRectF(left, 0, width, header.height()).center().toPoint(), title


def _cut_cells(view):
    model, seen = view.model(), view.viewport().rect()
    columns = range(model.columnCount() if hasattr(view, "columnWidth") else 1)
    for index in (model.index(row, at) for row in range(model.rowCount()) for at in columns):
        box, text = view.visualRect(index) & seen, str(index.data() or "")
        is_ours = getattr(model, "columns", None) and model.columns[index.column()].kind == "source"
        is_one_line = box.isValid() and not is_ours and not view.wordWrap()
        if is_one_line and _is_wider(view, text, box.width() - AROUND_A_CELL):
            yield box.center(), text


def _is_wider(widget, text, room):
    return bool(text) and widget.fontMetrics().horizontalAdvance(text) > room + 1


def _tooltip(widget, spot):
    """What shows when the pointer rests there."""
    if widget.visibleRegion().isEmpty():
        widget.grab()  # as scrolling to it would paint it
    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, spot, widget.mapToGlobal(spot)))
    text = QToolTip.text()
    for each in QApplication.topLevelWidgets():
        if each.windowType() == Qt.WindowType.ToolTip:
            each.close()
            each.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return _plain(unescape(re.sub(r"<[^>]*>", " ", text)))


def _plain(text):
    return " ".join(text.replace("\N{ZERO WIDTH SPACE}", "").casefold().split())
