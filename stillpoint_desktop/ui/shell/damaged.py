"""The page for a file that cannot be opened."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library import housekeeping, recovery
from stillpoint_desktop.library.disk import Unavailable
from stillpoint_desktop.library.history import Version
from stillpoint_desktop.library.kinds import summary_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.recovery.times import in_words
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, card, column, row, scrolling
from stillpoint_desktop.ui.widgets.text import caption, label

_LONGEST_CAUSE = 600


class DamagedPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._id = ""
        self._good: tuple[Version, Document] | None = None
        self.cause = label(role="reading", wrap=True)
        self._state = label(role="reading", tone="muted", wrap=True)
        self._name, self._when = label(role="heading", wrap=True), label(tone="muted", wrap=True)
        restore = button("Restore this version", self._restore, kind="primary")
        self._offer = card(
            caption("Last good version"),
            self._name,
            self._when,
            row(restore, button("Open as a copy", self._open_copy), STRETCH),
            label("Restoring moves the damaged file to the trash, as it is.", "small", wrap=True),
            margin=16,
        )
        reveal = button("Show in folder", lambda: self.command_requested.emit("Show in folder"))
        parts = column(
            label("This file cannot be opened", "title", wrap=True),
            self.cause,
            self._state,
            self._offer,
            row(reveal, button("Move to the trash", self._trash, icon="trash-2"), STRETCH),
            STRETCH,
            gap=16,
            margin=32,
        )
        self.setLayout(column(scrolling(parts)))

    def show_document(self, document_id: str) -> None:
        workspace, self._id = self._session.workspace, document_id
        may_pass = False
        try:
            workspace.document(document_id)
        except UserError as error:
            self.cause.setText(str(error)[:_LONGEST_CAUSE])
            may_pass = isinstance(error, Unavailable)
        self._good = None if may_pass else recovery.last_good(workspace, document_id)
        self._offer.setVisible(self._good is not None)
        outlook = "" if self._good else " No earlier version of it is known."
        if may_pass:
            outlook = " It will open as soon as it can be read."
        self._state.setText(f"It has been left exactly as it is.{outlook}")
        if self._good:
            version, document = self._good
            self._name.setText(shortened(document.title, 120))
            self._when.setText(f"{summary_of(document)} · {in_words(version.at)}")

    def _restore(self) -> None:
        if self._good:
            with self._session.reporting():
                document = recovery.recover(self._session.workspace, self._id, self._good[1])
                self._session.open_requested.emit(document.id)

    def _open_copy(self) -> None:
        if self._good:
            with self._session.reporting():
                copy = recovery.open_as_copy(self._session.workspace, self._good[0])
                self._session.open_requested.emit(copy.id)

    def _trash(self) -> None:
        with self._session.reporting():
            housekeeping.trash_damaged(self._session.workspace, self._id)
            self._session.tell("The damaged file is in the trash")
