"""A list of rules that a character holds, ruled off, each with its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import field
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.rules.effects import Usable
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill, row
from stillpoint_desktop.ui.widgets.links import rule_link
from stillpoint_desktop.ui.widgets.ornaments import Medallion
from stillpoint_desktop.ui.widgets.sources import SourceTag, usual_source
from stillpoint_desktop.ui.widgets.text import label
from stillpoint_desktop.ui.widgets.trackers import Meter


@frozen
class Verb:
    """A button on an entry's line. `run` takes the line's `key`."""

    text: str
    run: Callable[[str], object]
    icon: str = ""


@frozen
class ListedEntry:
    """`path` is the entry's rule, `verbs` are the texts of its buttons, and `key` its row's id."""

    entry: Entry
    path: str
    note: str = ""
    verbs: tuple[str, ...] = ()
    key: str = field(default="", compare=False)  # like lines keep their cards
    uses_left: int | None = None
    badge: str = ""  # an emblem’s id, or a figure


class EntryList(QWidget):
    """Features, conditions or magic: each with its link, words, source and buttons.

    `tag` is for its heading, and names the source that the lines then leave out.
    """

    uses_changed = Signal(str, int)  # a line’s key, and the uses gained or lost

    def __init__(self, empty: str, *verbs: Verb) -> None:
        super().__init__()
        self._empty, self._verbs = empty, {verb.text: verb for verb in verbs}
        self._lines: tuple[ListedEntry, ...] | None = None
        self._box, self.tag = column(gap=0), SourceTag()
        self.setLayout(self._box)

    def show_lines(self, lines: Sequence[ListedEntry]) -> None:
        before, self._lines = self._lines, tuple(lines)
        if self._lines != before:
            usual = usual_source(line.entry.source for line in lines)
            self.tag.show_source(usual)
            cards = [self._card(nth, line, usual) for nth, line in enumerate(lines)]
            refill(self._box, cards or [label(self._empty, "prose", wrap=True)])

    def _run(self, verb: Verb, nth: int) -> None:
        if self._lines:
            verb.run(self._lines[nth].key)

    def _change_uses(self, nth: int, change: int) -> None:
        if self._lines:
            self.uses_changed.emit(self._lines[nth].key, change)

    def _pips(self, nth: int, entry: Usable, left: int) -> QWidget:
        pips = Meter(f"Uses of {entry.name}", "pips", accent_name(self))
        pips.show_level(left, entry.uses)
        pips.setFixedWidth(min(entry.uses, 6) * px(22) + 2)
        pips.changed.connect(partial(self._change_uses, nth))
        return pips

    def _card(self, nth: int, line: ListedEntry, usual: Source) -> QWidget:
        entry = line.entry
        words = column(rule_link(entry.name, line.path, "name"), gap=0)
        for text, role in ((entry.text, "prose"), (line.note, "small")):
            if text:
                words.addWidget(label(text, role, wrap=True))
        buttons = row(SourceTag(entry.source, usual), gap=4)
        buttons.addSpacing(4)
        if isinstance(entry, Usable) and line.uses_left is not None:
            buttons.addWidget(self._pips(nth, entry, line.uses_left))
        for verb in (self._verbs[text] for text in line.verbs):
            name = f"{verb.text}: {entry.name}"
            kind, text = ("icon", name) if verb.icon else ("", verb.text)
            made = button(text, partial(self._run, verb, nth), kind=kind, icon=verb.icon)
            made.setAccessibleName(name)
            buttons.addWidget(made)
        whole = row(words, gap=12, grows=words)
        whole.setContentsMargins(0, 5, 0, 7)
        if line.badge:
            whole.insertWidget(0, Medallion(40, line.badge, line.badge))
        whole.addWidget(holder(buttons), 0, Qt.AlignmentFlag.AlignVCenter)
        return holder(whole, "ruled")
