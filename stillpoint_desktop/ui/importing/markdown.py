"""A character as Markdown, seen first and then copied or saved."""

from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.exchange.markdown.export import as_markdown
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.files import safe_stem, write_atomically
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import TextField
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_save
from stillpoint_desktop.ui.widgets.layouts import STRETCH, row


def copy_markdown(session: Session, character: Character, *, secrets: bool = False) -> None:
    QApplication.clipboard().setText(as_markdown(character, secrets=secrets))
    session.tell(f"Copied {character.title} as Markdown")


class MarkdownDialog(Dialog):
    def __init__(self, origin: QWidget, session: Session, character: Character) -> None:
        super().__init__(origin, "Export Markdown", 680)
        self._session, self._character = session, character
        look = look_of(character.game)
        self.setProperty("accent", look.accent)
        self.preview = TextField("Markdown")
        self.preview.setReadOnly(True)
        self.preview.setProperty("role", "body")
        self.preview.setMinimumHeight(px(280))
        self.secrets = check_box(f"Include my {look.secret}", lambda _: self._show())
        choices = row(self.secrets, STRETCH, button("Copy to the clipboard", self._copy))
        self.arrange(self.preview, choices, go="Save…", grows=self.preview)
        self.secrets.setVisible(bool(look.secret))
        self._show()

    def accept(self) -> None:
        name = f"{safe_stem(self._character.name)}.md"
        if path := ask_to_save(self, self.windowTitle(), "Markdown (*.md)", name):
            with self._session.reporting():
                write_atomically(path, self.preview.text().encode())
                self._session.tell(f"Saved {path.name}")
            super().accept()

    def _show(self) -> None:
        self.preview.show_text(as_markdown(self._character, secrets=self.secrets.isChecked()))

    def _copy(self) -> None:
        copy_markdown(self._session, self._character, secrets=self.secrets.isChecked())
        super().accept()
