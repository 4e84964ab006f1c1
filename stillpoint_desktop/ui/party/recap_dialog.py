"""The recap as the players will read it, before it is copied or saved."""

from PySide6.QtGui import QGuiApplication, QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from stillpoint_desktop.exchange.recap import recap_of
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library.files import safe_stem, write_atomically
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_save


class RecapDialog(Dialog):
    def __init__(self, origin: QWidget, session: Session, party: Party) -> None:
        self._text = recap_of(session.workspace, party.id)  # a refusal leaves no dialog behind
        super().__init__(origin, "The recap", 680)
        self._session, self._party = session, party
        self.preview = QTextBrowser()
        self.preview.setAccessibleName("Preview of the recap")
        self.preview.setProperty("role", "reading")
        self.preview.setOpenLinks(False)
        self.preview.setTabChangesFocus(True)
        self.preview.setMinimumHeight(px(160))
        self.preview.document().setIndentWidth(px(20))
        full = check_box("Include the full log", self._choose)
        copy = button("Copy", self._copy)
        self.arrange(
            self.preview, full, go="Save…", dismiss="Close", others=[copy], grows=self.preview
        )
        self.resize(self.minimumWidth(), self.screen().availableGeometry().height() * 5 // 6)
        self._show()

    def accept(self) -> None:
        name = f"{safe_stem(self._party.title)}-recap.md"
        if path := ask_to_save(self, "Export the recap", "Markdown (*.md)", name):
            with self._session.reporting():
                write_atomically(path, self._text.encode())
                self._session.tell(f"Saved {path.name}")
                super().accept()

    def _choose(self, is_full: bool) -> None:
        with self._session.reporting():
            self._text = recap_of(self._session.workspace, self._party.id, with_log=is_full)
            self._show()

    def _show(self) -> None:
        document = self.preview.document()
        document.setMarkdown(self._text, QTextDocument.MarkdownFeature.MarkdownNoHTML)
        room, block = QTextBlockFormat(), document.begin().next()
        room.setTopMargin(px(14))
        while block.isValid():
            if block.blockFormat().headingLevel():
                QTextCursor(block).mergeBlockFormat(room)
            block = block.next()
        self.preview.moveCursor(QTextCursor.MoveOperation.Start)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text)
        self._session.tell("The recap is copied")
