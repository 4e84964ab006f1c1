"""The choices that printing and exporting share."""

from typing import cast

from PySide6.QtCore import QLocale, QObject, QSettings, Signal

from stillpoint_desktop.exchange.pdf.export import PdfOptions
from stillpoint_desktop.exchange.pdf.page_size import PageSize, page_size_for_territory
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.text import label, literal

_PAGE_SIZE, _BLACK_AND_WHITE = "paper/size", "paper/black_and_white"
_FORMS = {
    "pencil": "What changes in an evening is left empty.",
    "flat": "Every box is filled in, as it stands now.",
    "fillable": "A whole sheet in colour, to type in and read back.",
}


class Choices(QObject):
    """The page size and black and white are remembered. Asking for secrets never is."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: QSettings, form: str) -> None:
        super().__init__(parent)
        self._settings = settings
        local = page_size_for_territory(QLocale.territoryToCode(QLocale.system().territory()))
        self.page_size = Segments("Paper", [("a4", "A4"), ("letter", "Letter")], local)
        if (remembered := settings.value(_PAGE_SIZE)) in self.page_size.buttons:
            self.page_size.show_choice(str(remembered))
        self.form = Segments("Kind of PDF", [(key, key.title()) for key in _FORMS], form)
        self.form_note = label(_FORMS[form], "small", wrap=True)
        self.one_page, self.black_and_white = check_box("One page"), check_box("Black and white")
        self.black_and_white.setChecked(settings.value(_BLACK_AND_WHITE, False, bool) is True)
        self._is_sheet = True
        self.secrets = check_box("")
        self.page_size.chosen.connect(self._remember)
        self.black_and_white.clicked.connect(self._remember)
        self.form.chosen.connect(self._show_form)
        self.form.chosen.connect(self.changed)
        for tick in (self.secrets, self.one_page):
            tick.clicked.connect(self.changed)

    def offer_for(self, *, is_sheet: bool) -> None:
        """Call it once the choices are laid out. A handout is always flat."""
        self._is_sheet = is_sheet
        self._show_form()

    def offer_secrets(self, game_id: str, whose: str) -> None:
        """`whose` is a word such as "my". With none, nothing is offered."""
        secret = look_of(game_id).secret
        self.secrets.setChecked(False)
        self.secrets.setText(literal(f"Include {whose} {secret}"))
        self.secrets.setVisible(bool(whose and secret))

    def options(self) -> PdfOptions:
        page_size = cast("PageSize", self.page_size.choice())
        return PdfOptions(
            page_size,
            flat=self._is_flat,
            secrets=self.secrets.isChecked(),
            pencil=self._is_sheet and self.form.choice() == "pencil",
            one_page=self._is_sheet and self._is_flat and self.one_page.isChecked(),
            black_and_white=self._is_flat and self.black_and_white.isChecked(),
        )

    @property
    def _is_flat(self) -> bool:
        return not self._is_sheet or self.form.choice() != "fillable"

    def _show_form(self) -> None:
        self.form_note.setText(_FORMS[self.form.choice()])
        self.one_page.setHidden(not (self._is_sheet and self._is_flat))
        self.black_and_white.setHidden(not self._is_flat)

    def _remember(self) -> None:
        self._settings.setValue(_PAGE_SIZE, self.page_size.choice())
        self._settings.setValue(_BLACK_AND_WHITE, self.black_and_white.isChecked())
        self.changed.emit()
