"""Fields to type in, each with an accessible name."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QEvent, QMimeData, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTextOption,
)
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.typed_numbers import read_number, read_whole, without_unit
from stillpoint_desktop.base.wording import MINUS
from stillpoint_desktop.rules.questions import dice_in
from stillpoint_desktop.ui.theme.icons import add_icon
from stillpoint_desktop.ui.theme.icons import icon as themed_icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.committing import Committing, decimal_mark
from stillpoint_desktop.ui.widgets.growth import Growth
from stillpoint_desktop.ui.widgets.keys import is_alt_chord, is_alt_code, is_option_character
from stillpoint_desktop.ui.widgets.layouts import column, holder
from stillpoint_desktop.ui.widgets.painting import painting, text_width
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.text import caption

_LONGEST_WORD = 2_000
_CONTROL = Qt.KeyboardModifier.ControlModifier
_ARROWS_WIDTH = 22
_STEP_KEYS: dict[int, int] = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_PageUp: 10,
    Qt.Key.Key_PageDown: -10,
}

if TYPE_CHECKING:
    _AnyField = QWidget
else:
    _AnyField = object  # a class can have only one Qt base


def labelled(title: str, control: QWidget) -> QWidget:
    return holder(column(caption(title), control, None, gap=4))


class _YieldsShortcuts(_AnyField):
    """The window's commands come before a field's own keys, but never before a character."""

    takes_words = True

    @property
    def is_pending(self) -> bool:
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            takes_back = self.is_pending and event.matches(QKeySequence.StandardKey.Undo)
            if takes_back or is_alt_code(event) or self._is_character(event):
                event.accept()
                return True
            if self._is_command(event):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would type the & of a French Alt+1, and the digits of an Alt code."""
        if is_alt_code(event) or (is_alt_chord(event) and not self._is_character(event)):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _is_character(self, event: QKeyEvent) -> bool:
        return self.takes_words and is_option_character(event)

    def _is_command(self, event: QKeyEvent) -> bool:
        if not event.modifiers() & _CONTROL:
            return False
        pressed = QKeySequence(event.keyCombination())
        actions = (each for each in self.window().children() if isinstance(each, QAction))
        return any(pressed in action.shortcuts() for action in actions)


