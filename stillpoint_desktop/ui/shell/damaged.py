"""The page for a file that cannot be opened."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.controls import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.text import label


class DamagedPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.cause = label(role="reading", wrap=True)
        reveal = button("Show in folder", lambda: self.command_requested.emit("Show in folder"))
        self.setLayout(
            column(
                label("This file cannot be opened", "title", wrap=True),
                self.cause,
                label("It has been left exactly as it is.", "reading", tone="muted", wrap=True),
                row(reveal, STRETCH),
                STRETCH,
                margin=32,
            )
        )

    def show_document(self, document_id: str) -> None:
        try:
            self._session.workspace.document(document_id)
        except UserError as error:
            self.cause.setText(str(error))
