"""Two versions side by side: only what differs."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.library.differences import Difference
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    card,
    column,
    holder,
    refill,
    row,
    scrolling,
)
from stillpoint_desktop.ui.widgets.text import caption, label

_MOST_ROWS = 100


class DifferencesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        area = scrolling(column(self._box, STRETCH))
        area.setAccessibleName("What differs")
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(area))

    def say(self, text: str) -> None:
        refill(self._box, [card(label(text, "reading", tone="muted", wrap=True), margin=16)])

    def show_all(self, found: Sequence[Difference], *, reveals: bool) -> None:
        if found:
            refill(self._box, _parts(found, reveals=reveals))
        else:
            self.say("This version reads the same as the present one.")


def _parts(found: Sequence[Difference], *, reveals: bool) -> Iterator[QWidget]:
    for section, each in groupby(found[:_MOST_ROWS], key=lambda difference: difference.section):
        group = list(each)
        heads = _columns(caption(section), caption("This version"), caption("Now"))
        lines = [_line(d) for d in group if reveals or not d.is_secret]
        if len(lines) < len(group):
            lines.append(label("A secret differs.", tone="muted"))
        yield card(heads, *lines)
    if len(found) > _MOST_ROWS:
        yield label(f"And {counted(len(found) - _MOST_ROWS, 'more difference')}", tone="muted")


def _line(difference: Difference) -> QWidget:
    then = label(difference.then or "—", "strong" if difference.then else "body", wrap=True)
    now = label(difference.now or "—", tone="muted", wrap=True)
    return holder(_columns(label(shortened(difference.label, 120), wrap=True), then, now))


def _columns(*cells: QWidget) -> QHBoxLayout:
    box = row(gap=12)
    for cell, share in zip(cells, (3, 4, 4), strict=True):
        policy = cell.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        cell.setSizePolicy(policy)
        box.addWidget(cell, share, Qt.AlignmentFlag.AlignTop)
    return box
