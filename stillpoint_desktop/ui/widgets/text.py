"""Text on screen. Whatever a user typed shows as typed, never as markup."""

import re
from html import escape
from unicodedata import bidirectional

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QWidget

from stillpoint_desktop.ui.widgets.cut_text import note_cut
from stillpoint_desktop.ui.widgets.layouts import Part, divider, row

_LONG_WORD = re.compile(r"[\w!-~]{25,}")


def label(text: str = "", role: str = "body", *, tone: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setProperty("tone", tone)
    if wrap:
        made.setWordWrap(True)
        made.setMinimumWidth(1)  # or one long word would widen the page
    return made


def caption(text: str) -> QLabel:
    return label(text.upper(), "caption")


def heading(title: str, *controls: Part, mark: QWidget | None = None) -> QHBoxLayout:
    """The `mark` of its sources stands by the title, and a rule runs on to the controls."""
    words, rule = label(title, "heading"), divider("ornament")
    words.setContentsMargins(0, 0, 4, 0)
    return row(words, *([mark] if mark else []), rule, *controls, gap=4, grows=rule)


def breakable(text: str) -> str:
    """A label wraps only between words, and would cut off a very long word or number."""
    return _LONG_WORD.sub(lambda word: "\N{ZERO WIDTH SPACE}".join(word[0]), text)


def isolated(name: str) -> str:
    """A right-to-left name would turn round the words and numbers beside it."""
    is_right_to_left = any(bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}" if is_right_to_left else name


def show_text(widget: QLabel, text: str, tone: str | None = None) -> None:
    """Set a label's text, and hide the label while it has none."""
    widget.setText(text)
    if tone is not None:
        restyle(widget, "tone", tone)
    widget.setHidden(not text)


def restyle(widget: QWidget, name: str, value: str) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def tip(text: str) -> str:
    """A tooltip has no plain-text mode."""
    return f'<p style="white-space:pre-wrap">{escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """For buttons, menus and tabs, where a single & marks a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


class ElidedLabel(QLabel):
    """One line that ends in … where it has no room."""

    def __init__(self, text: str = "", role: str = "body", tone: str = "") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = " ".join(self.text().split())
        shown = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, self.width())
        if shown != line:
            note_cut(self, self.rect(), line)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)
