"""Finding pages: SQLite's FTS5 stems and ranks, and RapidFuzz mends typos."""

import re
import sqlite3
import weakref
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.reference.pages import GLOSSARY, Page, plain

_FILLER_WORDS = """
    a about am an and any are as at be by can could did do does for from get gets happen happens
    has have how i if in into is it its m many me much my of on or our s should so t that the
    their them there they this to us was we what when where which who why with work works would
    you your after before just need needs some someone something too use very
"""
_FILLER = frozenset(_FILLER_WORDS.split())
_MOST_WORDS, _LONGEST_NAME, _MOST_GUESSES, _MOST_ENDINGS = 16, 4, 3, 20

# `names` has each of a page's names run together as one word, so that a whole name counts most.
_CREATE = """CREATE VIRTUAL TABLE pages
    USING fts5(path UNINDEXED, names, title, other_names, prose, details, tokenize=porter)"""
_FIND = """SELECT path FROM pages WHERE pages MATCH ?
    ORDER BY bm25(pages, 0, 12, 12, 6, 1.5, 0.5) LIMIT ?"""


class Index:
    def __init__(self, pages: Iterable[Page]) -> None:
        # The connection may be closed by whichever thread collects the index.
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        rows = [_row(page) for page in pages]
        self._database.execute(_CREATE)
        self._database.executemany("INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?)", rows)
        self._database.commit()
        self._vocabulary = _shortest_first(column for row in rows for column in row[2:])
        self._names = _shortest_first(row[1] for row in rows)
        self._name_words = _shortest_first(column for row in rows for column in row[2:4])

    def find(self, text: str, limit: int) -> list[str]:
        """Paths, best first. The last word may be unfinished."""
        typed = _words(text)[:_MOST_WORDS]
        if not typed:
            return []
        readings = [self._readings(word) for word in typed]
        terms = [f'"{word}"' for each in readings for word in each if word not in _FILLER]
        terms += [f'"{name}"' for name in _possible_names([each[0] for each in readings])]
        if not terms or (typed[-1] not in _FILLER and text[-1].isalnum()):
            terms += self._endings(typed)
        return self._matches(" OR ".join(dict.fromkeys(terms)), limit) if terms else []

    def count_unknown(self, text: str) -> int:
        """How many of these words no page has."""
        return sum(not self._matches(f'"{word}"', 1) for word in _words(text)[:_MOST_WORDS])

    def _endings(self, typed: list[str]) -> Iterator[str]:
        """FTS5's own prefix search would stem what is typed, so that “buy” found “build”."""
        if typed[-1] not in self._name_words or typed[-1] in _FILLER:
            words = [word for word in self._name_words if word.startswith(typed[-1])]
            yield from (f'{{title other_names}}: "{word}"' for word in words[:_MOST_ENDINGS])
        begun = _as_name(word for word in typed if word not in _FILLER)
        if begun != _as_name([]) and begun not in self._names:
            names = [name for name in self._names if name.startswith(begun)]
            yield from (f'"{name}"' for name in names[:_MOST_GUESSES])

    def _matches(self, query: str, limit: int) -> list[str]:
        return [path for (path,) in self._database.execute(_FIND, (query, limit))]

    def _readings(self, word: str) -> list[str]:
        """The word if the rules have it, or else the words that it begins or nearly is."""
        if word in _FILLER or len(word) < 3 or self._matches(f'"{word}"', 1):
            return [word]
        longer = [known for known in self._vocabulary if known.startswith(word)]
        return (longer or self._nearest(word))[:_MOST_GUESSES] or [word]

    def _nearest(self, word: str) -> list[str]:
        slips = min(2, (len(word) - 1) // 3)
        found = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=slips)
        if not found and len(word) > 4:
            starts = [known[: len(word)] for known in self._vocabulary]
            found = process.extract(word, starts, scorer=OSA.distance, score_cutoff=1)
        return [self._vocabulary[at] for _, distance, at in found if distance == found[0][1]]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _shortest_first(texts: Iterable[str]) -> list[str]:
    words = {word for text in texts for word in text.split()} - _FILLER
    return sorted(words, key=lambda word: (len(word), word))


def _as_name(words: Iterable[str]) -> str:
    return "0" + "".join(words)


def _possible_names(typed: list[str]) -> Iterator[str]:
    words = [word for word in typed if word not in _FILLER]
    for start in range(len(words)):
        for end in range(start, min(len(words), start + _LONGEST_NAME)):
            yield _as_name(words[start : end + 1])


def _row(page: Page) -> tuple[str, ...]:
    names = (_words(name) for name in (page.title, *page.other_names))
    whole = dict.fromkeys(_as_name(w for w in name if w not in _FILLER) for name in names)
    prose = (plain(paragraph.words) for paragraph in page.paragraphs)
    columns = ([page.title], page.other_names, prose, _details(page))
    return (page.path, " ".join(whole), *(" ".join(_words(" ".join(c))) for c in columns))


def _details(page: Page) -> Iterator[str]:
    if page.place.link:
        yield page.place.text
    yield from page.unclear
    yield from (f"{value.label} {value.text}" for value in page.values)
    for listing in page.listings:
        yield from (value.label for line in listing.lines[:1] for value in line.values)
        # A line with a page of its own is found there.
        yield from (f"{x.name.text} {x.text.text}" for x in listing.lines if x.name.link != x.path)
    if page.path == GLOSSARY:
        yield from (f"{group.title.text} {group.text}" for group in page.groups)
