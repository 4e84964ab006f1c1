"""Links from anything on screen to the rule behind it."""

from collections.abc import Sequence
from html import escape
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, Qt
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


class RuleLinks(QLabel):
    """Words that each open an entry of the rules."""

    def __init__(self, role: str = "body") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.linkActivated.connect(lambda entry: open_rule(self, entry))

    def show_links(self, links: Sequence[tuple[str, str]]) -> None:
        """Each is a text with its entry's path, or with "" to be plain."""
        self.setAccessibleName(", ".join(text for text, _ in links))
        self.setText(" · ".join(_anchor(text, entry) for text, entry in links))

    def changeEvent(self, event: QEvent) -> None:
        """Links take their colour when the text is set, so a new theme needs it set again."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            text = self.text()
            self.clear()
            self.setText(text)


def _anchor(text: str, entry: str) -> str:
    if not entry:
        return escape(text)
    return f'<a href="{escape(entry)}" style="text-decoration:none">{escape(text)}</a>'


def rule_link(text: str, entry: str, role: str = "body") -> QLabel:
    """A label that opens its rule, if it has one."""
    if not entry:
        return label(text, role, wrap=True)
    made = RuleLinks(role)
    made.show_links([(text, entry)])
    return made
