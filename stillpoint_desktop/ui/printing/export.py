"""Saving as a PDF, and the short way to it for the open character or party."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.progress import CancelledError, Progress
from stillpoint_desktop.exchange.pdf.export import Export
from stillpoint_desktop.exchange.pdf.export_request import ExportRequest, Subject, fulfil
from stillpoint_desktop.library.files import safe_stem, write_atomically
from stillpoint_desktop.library.travel.moments import remember_as_shown, sent
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.jobs import run_watched
from stillpoint_desktop.ui.printing.choices import Choices
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import labelled
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_save


class ExportDialog(Dialog):
    def __init__(self, origin: QWidget, session: Session, subject: Subject) -> None:
        super().__init__(origin, "Export PDF", 360)
        self._session, self._subject = session, subject
        self.setProperty("accent", look_of(subject.game_id).accent)
        self.choices = choices = Choices(self, session.settings, "fillable")
        parts = (
            labelled("Paper", choices.page_size),
            labelled("Kind", choices.form),
            choices.form_note,
            choices.one_page,
            choices.black_and_white,
            choices.secrets,
        )
        self.arrange(*parts, go="Export…")
        choices.offer_for(is_sheet=True)
        choices.offer_secrets(subject.game_id, "each" if subject.state else "my")

    def accept(self) -> None:
        request = ExportRequest("sheets", self._subject, self.choices.options())
        if (path := ask_where(self, request)) is None:
            return
        with self._session.reporting(), suppress(CancelledError):
            report = save(self, self._session, request, path)
            self._session.tell(report, "Open", partial(open_file, path))
        super().accept()


def stem_of(request: ExportRequest) -> str:
    subject, product = request.subject, request.product
    if product == "sheets":
        return safe_stem(subject.name)
    if product == "scenes" and len(subject.scenes) == 1:
        return safe_stem(subject.scenes[0].scene.title)
    is_deck, is_for_the_gm = product in ("cards", "features"), product in ("gm", "scenes")
    is_theirs = (is_deck and subject.characters) or (is_for_the_gm and subject.state)
    return f"{safe_stem(subject.name) if is_theirs else subject.game_id}-{product}"


def ask_where(origin: QWidget, request: ExportRequest) -> Path | None:
    return ask_to_save(origin, "Save PDF", "PDF (*.pdf)", f"{stem_of(request)}.pdf")


def save(origin: QWidget, session: Session, request: ExportRequest, path: Path) -> str:
    """Returns what to tell the user. The file is not touched until all of it is made."""

    if can_return := request.product == "sheets" and not request.options.is_flat:
        leaving = [sent(session.workspace, each) for each in request.subject.characters]
        request = replace(request, subject=replace(request.subject, characters=leaving))

    def make(progress: Progress) -> Export:
        export = fulfil(request, progress)
        progress(1, 1)
        write_atomically(path, export.data)
        if can_return:
            _remember(session, export)
        return export

    export = run_watched(origin, session.background, "Saving the PDF", make)
    return " ".join([f"Saved {path.name}.", *export.warnings])


def _remember(session: Session, export: Export) -> None:
    # Imported here, so that the dialog does not wait for the PDF reader.
    from stillpoint_desktop.exchange.readback.sheets import read_sheets

    with suppress(UserError):  # too large to be read back
        remember_as_shown(session.workspace, [x.character for x in read_sheets(export.data)])


def open_file(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
