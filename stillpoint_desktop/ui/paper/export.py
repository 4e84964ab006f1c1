"""The few choices of a PDF export, and the export itself."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_blank, export_characters
from stillpoint_desktop.exchange.pdf.paper import Paper, paper_for_territory
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.files import safe_stem, write_atomically
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.controls import Segments, check_box, labelled
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_save


class ExportDialog(Dialog):
    """With no characters it exports a blank sheet."""

    def __init__(
        self, origin: QWidget, session: Session, game_id: str, characters: Sequence[Character]
    ) -> None:
        look = look_of(game_id)
        super().__init__(origin, "Export PDF" if characters else f"Blank {look.title} sheet", 360)
        self._session = session
        self._game_id, self._characters = game_id, characters
        self.setProperty("accent", look.accent)
        local = paper_for_territory(QLocale.territoryToCode(QLocale.system().territory()))
        self.paper = Segments("Paper", [("a4", "A4"), ("letter", "Letter")], local)
        if (remembered := session.settings.value("paper/size")) in self.paper.buttons:
            self.paper.show_choice(str(remembered))
        self.form = Segments("Kind of PDF", [("fillable", "Fillable"), ("flat", "Flat")])
        self.secrets = check_box(f"Include my {look.secret}")
        choices = labelled("Paper", self.paper), labelled("Kind", self.form), self.secrets
        self.arrange(*choices, go="Export…")
        self.secrets.setVisible(bool(characters and look.secret))

    def accept(self) -> None:
        stem = safe_stem(self._characters[0].name) if self._characters else f"{self._game_id}-blank"
        path = ask_to_save(self, self.windowTitle(), "PDF (*.pdf)", f"{stem}.pdf")
        if path is None:
            return
        super().accept()
        self._session.settings.setValue("paper/size", self.paper.choice())
        options = PdfOptions(
            paper=cast("Paper", self.paper.choice()),
            flat=self.form.choice() == "flat",
            secrets=self.secrets.isChecked(),
        )
        with self._session.reporting():
            if self._characters:
                export = export_characters(self._characters, options)
            else:
                export = export_blank(self._game_id, options)
            write_atomically(path, export.data)
            self._session.tell(
                " ".join([f"Saved {path.name}.", *export.warnings]),
                "Open",
                lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)),
            )
