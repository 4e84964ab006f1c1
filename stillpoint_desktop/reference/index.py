"""Finding pages: FTS5 stems, RapidFuzz mends typos, and a word counts by where a page has it."""

import math
import re
import sqlite3
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.reference.guide import language
from stillpoint_desktop.reference.pages import GLOSSARY, Page, plain, said

_MOST_WORDS, _MOST_GUESSES, _MOST_ENDINGS = 16, 3, 12

# What a word is worth, by where a page has it. A name has its worth only if all of it is typed.
_TITLE, _OTHER_NAME, _ANSWER, _PROSE, _DETAILS = 1.1, 1.0, 0.4, 0.28, 0.15
_PART_OF_A_NAME, _EACH_FURTHER_WORD, _EACH_FURTHER_PLACE = 0.6, 0.2, 0.2
# And by how it was read.
_SYNONYM, _GUESS = 0.8, 0.75
# One spell or item among hundreds is less often meant than a rule is, unless it is named.
_MEMBER = 0.75
_WORTH_LISTING = 0.12  # of the best page’s score

_Readings = dict[str, float]


class _Part(NamedTuple):
    """A name or a text of the page at `path`. With no path, it is a group of synonyms."""

    path: str
    words: list[str]
    worth: float = 0

    @property
    def is_name(self) -> bool:
        return self.worth >= _OTHER_NAME


