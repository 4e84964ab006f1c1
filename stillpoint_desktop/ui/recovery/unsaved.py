"""Work that the library's folder will not take."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, listed_briefly, shortened
from stillpoint_desktop.library import recovery
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.file_dialogs import ask_for_folder
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import label, show_text

_NAMED = 5


class UnsavedNotice(QFrame):
    """It stays for as long as saving fails."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._cause = label(role="small", wrap=True)
        headline = "Not saved yet. Your work is kept here, and will be saved as soon as it can be."
        words = column(label(headline, "strong", tone="bad", wrap=True), self._cause, gap=2)
        elsewhere = button("Save elsewhere…", self._save_elsewhere)
        self.setLayout(
            column(holder(row(words, elsewhere, margin=12, grows=words), "alert"), margin=8)
        )

    def show_cause(self, cause: str) -> None:
        self._cause.setText(cause)
        self.setVisible(bool(cause))
        announce(self.window(), f"Not saved yet. {cause}" if cause else "Everything is saved.")

    def _save_elsewhere(self) -> None:
        with self._session.reporting():
            _save_elsewhere(self, self._session)


def offer_rescue(origin: QWidget, session: Session, quit_anyway: Callable[[], object]) -> None:
    titles = [
        shortened(write.document.title, 60) for write in session.workspace.saver.unsaved().values()
    ]
    titles += ["the log"] * session.workspace.log.has_unwritten
    what = f"The latest changes to {listed_briefly(titles, _NAMED)} are only in this window."
    cause = label(session.workspace.saver.trouble, tone="bad", wrap=True)
    dialog = Dialog(origin, "Your work is not saved", 560)

    def leave() -> None:
        dialog.reject()
        quit_anyway()

    def rescue() -> None:
        try:
            if _save_elsewhere(dialog, session):
                leave()
        except UserError as error:
            show_text(cause, str(error))

    save = button("Save elsewhere and quit…", rescue, kind="primary")
    stay = button("Keep working", dialog.reject)
    choices = row(button("Quit and lose them", leave, kind="quiet"), STRETCH, stay, save)
    parts = (label(dialog.windowTitle(), "heading"), label(what, wrap=True), cause, choices)
    dialog.setLayout(column(*parts, gap=12, margin=20))
    dialog.open()
    save.setFocus()


def _save_elsewhere(origin: QWidget, session: Session) -> bool:
    if folder := ask_for_folder(origin, "Save the unsaved work in"):
        paths = recovery.save_elsewhere(session.workspace, folder)
        session.tell(f"Saved {counted(len(paths), 'file')} in {folder}")
    return folder is not None
