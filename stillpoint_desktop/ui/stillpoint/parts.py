"""Small pieces that the sheet's tabs share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import card, column, holder, refill, row
from stillpoint_desktop.ui.widgets.links import RuleLinks, rule_link
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.text import label, tip

_MOST_STATES = 8


class StateLinks(RuleLinks):
    """States and conditions on one line, each opening its rule if it has one."""

    def __init__(self) -> None:
        super().__init__("strong")
        self.setProperty("tone", "bad")

    def show_states(self, states: Sequence[tuple[Entry, str]]) -> None:
        shown = states[:_MOST_STATES]
        self.show_links(
            [(marked(shortened(entry.name, 40), entry.source), path) for entry, path in shown]
        )
        self.setAccessibleName("Conditions: " + ", ".join(entry.name for entry, _ in states))
        self.setToolTip(tip("\n".join(f"{entry.name}: {entry.text}" for entry, _ in states)))
        self.setVisible(bool(states))


@dataclass(frozen=True)
class Verb:
    """A button on an entry's line. `run` takes the entry's place in the list."""

    text: str
    run: Callable[[int], object]
    icon: str = ""


@dataclass(frozen=True)
class Line:
    """`path` is the entry's rule, and `verbs` the texts of the buttons that it has."""

    entry: Entry
    path: str
    note: str = ""
    verbs: tuple[str, ...] = ()


class EntryList(QWidget):
    """Features, conditions or magic: each with its link, words, source and buttons."""

    def __init__(self, empty: str, *verbs: Verb) -> None:
        super().__init__()
        self._empty, self._verbs = empty, {verb.text: verb for verb in verbs}
        self._lines: tuple[Line, ...] | None = None
        self._box = column(gap=6)
        self.setLayout(self._box)

    def show_lines(self, lines: Sequence[Line]) -> None:
        if tuple(lines) != self._lines:
            self._lines = tuple(lines)
            cards = [self._card(place, line) for place, line in enumerate(lines)]
            refill(self._box, cards or [label(self._empty, "prose", wrap=True)])

    def _card(self, place: int, line: Line) -> QWidget:
        entry = line.entry
        words = column(rule_link(entry.name, line.path, "strong"), gap=2)
        for text, role in ((line.note, "small"), (entry.text, "prose")):
            if text:
                words.addWidget(label(text, role, wrap=True))
        buttons = row(SourceTag(entry.source), gap=4)
        buttons.addSpacing(4)
        for verb in (self._verbs[text] for text in line.verbs):
            name = f"{verb.text}: {entry.name}"
            kind, text = ("icon", name) if verb.icon else ("", verb.text)
            made = button(text, partial(verb.run, place), kind=kind, icon=verb.icon)
            made.setAccessibleName(name)
            buttons.addWidget(made)
        whole = row(words, grows=words)
        whole.addWidget(holder(buttons), 0, Qt.AlignmentFlag.AlignVCenter)
        return card(whole, margin=10)