class Index:
    def __init__(self) -> None:
        self._parts: list[_Part] = []
        self._page_count = 0
        # The connection may be closed by whichever thread collects the index.
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.execute(
            "CREATE VIRTUAL TABLE parts USING fts5(words, content='', tokenize=porter)"
        )
        self._keep(_Part("", group.split()) for group in language().synonyms)

    def add(self, page: Page) -> None:
        """All pages must be added before the first search."""
        self._page_count += 1
        self._keep(part for part in _parts(page) if part.words)

    def _keep(self, parts: Iterable[_Part]) -> None:
        for part in parts:
            row = (len(self._parts), " ".join(part.words))
            self._database.execute("INSERT INTO parts (rowid, words) VALUES (?, ?)", row)
            self._parts.append(part)

    @cached_property
    def _vocabulary(self) -> list[str]:
        return _shortest_first(self._parts)

    @cached_property
    def _name_words(self) -> list[str]:
        return _shortest_first(part for part in self._parts if part.is_name)

    def find(self, text: str, limit: int) -> list[str]:
        """Paths, best first. The last word may be unfinished."""
        scores = self.scores(text)
        least = _WORTH_LISTING * max(scores.values(), default=0)
        return sorted((x for x in scores if scores[x] >= least), key=lambda x: -scores[x])[:limit]

    def scores(self, text: str) -> dict[str, float]:
        # For each word, how surely each part has it.
        found = [self._parts_with(readings) for readings in self._read(text)]
        words_in = Counter(at for parts in found for at in parts)
        scores: dict[str, float] = defaultdict(float)
        for parts in found:
            worths = defaultdict(list)
            for at, sureness in parts.items():
                worths[self._parts[at].path].append(sureness * self._worth(at, words_in[at]))
            rarity = math.log(1 + self._page_count / (1 + sum(map(max, worths.values()))))
            for path, each in worths.items():
                best, *others = sorted(each, reverse=True)
                scores[path] += rarity * (best + _EACH_FURTHER_PLACE * sum(others[:2]))
        return scores

    def _worth(self, at: int, words_typed: int) -> float:
        part = self._parts[at]
        worth, length = part.worth, len(part.words)
        if part.is_name and words_typed >= length:
            worth *= 1 + _EACH_FURTHER_WORD * (length - 1)
            if part.worth == _TITLE:
                return worth
        elif part.is_name:
            worth *= _PART_OF_A_NAME * words_typed / length
            if part.worth == _TITLE and "." in part.path:  # as “wolf” for a Lean Wolf
                worth += _ANSWER
        return worth * _MEMBER if "." in part.path else worth

    def _parts_with(self, readings: _Readings) -> dict[int, float]:
        surest_last = sorted(readings.items(), key=lambda pair: pair[1])
        return {
            at: sureness
            for word, sureness in surest_last
            for at in self._rows(word)
            if self._parts[at].path
        }

    def _rows(self, word: str) -> list[int]:
        rows = self._database.execute("SELECT rowid FROM parts WHERE parts MATCH ?", (f'"{word}"',))
        return [at for (at,) in rows]

    def _read(self, text: str) -> Iterator[_Readings]:
        """What each word may stand for."""
        typed = _all_words(text)[: 2 * _MOST_WORDS]
        is_unfinished = bool(typed) and text[-1].isalnum()
        if is_unfinished and len(typed) > 1 and len(typed[-1]) > 1:
            begun = " ".join(typed[-2:])
            typed[-2:] = next((x for x in language().phrases if x.startswith(begun)), begun).split()
        words = list(dict.fromkeys(_telling(typed) or typed[-1:]))[:_MOST_WORDS]
        for word in words:
            endings = self._endings(word) if is_unfinished and word == typed[-1] else []
            if self._rows(word) or endings:
                yield dict.fromkeys(endings, _GUESS) | self._with_synonyms([word], 1)
            elif halves := self._halves(word):
                yield from ({half: 1.0} for half in halves)
            else:
                yield self._with_synonyms(self._nearest(word), _GUESS)

    def _with_synonyms(self, words: list[str], sureness: float) -> _Readings:
        parts = (self._parts[at] for word in words for at in self._rows(word))
        synonyms = (each for part in parts if not part.path for each in part.words)
        return dict.fromkeys(synonyms, sureness * _SYNONYM) | dict.fromkeys(words, sureness)

    def _endings(self, begun: str) -> list[str]:
        """FTS5's own prefix search would stem what is typed, so that “buy” found “build”."""
        if begun in self._name_words or begun.isdigit():
            return []
        return [word for word in self._name_words if word.startswith(begun)][:_MOST_ENDINGS]

    def _halves(self, word: str) -> tuple[str, ...]:
        """Of two names run together, as in “fireball”, unless it is nearer to being a typo."""
        if self._nearest(word):
            return ()
        names = set(self._name_words)
        pairs = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return next((pair for pair in pairs if names.issuperset(pair)), ())

    def _nearest(self, word: str) -> list[str]:
        """The words that it begins, or nearly is. A slip is seldom in the first letter."""
        if len(word) < 3 or not word.isalpha():
            return []
        known = [each for each in self._vocabulary if each[0] == word[0] or len(word) > 6]
        if longer := [each for each in known if each.startswith(word)]:
            return longer[:_MOST_GUESSES]
        slips = min(2, len(word) // 4)
        found = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips)
        if not found and len(word) > 5:
            starts = [each[: len(word)] for each in known]
            found = process.extract(word, starts, scorer=OSA.distance, score_cutoff=1)
        return [known[at] for _, distance, at in found if distance == found[0][1]][:_MOST_GUESSES]


@cache
def _filler() -> frozenset[str]:
    return frozenset(language().filler.split())


@cache
def _phrases() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(language().phrases)})\b")


def _all_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _telling(words: list[str]) -> list[str]:
    """With each set phrase as one word, and no filler."""
    phrases, filler = language().phrases, _filler()
    text = _phrases().sub(lambda match: phrases[match[0]], " ".join(words))
    return [word for word in text.split() if word not in filler]


def _words(text: str) -> list[str]:
    return _telling(_all_words(text))


def _shortest_first(parts: Iterable[_Part]) -> list[str]:
    return sorted(sorted({word for part in parts for word in part.words}), key=len)


def _parts(page: Page) -> Iterator[_Part]:
    title = _words(page.title) or _all_words(page.title)
    yield _Part(page.path, title, _TITLE)
    names = dict.fromkeys(tuple(_words(name)) for name in page.other_names)
    yield from (_Part(page.path, [*name], _OTHER_NAME) for name in names if [*name] != title)
    prose = (*map(said, page.steps), *(plain(each.words) for each in page.paragraphs))
    yield _Part(page.path, _words(said(page.answer)), _ANSWER)
    yield _Part(page.path, _words(" ".join(prose)), _PROSE)
    yield _Part(page.path, _words(" ".join(_details(page))), _DETAILS)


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
