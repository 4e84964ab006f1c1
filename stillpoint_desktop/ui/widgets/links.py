"""Links from anything on screen to the rule behind it."""

from html import escape
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from stillpoint_desktop.ui.widgets.text import label


@runtime_checkable
class ShowsRules(Protocol):
    def request_rule(self, entry: str) -> None: ...


def open_rule(origin: QWidget, entry: str) -> None:
    """Ask the window around a widget for an entry of its game's rules, by dotted path."""
    widget: QWidget | None = origin
    while widget is not None and not isinstance(widget, ShowsRules):
        if widget.windowType() == Qt.WindowType.Popup:
            widget.close()
        widget = widget.parentWidget()
    if widget is not None:
        widget.request_rule(entry)


def rule_link(text: str, entry: str, role: str = "body") -> QLabel:
    """A label that opens its rule, if it has one."""
    made = label(text, role, wrap=True)
    if entry:
        made.setTextFormat(Qt.TextFormat.RichText)
        made.setText(f'<a href="#" style="text-decoration:none">{escape(text)}</a>')
        made.setAccessibleName(text)
        made.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        made.linkActivated.connect(lambda: open_rule(made, entry))
    return made