class LineField(_YieldsShortcuts, QLineEdit):
    def __init__(self, name: str, placeholder: str = "", completions: Sequence[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(limits.TEXT_CHARACTERS * 4)  # so that the model refuses, and says why
        if completions:
            from stillpoint_desktop.ui.widgets.completer import NameCompleter

            self.setCompleter(NameCompleter(completions, self))

    def show_text(self, text: str) -> None:
        """Follow the model without moving the cursor of someone who is typing."""
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)


class TitleField(LineField):
    """A name that heads its page, and is typed over in place."""

    def __init__(self, name: str, placeholder: str = "Unnamed") -> None:
        super().__init__(name, placeholder)
        self.setProperty("role", "title")
        self.setProperty("kind", "bare")


def search_field(name: str) -> LineField:
    field = LineField(name, name)
    add_icon(field, "search", QLineEdit.ActionPosition.LeadingPosition)
    keep_per_document(field, field.text, field.setText)
    return field


class TextField(_YieldsShortcuts, QPlainTextEdit):
    """Many lines. Undo is the workspace's, and Tab moves on. On a page that scrolls, it grows."""

    edited = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("role", "reading")
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(lambda: self.edited.emit(self.text()))
        self._growth = Growth(self)

    def text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        """Someone who is typing keeps their place, as after an undo in the middle of a page."""
        if text == self.text():
            return
        from_end = self.document().characterCount() - self.textCursor().position()
        with QSignalBlocker(self):
            self.clear()
            self._wrap_to_suit(text)
            self.setPlainText(text)
        if self.hasFocus():
            cursor = self.textCursor()
            cursor.setPosition(max(0, self.document().characterCount() - from_end))
            self.setTextCursor(cursor)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._growth.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._growth.fit()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._wrap_to_suit(f"{self.text()} {source.text()}")
        super().insertFromMimeData(source)

    def _wrap_to_suit(self, text: str) -> None:
        """Qt's search for a place to break is quadratic in a word, such as a pasted picture."""
        is_huge = max(map(len, text.split()), default=0) > _LONGEST_WORD
        modes = QTextOption.WrapMode
        self.setWordWrapMode(modes.WrapAnywhere if is_huge else modes.WrapAtWordBoundaryOrAnywhere)


class CheckedField(Committing, LineField):
    """Text such as dice, which goes to `take` once it is entered."""

    selects_on_click = False

    def __init__(self, name: str, take: Callable[[str], object], placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._take = take

    def take(self, text: str) -> None:
        self._take(text)


class NumberField(Committing, LineField):
    """Emits `valueChanged` when a number is entered or stepped to. An amount may be dice too."""

    valueChanged = Signal(object)
    takes_words = False

    def __init__(
        self,
        name: str,
        low: int = 0,
        high: int = limits.NUMBER,
        *,
        kind: Literal["whole", "decimal", "amount"] = "whole",
        is_scratch: bool = False,
        has_arrows: bool = True,
        unit: str = "",
    ) -> None:
        super().__init__(name)
        self.low, self.high, self.kind, self.is_scratch = low, high, kind, is_scratch
        self._has_arrows, self._unit = has_arrows, unit
        self._value: float | str | None = None
        self._if_blank = 0
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        if has_arrows:
            self.setMinimumWidth(72)
            self.setTextMargins(0, 0, _ARROWS_WIDTH - 8, 0)
        self.show_value(max(low, min(0, high)))

    def value(self) -> Any:
        return self._value

    def show_value(self, value: float | str | None) -> None:
        """None leaves it blank. A number out of range is shown as it is."""
        self._value = value
        words = f"{value:.10g}" if isinstance(value, float) else str("" if value is None else value)
        self.show_text(words.replace("-", MINUS))

    def show_if_blank(self, value: int) -> None:
        """What a blank stands for, which the arrows step from."""
        self._if_blank = value
        self.setPlaceholderText(str(value))

    def take(self, text: str) -> None:
        low, high, mark = self.low, self.high, decimal_mark()
        text = without_unit(text, self._unit)
        if self.kind == "decimal":
            self._change(float(read_number(text, low, high, decimal_mark=mark)))
        else:
            dice = dice_in(text) if self.kind == "amount" else ""
            self._change(dice or read_whole(text, low, high, decimal_mark=mark))

    def step(self, by: int) -> None:
        if self.commit() and not isinstance(self._value, str):
            start = self._if_blank if self._value is None else self._value
            self._change(max(self.low, min(round(start + by, 9), self.high)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._has_arrows and event.key() in _STEP_KEYS:
            self.step(_STEP_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        step = next((by for by, box in self._arrows().items() if box.contains(spot)), 0)
        if step and event.button() == Qt.MouseButton.LeftButton:
            self.step(step)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_on_arrow = any(b.contains(event.position().toPoint()) for b in self._arrows().values())
        self.setCursor(Qt.CursorShape.ArrowCursor if is_on_arrow else Qt.CursorShape.IBeamCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            for by, box in self._arrows().items():
                glyph = QRect(0, 0, 14, 14)
                glyph.moveCenter(box.center())
                glyph.translate(-1, 2 * by)
                themed_icon("control-up" if by > 0 else "control-down").paint(painter, glyph)

    def sizeHint(self) -> QSize:
        longest = max(str(self.low), str(self.high), key=len)[:7]
        width = text_width("0" * len(longest), "body") + _ARROWS_WIDTH + px(20)
        return QSize(width, super().sizeHint().height())

    def _arrows(self) -> dict[int, QRect]:
        up = QRect(self.width() - _ARROWS_WIDTH, 0, _ARROWS_WIDTH, self.height() // 2)
        return {1: up, -1: up.translated(0, up.height())} if self._has_arrows else {}

    def _change(self, value: float | str) -> None:
        if value != self._value:
            self.show_value(value)
            self.valueChanged.emit(value)
