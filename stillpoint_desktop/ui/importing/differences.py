"""A sheet's differences side by side, each with its tick."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from stillpoint_desktop.base.wording import shared_start
from stillpoint_desktop.exchange.readback.differences import Difference
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.layouts import column, divider, holder
from stillpoint_desktop.ui.widgets.text import caption, label, tip

_LONGEST_LABEL = 34
_LONGEST_TEXT, _CONTEXT = 400, 24
_SHORT_TEXT = 72
_FIRST_COLUMN = 184
_NOTHING = "—"
_TONES = {"added": "good", "removed": "bad"}


class DifferenceList(QWidget):
    """One that would replace a change made in the app starts unticked."""

    toggled = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.ticks: dict[Difference, QCheckBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(16)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnMinimumWidth(0, px(_FIRST_COLUMN))
        self._titles = ["Take", "As exported", "On the sheet"]
        self._titles += ["In the app now"] * any(d.is_conflict for d in review.differences)
        for place, title in enumerate(self._titles):
            self._grid.addWidget(caption(title), 0, place)
            self._grid.setColumnStretch(place, (0, 3, 4, 3)[place])
        for difference in sorted(review.differences, key=lambda each: not each.is_conflict):
            self._add(difference, review.effects.get(difference, ""))

    def accepted(self) -> list[Difference]:
        return [difference for difference, tick in self.ticks.items() if tick.isChecked()]

    def tick_all(self, is_on: bool) -> None:
        for tick in self.ticks.values():
            tick.setChecked(is_on)
        self.toggled.emit()

    def _add(self, difference: Difference, effect: str) -> None:
        line = self._grid.rowCount() + 1
        self._grid.addWidget(divider(), line - 1, 0, 1, len(self._titles))
        self._grid.addWidget(self._tick(difference), line, 0)
        in_app = difference.in_app if difference.is_conflict else difference.exported
        exported, written, in_app = _excerpts([difference.exported, difference.written, in_app])
        role = "figure" if difference.kind in ("number", "tracker") else "strong"
        role = "body" if len(difference.written) > _SHORT_TEXT else role
        tone = _TONES.get(difference.kind, "accent")
        self._grid.addWidget(_cell(label(exported, tone="muted", wrap=True)), line, 1)
        span = 1 if difference.is_conflict else len(self._titles) - 2
        self._grid.addWidget(
            _cell(label(written, role, tone=tone, wrap=True), effect), line, 2, 1, span
        )
        if difference.is_conflict:
            self._grid.addWidget(
                _cell(label(in_app, role, wrap=True), "Changed here too", "bad"), line, 3
            )

    def _tick(self, difference: Difference) -> QCheckBox:
        title = difference.label
        short = title if len(title) <= _LONGEST_LABEL else title[: _LONGEST_LABEL - 1] + "…"
        tick = self.ticks[difference] = check_box(short, lambda _: self.toggled.emit())
        tick.setChecked(not difference.is_conflict)
        tick.setAccessibleName(title)
        tick.setToolTip(tip(title) if short != title else "")
        said = f"From {difference.exported or 'nothing'} to {difference.written or 'nothing'}."
        in_app = f" In the app: {difference.in_app or 'nothing'}." * difference.is_conflict
        tick.setAccessibleDescription(said + in_app)
        return tick


def _cell(value: QLabel, note: str = "", tone: str = "") -> QWidget:
    notes = [label(note, "small", tone=tone, wrap=True)] if note else []
    return holder(column(value, *notes, gap=0))


def _excerpts(texts: Sequence[str]) -> list[str]:
    """Long texts are shown from just before they part."""
    start, is_long = 0, max(map(len, texts)) > _SHORT_TEXT
    if is_long:
        start = texts[0].rfind(" ", 0, max(0, shared_start(texts) - _CONTEXT)) + 1
    tail = shared_start([text[start:][::-1] for text in texts])
    excerpts = []
    for text in texts:
        end = min(start + _LONGEST_TEXT, len(text) - max(0, tail - _CONTEXT) * is_long)
        shown = "…" * (start > 0) + text[start:end].strip() + "…" * (end < len(text))
        excerpts.append(shown or _NOTHING)
    return excerpts
