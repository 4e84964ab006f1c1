"""Facts on screen: numbers as tiles, words as lines."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.ui.widgets.layouts import Grid, card, column, holder, refill, row
from stillpoint_desktop.ui.widgets.numbers import NumberTile
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import label


class FactsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._facts: tuple[Fact, ...] = ()
        self._box = column()
        self.setLayout(self._box)

    def show_facts(self, facts: Sequence[Fact]) -> None:
        self.setHidden(not facts)
        if tuple(facts) == self._facts:
            return
        self._facts = tuple(facts)
        tiles = [_tile(fact) for fact in facts if fact.number]
        lines = [_line(fact) for fact in facts if fact.text or not fact.number]
        parts: list[QWidget] = [self._marked(Grid(112, tiles))] if tiles else []
        refill(self._box, [*parts, card(*lines, gap=12)] if lines else parts)

    def _marked(self, tiles: QWidget) -> QWidget:
        mark = StandInMark("these numbers")
        whole = holder(row(tiles, mark, gap=0, grows=tiles))
        mark.show_for(*(fact.number for fact in self._facts))
        return whole


def _tile(fact: Fact) -> QWidget:
    tile = NumberTile(fact.label)
    if fact.number:
        tile.show_number(fact.number)
    return tile


def _line(fact: Fact) -> QWidget:
    words = column(label(fact.label, "strong", tone=fact.tone, wrap=True), gap=2)
    if fact.text:
        words.addWidget(label(fact.text, "prose", wrap=True))
    line = row(words, grows=words)
    line.addWidget(SourceTag(fact.source), 0, Qt.AlignmentFlag.AlignTop)
    return holder(line)
