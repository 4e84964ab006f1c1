"""A number's explanation: each term, its source, and the way to adjust it."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import number, shortened, signed
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import Segments
from stillpoint_desktop.ui.widgets.committing import settle_typing
from stillpoint_desktop.ui.widgets.fields import LineField, NumberField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, divider, holder, row, scrolling
from stillpoint_desktop.ui.widgets.links import rule_link
from stillpoint_desktop.ui.widgets.popup import Popup
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import breakable, label

_MOST_TERMS = 14
_MARGIN = 16
_AROUND_TERMS = 280


@frozen
class Adjuster:
    """`reset` is None while the number has no adjustments."""

    adjust: Callable[[Literal["add", "set"], int, str], None]
    reset: Callable[[], None] | None


def in_words(explained: Explained) -> str:
    """Short enough for a tooltip."""
    terms = [f"{shortened(t.label, 120)} {signed(t.amount)} ({t.source})" for t in explained.terms]
    if len(terms) > _MOST_TERMS:
        terms[_MOST_TERMS:] = [f"and {len(terms) - _MOST_TERMS} more"]
    return "\n".join([f"{explained.label}: {explained.text}", *terms])


def terms_table(explained: Explained) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(0, 1)
    for index, term in enumerate(explained.terms):
        first = index == 0 and not explained.is_modifier
        amount = label(number(term.amount) if first else signed(term.amount), "strong")
        grid.addWidget(rule_link(breakable(term.label), term.entry), index, 0)
        grid.addWidget(SourceTag(term.source, None), index, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(amount, index, 2, Qt.AlignmentFlag.AlignRight)
    if not explained.terms:
        grid.addWidget(label("Nothing adds to this yet.", tone="muted", wrap=True))
    return holder(grid)


class ListingPopup(Popup):
    """Lines that do not fit the screen scroll, under a top that stays."""

    def __init__(self, anchor: QWidget, top: QLayout, lines: QWidget) -> None:
        super().__init__(anchor)
        self.setProperty("accent", accent_name(anchor))
        self.setFixedWidth(px(360))
        self._table = lines
        self.terms = scrolling(column(self._table))
        self.terms.setAccessibleName("Terms")
        self._box = column(top, divider(), self.terms, margin=_MARGIN)
        self.setLayout(self._box)

    def fit(self) -> None:
        self.ensurePolished()
        wanted = self._table.heightForWidth(self.width() - 2 * (_MARGIN + self.frameWidth()))
        room = self.screen().availableGeometry().height() - px(_AROUND_TERMS)
        self.terms.setFixedHeight(min(wanted, room))
        if wanted > room:
            self._table.setContentsMargins(0, 0, 8, 0)
            self.terms.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # for the arrow keys
        super().fit()


class ExplanationPopup(ListingPopup):
    def __init__(
        self, anchor: QWidget, explained: Explained, adjuster: Adjuster | None = None
    ) -> None:
        title = label(breakable(shortened(explained.label, 80)), "heading", wrap=True)
        top = row(title, label(explained.text, "number", tone="accent"), grows=title)
        super().__init__(anchor, top, terms_table(explained))
        self.setAccessibleName(in_words(explained))
        if adjuster:
            self._box.addWidget(self._adjusting(adjuster, explained.label))

    def _adjusting(self, adjuster: Adjuster, title: str) -> QWidget:
        mode = Segments("Kind of adjustment", [("add", "Add"), ("set", "Set to")])
        amount = NumberField("Amount", -limits.NUMBER)
        reason = LineField("Reason", "Why? It shows on the sheet")

        def apply() -> None:
            if not settle_typing(self):
                return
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
            self.fit()

        amount.entered.connect(reason.setFocus)
        reason.returnPressed.connect(apply)
        apply_button = button("Apply", apply, kind="primary")
        form = holder(column(row(mode, amount, grows=amount), row(reason, apply_button)))
        opener = button("Adjust", unfold, kind="quiet", icon="pencil")
        opener.setAccessibleName(f"Adjust {title}")
        resetter = button("Reset", reset, kind="quiet", icon="rotate-ccw")
        section = holder(column(divider(), form, row(opener, STRETCH, resetter)))
        form.hide()
        resetter.setHidden(adjuster.reset is None)
        return section
