"""The facts of a finished step or a stat block: numbers in a row, then rules in words."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import Fact
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    column,
    divider,
    holder,
    refill,
    row,
)
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.sources import SourceTag, quiet
from stillpoint_desktop.ui.widgets.stand_ins import StandInMark
from stillpoint_desktop.ui.widgets.text import label

_ONE_LINE = 26


class Findings(QWidget):
    """`is_brief` suits a pane: smaller figures, on no plate."""

    def __init__(self, *, is_brief: bool = False) -> None:
        super().__init__()
        self._is_brief = is_brief
        self._facts: tuple[Fact, ...] = ()
        self._box = column(gap=4 if is_brief else 16)
        self.setLayout(self._box)

    def show_facts(self, facts: Sequence[Fact]) -> None:
        self.setHidden(not facts)
        if tuple(facts) == self._facts:
            return
        self._facts = tuple(facts)
        figures = [self._figure(fact.label, fact.number) for fact in facts if fact.number]
        has_mark = any(fact.number and fact.number.has_stand_in for fact in facts)
        entries = [
            _entry(fact, has_mark=has_mark) for fact in facts if fact.text or not fact.number
        ]
        parts: list[QWidget] = []
        if figures:
            grid = Grid(52 if self._is_brief else 68, figures, gap=0)
            mark = StandInMark("these numbers")
            strip = row(grid, mark, gap=0, margin=0 if self._is_brief else 8, grows=grid)
            parts.append(holder(strip, "clear" if self._is_brief else "option"))
            mark.show_for(*(fact.number for fact in facts))
        refill(self._box, [*parts, Grid(280, entries, gap=16)] if entries else parts)

    def _figure(self, title: str, explained: Explained) -> QWidget:
        figure = NumberButton("figure" if self._is_brief else "number")
        figure.show_number(explained)
        name = label(title, "small", wrap=True)
        name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        return holder(column(row(STRETCH, figure, STRETCH), name, STRETCH, gap=0))


def _entry(fact: Fact, *, has_mark: bool) -> QWidget:
    is_long = len(fact.label) > _ONE_LINE
    title, rule = label(fact.label, "heading", tone=fact.tone, wrap=is_long), divider("ornament")
    top = row(title, SourceTag(fact.source), rule, grows=title if is_long else rule)
    return holder(
        column(
            top,
            label(quiet(fact.text) if has_mark else fact.text, "prose", wrap=True),
            STRETCH,
            gap=2,
        )
    )
