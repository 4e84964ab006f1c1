"""A number's explanation: each term, its source, and the way to adjust it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.controls import LineField, NumberField, Segments, button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, divider, holder, row
from stillpoint_desktop.ui.widgets.links import rule_link
from stillpoint_desktop.ui.widgets.popup import Popup
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import label

_MOST_TERMS = 14


@dataclass(frozen=True)
class Adjuster:
    """`reset` is None while the number has no adjustments."""

    adjust: Callable[[Literal["add", "set"], int, str], None]
    reset: Callable[[], None] | None


def in_words(explained: Explained) -> str:
    terms = (f"{term.label} {signed(term.amount)} ({term.source})" for term in explained.terms)
    return "\n".join([f"{explained.label}: {explained.text}", *terms])


def terms_table(explained: Explained) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(4 if len(explained.terms) <= _MOST_TERMS else 0)
    grid.setColumnStretch(0, 1)
    for index, term in enumerate(explained.terms):
        first = index == 0 and not explained.is_modifier
        amount = label(number(term.amount) if first else signed(term.amount), "strong")
        grid.addWidget(rule_link(term.label, term.entry), index, 0)
        grid.addWidget(SourceTag(term.source), index, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(amount, index, 2, Qt.AlignmentFlag.AlignRight)
    if not explained.terms:
        grid.addWidget(label("Nothing adds to this yet.", tone="muted"))
    return holder(grid)


class ExplanationPopup(Popup):
    def __init__(
        self, anchor: QWidget, numbers: Sequence[Explained], adjuster: Adjuster | None = None
    ) -> None:
        """The adjuster is for the first of the numbers."""
        super().__init__(anchor)
        self.setProperty("accent", accent_name(anchor))
        self.setAccessibleName(in_words(numbers[0]))
        self.setFixedWidth(px(360))
        box = column(margin=16)
        for explained in numbers:
            title = label(explained.label, "heading", wrap=True)
            box.addLayout(row(title, label(explained.text, "number", tone="accent"), grows=title))
            box.addWidget(divider())
            box.addWidget(terms_table(explained))
        if adjuster:
            box.addWidget(self._adjusting(adjuster, numbers[0].label))
        self.setLayout(box)

    def _adjusting(self, adjuster: Adjuster, title: str) -> QWidget:
        mode = Segments("Kind of adjustment", [("add", "Add"), ("set", "Set to")])
        amount = NumberField("Amount", -limits.NUMBER)
        reason = LineField("Reason", "Why? It shows on the sheet")

        def apply() -> None:
            amount.interpretText()
            self.close()
            adjuster.adjust(
                "set" if mode.choice() == "set" else "add", amount.value(), reason.text()
            )

        def reset() -> None:
            self.close()
            if adjuster.reset:
                adjuster.reset()

        def unfold() -> None:
            opener.hide()
            form.show()
            amount.setFocus()
            amount.selectAll()
            self.fit()

        reason.returnPressed.connect(apply)
        apply_button = button("Apply", apply, kind="primary")
        form = holder(column(row(mode, amount, grows=amount), row(reason, apply_button)))
        opener = button(f"Adjust {title}"[:32], unfold, kind="quiet", icon="pencil")
        resetter = button("Reset", reset, kind="quiet", icon="rotate-ccw")
        section = holder(column(divider(), form, row(opener, STRETCH, resetter)))
        form.hide()
        resetter.setHidden(adjuster.reset is None)
        return section
