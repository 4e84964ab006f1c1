"""An entry as players will read it: the reference's own page for it, set as a card."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import with_stop
from stillpoint_desktop.library.house_rules.effects import effects_of, picked_fields
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import YES
from stillpoint_desktop.reference.guide import guide_for
from stillpoint_desktop.reference.pages import Listing, Page, Value, plain
from stillpoint_desktop.reference.rule_pages import RulePages
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import column, divider, holder, refill
from stillpoint_desktop.ui.widgets.ornaments import DoubleRule
from stillpoint_desktop.ui.widgets.text import breakable, caption, label

_PAUSE = 150  # milliseconds
_LONGEST_FIGURE, _LONGEST_CAPTION = 12, 32


class Reading(QFrame):
    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._page: Page | None = None
        self._place = Place(model.game.rules_type, {}, None)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(_PAUSE)
        self._pause.timeout.connect(self._read)
        self.setProperty("surface", "card")
        self.setAccessibleDescription("As players will read it")
        self._title = label(role="title", wrap=True)
        self._box = column()
        top = column(caption("Players will read"), self._title, DoubleRule(), gap=2)
        self.setLayout(column(top, self._box, gap=12, margin=20))

    def show_place(self, place: Place) -> None:
        """It needs the whole rules built, so it waits for a pause in the edits."""
        is_edit = place.address == self._place.address
        self._place = place
        if is_edit:
            self._pause.start()
        else:
            self._pause.stop()
            self._read()

    def _read(self) -> None:
        game, place = self._model.game, self._place
        self._title.setText(breakable(place.value("name") or place.title))
        try:
            pages = RulePages(game.rules(self._model.working), guide_for(game.id))
        except UserError:
            self._page = None
            refill(self._box, self._while_faulty())
            return
        path = ".".join(place.address)  # it may have been removed during the pause
        if path in pages.entries and (page := pages.entry_page(path)) != self._page:
            self._page = page
            refill(self._box, _parts(page))

    def _while_faulty(self) -> Iterator[QWidget]:
        place = self._place
        does = (
            effects_in_words(effects_of(place), self._model.words) if picked_fields(place) else []
        )
        for text in filter(None, [place.value("text"), *map(with_stop, does)]):
            yield _words(text, "reading")
        yield _words("The rest shows once the faults are mended.", "prose")


def _parts(page: Page) -> Iterator[QWidget]:
    yield from (_words(plain(each.words), "reading") for each in page.paragraphs)
    values = [each for each in page.values if not _goes_unsaid(each)]
    if figures := [each for each in values if _is_figure(each)]:
        yield holder(Flow(*map(_figure, figures), gap=6))
    if traits := [each.label for each in values if each.text == YES]:
        yield _words(" · ".join(traits), "strong")
    for value in values:
        if value not in figures and value.text != YES:
            yield _titled(value.label, value.text)
    for listing in page.listings:
        if listing.lines:
            yield _titled(listing.title, _lines(listing))


def _goes_unsaid(value: Value) -> bool:
    is_nothing = value.is_blank and value.text in ("No", "None")
    return is_nothing or value.label.startswith(f"{value.text}: ")


def _is_figure(value: Value) -> bool:
    is_short = len(value.text) <= _LONGEST_FIGURE and len(_bare(value.label)) <= _LONGEST_CAPTION
    return is_short and value.text != YES


def _bare(title: str) -> str:
    """Without its aside, which is for whoever fills it in."""
    return title.partition(" (")[0]


def _words(text: str, role: str) -> QLabel:
    return label(breakable(text), role, wrap=True)


def _figure(value: Value) -> QWidget:
    parts = label(_bare(value.label), "small"), label(value.text, "figure")
    for each in parts:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box = column(*parts, gap=0)
    box.setContentsMargins(12, 4, 12, 4)
    return holder(box, "option")


def _titled(title: str, text: str) -> QWidget:
    heading = _words(_bare(title), "small")
    return holder(column(divider(), heading, _words(text, "reading"), gap=2))


def _lines(listing: Listing) -> str:
    lines = (
        line.name.text
        if line.band.text in ("", line.name.text)
        else f"{line.band.text}: {line.name.text}"
        for line in listing.lines
    )
    return " · ".join(lines)
