"""Our own words around a game's rules data, from resources/reference."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache

from pydantic import Field

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.reference.pages import Paragraph, Span, Words
from stillpoint_desktop.reference.values import value_of
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import Source

_MARKUP = re.compile(r"(\{[^}]+\}|\[[^]]+\]\([^)]+\))")


class Notes(Frozen):
    """What is added to a page; docs/reference.md describes each key."""

    title: str = ""
    also: str = ""
    see: tuple[str, ...] = ()
    says: dict[Source, tuple[str, ...]] = Field(default_factory=dict)
    columns: dict[str, str] = Field(default_factory=dict)
    listed_under: str = ""
    secret: bool = False

    @property
    def other_names(self) -> tuple[str, ...]:
        return tuple(name.strip() for name in self.also.split(",") if name)

    def paragraphs(self, entries: Mapping[str, Entry]) -> Iterator[Paragraph]:
        """One that quotes an entry which the rule set lacks is left out."""
        for source, texts in self.says.items():
            for text in texts:
                parts = [_read(part, entries) for part in _MARKUP.split(text) if part]
                if all(parts):
                    yield Paragraph(tuple(span for part in parts for span in part), source)


class Guide(Frozen):
    """`glossary` gives each term's meaning, and the page that says more."""

    topics: dict[str, tuple[str, ...]]
    pages: dict[str, Notes]
    glossary: dict[str, tuple[str, str]]

    def notes(self, path: str) -> Notes:
        return self.pages.get(path) or Notes()


@cache
def guide_for(game_id: str) -> Guide:
    text = asset("reference", f"{game_id}.toml").read_text(encoding="utf-8")
    return Guide.model_validate(tomllib.loads(text))


def _read(part: str, entries: Mapping[str, Entry]) -> Words:
    if part.startswith("["):
        text, link = part[1:-1].split("](")
        return (Span(text, link),)
    if not part.startswith("{"):
        return (Span(part),)
    quoted, _, sign = part[1:-1].partition(":")
    path, _, field = quoted.rpartition(".")
    if path not in entries:
        return ()
    entry = entries[path]
    if sign:
        return (Span(signed(getattr(entry, field)), source=entry.source_of(field)),)
    return value_of(entry, field, entries).words
