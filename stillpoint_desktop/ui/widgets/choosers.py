"""Controls that choose among a few things, each with an accessible name."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTabBar,
    QWidget,
)

from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.committing import settle_typing
from stillpoint_desktop.ui.widgets.cut_text import note_cut
from stillpoint_desktop.ui.widgets.keys import is_alt_chord, is_plain_character
from stillpoint_desktop.ui.widgets.layouts import row
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.sources import quiet
from stillpoint_desktop.ui.widgets.text import literal

_POPUP_MARGINS = 44
_MOVING_KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


def check_box(text: str, on_click: Callable[[bool], object] | None = None) -> QCheckBox:
    made = QCheckBox(literal(text))
    if on_click:
        made.clicked.connect(lambda: on_click(made.isChecked()))
    return made


class ChoiceField(QComboBox):
    """A drop-down of (id, label) pairs."""

    chosen = Signal(str)

    def __init__(self, name: str, choices: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)
        self._choices: list[tuple[str, str]] = []
        self.set_choices(choices)
        self.activated.connect(lambda: self.chosen.emit(self.choice()))

    def set_choices(self, choices: Iterable[tuple[str, str]]) -> None:
        """The choice stays if it is still offered."""
        if (wanted := list(choices)) != self._choices:
            current, self._choices = self.choice(), wanted
            self.clear()
            for key, text in wanted:
                self.addItem(text, key)
            if self.findData(current) >= 0:
                self.show_choice(current)

    def choice(self) -> str:
        return str(self.currentData() or "")

    def show_choice(self, key: str) -> None:
        self.setCurrentIndex(self.findData(key))

    def keep_per_document(self) -> None:
        """For a choice that no document stores. It starts as the first on the list."""

        def put(key: str) -> None:
            self.setCurrentIndex(max(0, self.findData(key)))
            self.chosen.emit(self.choice())

        keep_per_document(self, lambda: self.choice() if self.currentIndex() > 0 else "", put)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and arrows search the open list. Closed, Qt would choose at each of them."""
        if self.view().isVisible():  # a key that the list had no use for
            event.ignore()
            return
        is_character = is_plain_character(event) and event.key() != Qt.Key.Key_Space
        if is_character or event.key() in _MOVING_KEYS:
            self.showPopup()
            QApplication.sendEvent(self.view(), event)
        elif is_alt_chord(event) or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def showPopup(self) -> None:
        widest = self.view().sizeHintForColumn(0) + _POPUP_MARGINS
        self.view().setMinimumWidth(min(widest, self.window().width() // 2))
        # A list that was made before its field had the theme would never show one.
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt draws it, but a choice that is too long ends in … and is not cut mid-letter."""
        option: Any = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - _POPUP_MARGINS
        text = quiet(self.currentText()) or self.placeholderText()
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        if option.currentText != text:
            note_cut(self, self.rect(), text)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TabBar(QTabBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        keep_per_document(self, lambda: max(0, self.currentIndex()), self.setCurrentIndex)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if settle_typing(self):
            super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Segments(QWidget):
    """A few (id, label) choices side by side, one of them on."""

    chosen = Signal(str)

    def __init__(self, name: str, choices: Sequence[tuple[str, str]], first: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {key: button(text) for key, text in choices}
        self._group = QButtonGroup(self)
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setAccessibleDescription(name)
            self._group.addButton(each)
        self._group.buttonClicked.connect(lambda: self.chosen.emit(self.choice()))
        self.setLayout(row(*self.buttons.values(), gap=4))
        self.show_choice(first or choices[0][0])

    def choice(self) -> str:
        return next(key for key, each in self.buttons.items() if each.isChecked())

    def show_choice(self, key: str) -> None:
        self.buttons[key].setChecked(True)
