"""The choices that printing and exporting share."""

from typing import cast

from PySide6.QtCore import QLocale, QObject, QSettings, Signal

from stillpoint_desktop.exchange.pdf.export import PdfOptions
from stillpoint_desktop.exchange.pdf.page_size import PageSize, page_size_for_territory
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.text import literal

_PAGE_SIZE = "paper/size"


class Choices(QObject):
    """The page size is remembered. Asking for secrets never is."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: QSettings) -> None:
        super().__init__(parent)
        self._settings = settings
        local = page_size_for_territory(QLocale.territoryToCode(QLocale.system().territory()))
        self.page_size = Segments("Paper", [("a4", "A4"), ("letter", "Letter")], local)
        if (remembered := settings.value(_PAGE_SIZE)) in self.page_size.buttons:
            self.page_size.show_choice(str(remembered))
        self.form = Segments("Kind of PDF", [("fillable", "Fillable"), ("flat", "Flat")])
        self.secrets = check_box("")
        self.page_size.chosen.connect(self._remember)
        self.secrets.clicked.connect(self.changed)

    def offer_secrets(self, game_id: str, whose: str) -> None:
        """`whose` is a word such as "my". With none, nothing is offered."""
        secret = look_of(game_id).secret
        self.secrets.setChecked(False)
        self.secrets.setText(literal(f"Include {whose} {secret}"))
        self.secrets.setVisible(bool(whose and secret))

    def options(self) -> PdfOptions:
        page_size = cast("PageSize", self.page_size.choice())
        return PdfOptions(page_size, self.form.choice() == "flat", self.secrets.isChecked())

    def _remember(self, page_size: str) -> None:
        self._settings.setValue(_PAGE_SIZE, page_size)
        self.changed.emit()
