"""The About dialog: the games' credits, and every licence."""

from importlib.metadata import metadata

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from stillpoint_desktop.ui.about.notices import PROJECT, Notice, all_notices
from stillpoint_desktop.ui.shell.window import APP_NAME
from stillpoint_desktop.ui.theme.icons import app_icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import TextField
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.text import caption, label

_CREDITS = (
    "Pillars is by Spencer Marks, and derives from The Fantasy Trip. "
    "Our copy of STILLPOINT names no author. "
    "The games belong to their makers; this app is unofficial, and they have not endorsed it."
)


class AboutDialog(Dialog):
    def __init__(self, origin: QWidget) -> None:
        super().__init__(origin, f"About {APP_NAME}", 900)
        notices = all_notices()
        self._text = TextField("Licence text")
        self._text.setProperty("role", "small")
        self._text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        parts: LinesList[Notice] = LinesList("Licences", lambda it: TwoLines(it.title, it.terms))
        parts.setFixedWidth(px(224))
        parts.picked.connect(self._show)
        parts.source.show_records(notices)
        parts.select(lambda notice: notice is notices[0])
        self._show(notices[0])
        licences = row(parts, self._text, gap=12, grows=self._text)
        self.arrange(_heading(), caption("Licences"), licences, dismiss="Close", grows=licences)
        room = self.screen().availableGeometry()
        self.resize(self.minimumWidth(), min(px(600), room.height() - 64))

    def _show(self, notice: Notice) -> None:
        self._text.show_text(notice.text)


def _heading() -> QHBoxLayout:
    project = metadata(PROJECT)
    emblem = QLabel()
    emblem.setPixmap(app_icon().pixmap(px(80)))
    words = column(
        label(f"Version {project['Version']}", "strong"),
        label(f"{project['Summary']}.", tone="muted", wrap=True),
        label(_CREDITS, "reading", wrap=True),
        gap=4,
    )
    return row(emblem, words, gap=16, grows=words)
