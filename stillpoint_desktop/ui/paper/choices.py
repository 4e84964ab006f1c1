"""The choices that printing and exporting share."""

from typing import cast

from PySide6.QtCore import QLocale, QObject, QSettings, Signal

from stillpoint_desktop.exchange.pdf.export import PdfOptions
from stillpoint_desktop.exchange.pdf.paper import Paper, paper_for_territory
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.text import literal

_PAPER = "paper/size"


class Choices(QObject):
    """The paper is remembered. Asking for secrets never is."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: QSettings) -> None:
        super().__init__(parent)
        self._settings = settings
        local = paper_for_territory(QLocale.territoryToCode(QLocale.system().territory()))
        self.paper = Segments("Paper", [("a4", "A4"), ("letter", "Letter")], local)
        if (remembered := settings.value(_PAPER)) in self.paper.buttons:
            self.paper.show_choice(str(remembered))
        self.form = Segments("Kind of PDF", [("fillable", "Fillable"), ("flat", "Flat")])
        self.secrets = check_box("")
        self.paper.chosen.connect(self._remember)
        self.secrets.clicked.connect(self.changed)

    def offer_secrets(self, game_id: str, whose: str) -> None:
        """`whose` is a word such as "my". With none, nothing is offered."""
        secret = look_of(game_id).secret
        self.secrets.setChecked(False)
        self.secrets.setText(literal(f"Include {whose} {secret}"))
        self.secrets.setVisible(bool(whose and secret))

    def options(self) -> PdfOptions:
        paper = cast("Paper", self.paper.choice())
        return PdfOptions(paper, self.form.choice() == "flat", self.secrets.isChecked())

    def _remember(self, paper: str) -> None:
        self._settings.setValue(_PAPER, paper)
        self.changed.emit()
