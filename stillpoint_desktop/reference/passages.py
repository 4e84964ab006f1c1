"""Our own sentences, filled in from the rules data as docs/maintainers/reference.md describes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from stillpoint_desktop.base.wording import signed, with_stop
from stillpoint_desktop.reference.pages import Paragraph, Passage, Span, Words, joined
from stillpoint_desktop.reference.values import Entries, value_of
from stillpoint_desktop.rules.effect_wording import sourced_sentences
from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import Source

_SOURCE = re.compile(r"@([a-z-]+) ")
_OPTIONAL = re.compile(r"<([^>]*)>")
_MARKUP = re.compile(r"(\{[^}]+\}|\[[^]]+\]\([^)]+\))")
_QUOTE = re.compile(
    r"\{(?P<path>\w[\w.]*|)\.(?P<field>[\w.]+)(:(?P<style>.+)|(?P<test>!?=|~)(?P<among>.*))?\}"
)


class _Filled(NamedTuple):
    spans: list[Span]
    labels: list[str]


class Passages:
    """Those of the page at `path`. `quoted` gathers the labels of its own fields that they give."""

    def __init__(self, entries: Entries, path: str) -> None:
        self._entries, self._path = entries, path
        self.quoted: set[str] = set()

    def read(self, text: str) -> Passage:
        """A run of words for each source. One that quotes what the rule set lacks is left out."""
        parts = ["", *_SOURCE.split(text)]
        return tuple(
            Paragraph(words, cast("Source | None", source or None))
            for source, run in zip(parts[::2], parts[1::2], strict=True)
            if run and (words := self._run(run))
        )

    def read_parts(self, section: str, text: str) -> Iterator[Paragraph]:
        """The same words for each member of a section within the page's entry."""
        for key in getattr(self._entries[self._path], section):
            yield from Passages(self._entries, f"{self._path}.{section}.{key}").read(text)

    def _run(self, text: str) -> Words:
        filled = [
            self._filled(part, is_optional=bool(position % 2))
            for position, part in enumerate(_OPTIONAL.split(text))
        ]
        if None in filled[::2]:
            return ()
        self.quoted.update(label for part in filled if part for label in part.labels)
        return _trimmed([span for part in filled if part for span in part.spans])

    def _filled(self, text: str, *, is_optional: bool) -> _Filled | None:
        spans: list[Span] = []
        labels, deciding, drops_blanks = [], None, is_optional
        for part in filter(None, _MARKUP.split(text)):
            if not (quote := _QUOTE.fullmatch(part)):
                spans.append(Span(*part[1:-1].split("](")) if part[0] == "[" else Span(part))
                continue
            path, field = quote["path"] or self._path, quote["field"]
            if (entry := self._entries.get(path)) is None:
                return None
            if quote["test"]:
                tested = entry.source_of(field) if quote["test"] == "~" else getattr(entry, field)
                is_among = str(tested) in quote["among"].split("|")
                if is_among == (quote["test"] == "!="):
                    return None
                drops_blanks = False
                if entry.source_of(field) != entry.source:
                    deciding = entry.source_of(field)
            elif drops_blanks and self._is_blank(entry, field):
                return None
            else:
                spans += self._words(entry, field, quote["style"])
            if path == self._path and (info := type(entry).model_fields.get(field)):
                labels.append(info.title or field)
        return _Filled(_credited(spans, deciding), labels)

    def _is_blank(self, entry: Entry, field: str) -> bool:
        if field == "effects":
            return not any(effect_sentences(entry, self._entries))
        return not getattr(entry, field.partition(".")[0])

    def _words(self, entry: Entry, field: str, style: str | None) -> Words:
        if field == "effects":
            return joined(((each,) for each in effect_sentences(entry, self._entries)), " ")
        if field in ("name", "text"):
            text = getattr(entry, field)
            text = with_stop(text) if field == "text" else text
            return (Span(text, source=entry.source_of(field)),)
        if style == "+":
            return (Span(signed(getattr(entry, field)), source=entry.source_of(field)),)
        words = list(value_of(entry, field, self._entries).words)
        if len(words) > 2 and words[-2].text in (", ", "; "):
            words[-2] = Span(f" {style or 'and'} ")
        return tuple(words)


def effect_sentences(entry: Entry, entries: Entries) -> Iterator[Span]:
    if isinstance(entry, HasEffects):
        for sentence, source in sourced_sentences(entry, entries.words):
            yield Span(with_stop(sentence), source=source)


def _credited(spans: list[Span], source: Source | None) -> list[Span]:
    """Words that were chosen by a field have that field's source."""
    if not spans or source in (None, *(span.source for span in spans)):
        return spans
    *first, last = spans
    text = last.text.rstrip()
    return [*first, Span(text, last.link, last.source or source), Span(last.text[len(text) :])]


def _trimmed(spans: list[Span]) -> Words:
    """Without the spaces that stood beside a part that was left out."""
    kept = [span for span in spans if span.text]
    kept[:1] = [replace(first, text=first.text.lstrip()) for first in kept[:1]]
    while kept and not kept[-1].text.strip():
        kept.pop()
    return (*kept[:-1], *(replace(last, text=last.text.rstrip()) for last in kept[-1:]))
