"""Buttons and fields, each with an accessible name."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QCompleter,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTabBar,
    QWidget,
)

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.wording import number, plain_dashes
from stillpoint_desktop.ui.theme.icons import icon as themed_icon
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.text import caption, literal, show_hint, tip

if TYPE_CHECKING:
    _AnyButton = QAbstractButton
else:
    _AnyButton = object  # a class can have only one Qt base

_POPUP_MARGINS = 44


class Pressable(_AnyButton):
    """What every button does, whether Qt draws it or we do."""

    _pressed_at = -inf

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click is not for a button that the first one brought under the pointer."""
        if event.timestamp() - self._pressed_at <= QApplication.doubleClickInterval():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, and not a dialog's default one."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class _Button(Pressable, QPushButton):
    pass


def button(
    text: str, on_click: Callable[[], object] | None = None, *, kind: str = "", icon: str = ""
) -> QPushButton:
    """`kind` is "primary", "quiet", or "icon" for one whose text is only its name and tooltip."""
    made = _Button("" if kind == "icon" else literal(text))
    made.setProperty("kind", kind)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if kind == "icon":
        made.setAccessibleName(text)
        made.setToolTip(tip(text))
    if icon:
        set_icon(made, icon, "on_accent" if kind == "primary" else "muted")
    if on_click:
        made.clicked.connect(settle_typing)
        made.clicked.connect(lambda: on_click())
    return made


def settle_typing() -> None:
    """Commit a half-typed field. Buttons and shortcuts leave the focus in it, so it would wait."""
    field = QApplication.focusWidget()
    if isinstance(field, QLineEdit | QAbstractSpinBox):
        field.clearFocus()
        if field.isVisible():
            field.setFocus()


def _is_undo_key(event: QKeyEvent) -> bool:
    """Fields pass these up to the window, which has the one undo stack."""
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(
        QKeySequence.StandardKey.Redo
    )


def check_box(text: str, on_click: Callable[[bool], object] | None = None) -> QCheckBox:
    made = QCheckBox(literal(text))
    if on_click:
        made.clicked.connect(lambda: on_click(made.isChecked()))
    return made


def labelled(title: str, control: QWidget) -> QWidget:
    return holder(column(caption(title), control, None, gap=4))


class LineField(QLineEdit):
    def __init__(self, name: str, placeholder: str = "", completions: Sequence[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(limits.TEXT_CHARACTERS * 4)  # so that the model refuses, and says why
        if completions:
            completer = QCompleter(list(completions), self)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_undo_key(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def show_text(self, text: str) -> None:
        """Follow the model without moving the cursor of someone who is typing."""
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)


def search_field(name: str) -> LineField:
    field = LineField(name, name)
    field.addAction(themed_icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    return field


class TextField(QPlainTextEdit):
    """Many lines. Undo is the workspace's, and Tab moves on."""

    edited = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("role", "reading")
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(lambda: self.edited.emit(self.text()))

    def text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_undo_key(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def show_text(self, text: str) -> None:
        """Someone who is typing keeps their place, as after an undo in the middle of a page."""
        if text == self.text():
            return
        from_end = self.document().characterCount() - self.textCursor().position()
        with QSignalBlocker(self):
            self.setPlainText(text)
        if self.hasFocus():
            cursor = self.textCursor()
            cursor.setPosition(max(0, self.document().characterCount() - from_end))
            self.setTextCursor(cursor)


class NumberField(QSpinBox):
    """Emits `valueChanged` when the number is complete, and takes any dash as a minus."""

    def __init__(self, name: str, low: int = 0, high: int = limits.NUMBER) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(72)
        self.lineEdit().textEdited.connect(self._name_the_range)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_undo_key(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setRange(min(value, self.minimum()), max(value, self.maximum()))
                self.setValue(value)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop the digit that goes too far, and so take 120 for 12."""
        if self._is_too_far(text):
            return QValidator.State.Intermediate, plain_dashes(text), position
        return super().validate(plain_dashes(text), position)  # type: ignore[return-value, unused-ignore]

    def _is_too_far(self, text: str) -> bool:
        """Whether it is out of range, and more digits cannot mend that."""
        typed = plain_dashes(text).strip()
        if not re.fullmatch(r"[+-]?[0-9]{1,30}", typed):
            return False
        return not min(0, self.minimum()) <= int(typed) <= max(0, self.maximum())

    def _name_the_range(self, text: str) -> None:
        if self._is_too_far(text):
            low = self.minimum() + bool(self.specialValueText())
            show_hint(self, f"Type a number from {number(low)} to {number(self.maximum())}.")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change a number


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

    def showPopup(self) -> None:
        widest = self.view().sizeHintForColumn(0) + _POPUP_MARGINS
        self.view().setMinimumWidth(min(widest, self.window().width() // 2))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt draws it, but a choice that is too long ends in … and is not cut mid-letter."""
        option: Any = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - _POPUP_MARGINS
        text = self.currentText() or self.placeholderText()
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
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

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page past it must not switch tabs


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
