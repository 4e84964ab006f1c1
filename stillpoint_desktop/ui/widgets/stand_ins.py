"""The one mark that a card or heading has for all the stand-ins under it."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from stillpoint_desktop.base.wording import shortened, signed
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.explanation import ListingPopup
from stillpoint_desktop.ui.widgets.layouts import column, holder
from stillpoint_desktop.ui.widgets.links import RuleLinks
from stillpoint_desktop.ui.widgets.painting import draw_button_plate, draw_stand_in_mark, painting
from stillpoint_desktop.ui.widgets.text import breakable, label, tip

_MEANING = "We supplied these, where our copy has a gap."


class Cited(NamedTuple):
    """Anything else that has a source. `entry` is the path of its rule."""

    name: str
    source: Source | None
    entry: str = ""


Sourced = Explained | Entry | Cited | None


def cited_together(name: str, entries: Mapping[str, Entry], section: str) -> Cited:
    """A section of the rules, which counts as a stand-in if any of its entries is one."""
    is_one = any(each.source == "stand-in" for each in entries.values())
    return Cited(name, "stand-in" if is_one else None, section)


class StandInMark(DrawnButton):
    """It shows while anything that it is given rests on a stand-in, and a click lists those."""

    def __init__(self, card: str) -> None:
        super().__init__()
        self._parts: list[Explained | Entry | Cited] = []
        self.setAccessibleName(f"Stand-ins in {card}")
        self.setToolTip(tip("Some of this rests on stand-ins. Click to see what."))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._explain)
        self.hide()

    def show_for(self, *parts: Sourced) -> None:
        self._parts = [part for part in parts if part and _rests_on_one(part)]
        if self.isHidden() == bool(self._parts):
            self.setVisible(bool(self._parts))

    def sizeHint(self) -> QSize:
        return QSize(32, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, rest="")
            draw_stand_in_mark(painter, QPointF(self.width() / 2, self.height() / 2), 5)

    def _explain(self) -> None:
        meaning = label(_MEANING, "prose")
        top = column(label("Stand-ins", "heading"), meaning, gap=0)
        parts = [each for at, each in enumerate(self._parts) if each not in self._parts[:at]]
        popup = ListingPopup(self, top, holder(column(*map(_line, parts))))
        popup.setAccessibleName(self.accessibleName())
        popup.open()


def _rests_on_one(part: Explained | Entry | Cited) -> bool:
    if isinstance(part, Explained):
        return part.has_stand_in
    return part.source == "stand-in"


def _line(part: Explained | Entry | Cited) -> QWidget:
    """A number has the terms that are stand-ins under it."""
    links = RuleLinks("small" if isinstance(part, Explained) else "strong")
    if not isinstance(part, Explained):
        links.show_links([(_fitted(part.name), part.entry if isinstance(part, Cited) else "")])
        return links
    terms = (each for each in part.terms if each.source == "stand-in")
    links.show_links([(f"{_fitted(t.label)} {signed(t.amount)}", t.entry) for t in terms])
    title = label(f"{_fitted(part.label)} {part.text}", "strong", wrap=True)
    return holder(column(title, links, gap=0))


def _fitted(name: str) -> str:
    return breakable(shortened(name, 120))
