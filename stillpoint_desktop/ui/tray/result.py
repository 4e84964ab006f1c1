"""The latest step of the log, large enough to read at arm's length."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtWidgets import QFrame

from stillpoint_desktop.base.wording import listed, shortened
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.rules.events import Event, headline_of
from stillpoint_desktop.ui.widgets.dice import DiceStrip, faces_in_words
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.text import (
    ElidedLabel,
    breakable,
    isolated,
    label,
    restyle,
    show_text,
)

_MOST_LINES, _MOST_NAMES = 6, 4
_LONG_FIGURE = 12  # the totals of a repeated roll
_MOST_CHARACTERS = 700  # room for every digit of the largest total


def headline_first(events: Sequence[Event]) -> list[Event]:
    """What finally happened, and then the steps that led there."""
    if not events:
        return []
    lead, steps = headline_of(events), list(events)
    alike = (e for e in steps if (e.kind, e.subject) == (lead.kind, lead.subject))
    steps.remove(next(e for e in alike if lead.text.startswith(e.text)))
    return [lead, *steps]


def _named(event: Event, has_names: bool) -> str:
    needs_name = has_names and event.who not in event.text
    return f"{isolated(event.who)}: {event.text}" if needs_name else event.text


def _lines(steps: Sequence[Event], has_names: bool) -> Iterator[str]:
    """What befell several in a row is one line, which leaves room for the rest."""
    for _, alike in groupby(steps, lambda e: e.text if e.who and not e.roll else id(e)):
        events = list(alike)
        names = dict.fromkeys(event.who for event in events)
        if len(names) == len(events) > 1:
            few = listed(map(isolated, names)) if len(names) <= _MOST_NAMES else ""
            yield f"{few or f'{len(names)} at the table'}: {events[0].text}"
        else:
            yield from (_line(event, has_names) for event in events)


def _line(event: Event, has_names: bool) -> str:
    faces = faces_in_words(event.roll) if event.roll else ""
    return _named(event, has_names) + (f" ({faces})" if faces else "")


class ResultCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.record: Record | None = None
        self.setProperty("surface", "card")
        self.figure = ElidedLabel(role="number")
        self.verdict = label(role="strong")
        self.dice = DiceStrip(34)
        self.headline = label(role="strong", wrap=True)
        self.lines = label(role="small", wrap=True)
        top = row(self.figure, self.verdict, grows=self.figure)
        self.setLayout(column(top, self.dice, self.headline, self.lines, gap=4, margin=12))

    def show_record(self, record: Record, *, is_undone: bool) -> None:
        self.record = record
        lead, *steps = headline_first(record.events)
        tone = "muted" if is_undone else lead.tone
        self.figure.setText(lead.figure)
        restyle(self.figure, "role", "figure" if len(lead.against) > _LONG_FIGURE else "number")
        self.figure.setHidden(not self.figure.text())
        restyle(self.figure, "tone", tone)
        show_text(self.verdict, "UNDONE" if is_undone else lead.verdict.upper(), tone)
        self.dice.show_roll(lead.roll)
        has_names = len({event.who for event in record.events} - {""}) > 1
        self.headline.setText(breakable(shortened(_named(lead, has_names), _MOST_CHARACTERS)))
        about = [isolated(lead.who) * (not has_names), lead.detail * (lead.detail not in lead.text)]
        lines = [" · ".join(filter(None, about)), *_lines(steps, has_names)]
        shown = [breakable(shortened(line, 300)) for line in lines if line]
        if len(shown) > _MOST_LINES:
            shown[_MOST_LINES:] = ["The rest is in the log."]
        show_text(self.lines, "\n".join(shown))
