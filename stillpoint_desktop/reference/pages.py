"""What a page of the reference is made of. All of it is plain text, never markup."""

import re
from collections.abc import Iterable, Iterator

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.reference.fields import YES
from stillpoint_desktop.rules.sources import Source

CONTENTS = ""
GLOSSARY = "glossary"


@frozen
class Span:
    """`link` is a page's path. `source` is given where the words come from the rules data."""

    text: str
    link: str = ""
    source: Source | None = None


Words = tuple[Span, ...]


def plain(words: Iterable[Span]) -> str:
    return "".join(span.text for span in words)


def joined(parts: Iterable[Words], separator: str = ", ") -> Words:
    return tuple(span for part in parts for span in (Span(separator), *part))[1:]


@frozen
class Paragraph:
    words: Words
    source: Source | None = None


# Sentences that read as one paragraph, in a run for each source.
Passage = tuple[Paragraph, ...]


def said(passage: Passage) -> str:
    return " ".join(plain(run.words) for run in passage)


def with_marks(passage: Passage, usual: Source | None) -> Words:
    """A source is left only where it is to be marked: each sentence or value that has its own."""
    return joined((tuple(_marked(run, usual)) for run in passage), " ")


def _marked(run: Paragraph, usual: Source | None) -> Iterator[Span]:
    around = run.source or usual
    for span in run.words:
        source = span.source or around
        for piece in filter(None, re.split(r"(?<=\.)(?= )", span.text)):
            is_marked = source != around or (source != usual and piece.endswith("."))
            yield Span(piece, span.link, source if is_marked else None)


@frozen
class Value:
    """One field of an entry. `is_blank` is true of a zero, a no and an empty list."""

    label: str
    words: Words
    is_blank: bool = False

    @property
    def text(self) -> str:
        return plain(self.words)

    @property
    def phrase(self) -> Words:
        """With its label, which is all that a yes needs."""
        if self.text == YES:
            return (Span(self.label, source=self.words[0].source),)
        return (Span(f"{self.label}: "), *self.words)


@frozen
class ListingRow:
    """A table's row. `band` is its range in words, and `high` the top of that range."""

    path: str
    name: Span
    band: Span = Span("")
    high: int = 0
    text: Span = Span("")
    values: tuple[Value, ...] = ()


@frozen
class Listing:
    """A table, whose lines all have the same values in the same order.

    With `dice` it can be rolled. With `again_on` too, its rows count that face in a row.
    """

    path: str
    title: str
    lines: tuple[ListingRow, ...]
    source: Source | None = None
    note: str = ""
    dice: str = ""
    again_on: int | None = None


@frozen
class Group:
    """Links under a heading, or a term of the glossary with its text."""

    title: Span
    links: tuple[Span, ...] = ()
    text: str = ""


@frozen(kw_only=True)
class Page:
    """`place` is the topic or section that holds it. A secret page's rolls are private.

    `yours` has the keys of a character's numbers that work its rule, and `does` its actions.
    """

    path: str
    title: str
    place: Span = Span("")
    sources: tuple[Source, ...] = ()
    answer: Passage = ()
    steps: tuple[Passage, ...] = ()
    paragraphs: tuple[Paragraph, ...] = ()
    values: tuple[Value, ...] = ()
    listings: tuple[Listing, ...] = ()
    unclear: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    other_names: tuple[str, ...] = ()
    yours: tuple[str, ...] = ()
    does: tuple[str, ...] = ()
    is_secret: bool = False

    @property
    def summary(self) -> str:
        """With its section, since a spell, a skill and a rule may share a name."""
        text = said(self.answer)
        return (
            f"{self.place.text} · {text}" if text and self.place.link else text or self.place.text
        )

    @property
    def source(self) -> Source | None:
        """What holds for everything that does not name another."""
        return self.sources[0] if len(self.sources) == 1 else None

    @property
    def all_sources(self) -> tuple[Source, ...]:
        """Its own, and those of its tables."""
        of_tables = (listing.source for listing in self.listings if listing.source)
        return tuple(dict.fromkeys((*self.sources, *of_tables)))

    def rollable(self) -> Iterator[Listing]:
        return (listing for listing in self.listings if listing.dice and listing.lines)
