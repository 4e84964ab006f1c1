"""What a page says of the rules: topics, made of paragraphs and small tables."""

from collections.abc import Sequence
from typing import NamedTuple

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.exchange.attribution import attributed, reminder, sources_of
from stillpoint_desktop.rules.effect_choices import UNTIL, Vocabulary
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.entries import Entry, Row

Paragraph = tuple[str, str]


class Scale(NamedTuple):
    """A small table that lies on its side: a label over each figure."""

    title: str
    steps: Sequence[tuple[str, str]]

    @property
    def as_paragraph(self) -> Paragraph:
        """For where the table would be too wide."""
        return self.title.replace("\n", ", "), "; ".join(f"{a}: {b}" for a, b in self.steps)


class Topic(NamedTuple):
    """One with no parts is left out."""

    title: str
    parts: Sequence[Paragraph | Scale]


def told(entry: Entry, words: Vocabulary | None = None) -> Paragraph:
    """An entry in its own words, with its effects if there are `words` for them."""
    text = described(entry, words) if words else entry.text
    if isinstance(entry, ConditionRule) and entry.until != "ended":
        text += f" It lasts {UNTIL[entry.until]}."
    return reminder(entry.name, text, entry)


def scale(
    title: str, steps: Sequence[tuple[str, str]], *entries: Entry, leaving: str = ""
) -> Scale:
    return Scale(attributed(title, *sources_of(*entries, leaving=leaving)), steps)


def span_of(row: Row) -> str:
    return number(row.low) + f"–{number(row.high)}" * (row.high > row.low)
