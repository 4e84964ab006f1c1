"""One game's whole reference, under one rule set."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from time import perf_counter
from typing import TYPE_CHECKING, get_args

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.reference.guide import Notes, guide_for, language
from stillpoint_desktop.reference.pages import (
    CONTENTS,
    GLOSSARY,
    Group,
    Page,
    Paragraph,
    Span,
    plain,
    said,
)
from stillpoint_desktop.reference.passages import Passages
from stillpoint_desktop.reference.rule_pages import RulePages
from stillpoint_desktop.rules.layers import RuleSet

if TYPE_CHECKING:
    from stillpoint_desktop.reference.index import Index

_STEPS = "step"
_UNSORTED = "More rules"


class _Pages(Mapping[str, Page]):
    """Each is made when it is first read, so that the panel opens at once."""

    def __init__(self, titles: dict[str, str], make: Callable[[str], Page]) -> None:
        self.titles, self._make = titles, cache(make)

    def __getitem__(self, path: str) -> Page:
        if path not in self.titles:
            raise KeyError(path)
        return self._make(path)

    def __contains__(self, path: object) -> bool:
        return path in self.titles

    def __iter__(self) -> Iterator[str]:
        return iter(self.titles)

    def __len__(self) -> int:
        return len(self.titles)


class Book:
    def __init__(self, game: AnyGame, rule_set: RuleSet) -> None:
        self.game = game
        self._guide = guide_for(game.id)
        self._rules = RulePages(game.rules(rule_set), self._guide)
        ours = (*self._articles(), *self._step_pages(), self._glossary())
        self._ours = {page.path: page for page in ours}
        titles = dict(self._rules.titles()) | {page.path: page.title for page in ours}
        self.pages = _Pages(titles, self._page)
        self._unindexed = list(reversed(titles))
        self._topics = self._all_topics()
        titles[CONTENTS] = "Contents"

    def page_at(self, path: str) -> Page:
        """The page that holds a dotted path, or held it before the entry was removed."""
        while path not in self.pages:
            path = path.rpartition(".")[0]
        return self.pages[path]

    def search(self, text: str, limit: int = 20) -> list[Page]:
        return [self.pages[path] for path in self.index.find(text, limit)]

    @property
    def index(self) -> "Index":
        self.prepare_search(math.inf)
        return self._index

    def prepare_search(self, seconds: float) -> bool:
        """Index pages for so long, and say whether that was all of them."""
        end = perf_counter() + seconds
        while self._unindexed and perf_counter() < end:
            self._index.add(self.pages[self._unindexed.pop()])
        return not self._unindexed

    @cached_property
    def _index(self) -> "Index":
        from stillpoint_desktop.reference.index import Index

        return Index()

    def _page(self, path: str) -> Page:
        if path == CONTENTS:
            groups = tuple(self._links(topic, paths) for topic, paths in self._topics.items())
            return Page(path=path, title=self.pages.titles[path], groups=groups)
        topic = next((topic for topic, paths in self._topics.items() if path in paths), "")
        return self._annotated(self._ours.get(path) or self._rules.page(path), topic)

    def _articles(self) -> Iterator[Page]:
        for path, notes in self._guide.pages.items():
            if notes.title:
                yield Page(path=path, title=notes.title)

    def _step_pages(self) -> Iterator[Page]:
        """A step that two modes share is described as the first one has it."""
        overview = self._guide.notes(_STEPS)
        modes = [self.game.steps(mode) for mode in get_args(Mode)]
        steps = {step.id: step for steps in reversed(modes) for step in steps}
        for step in steps.values():
            path = f"{_STEPS}.{step.id}"
            yield Page(
                path=path,
                title=f"Creation: {step.title}",
                place=Span(overview.title, _STEPS),
                paragraphs=(Paragraph((Span(step.intro),)),),
            )
        headings = ("Building one", "Typing one in")
        groups = tuple(
            Group(Span(heading), tuple(Span(s.title, f"{_STEPS}.{s.id}") for s in its))
            for heading, its in zip(headings, modes, strict=True)
        )
        yield Page(path=_STEPS, title=overview.title, groups=groups)

    def _glossary(self) -> Page:
        terms = sorted(self._guide.glossary.items(), key=lambda pair: sort_key(pair[0]))
        groups = tuple(Group(Span(term, path), text=text) for term, (text, path) in terms)
        return Page(path=GLOSSARY, title="Glossary", sources=("book",), groups=groups)

    def _all_topics(self) -> dict[str, tuple[str, ...]]:
        placed = {path for paths in self._guide.topics.values() for path in paths}
        others = tuple(path for path in self.pages if "." not in path and path not in placed)
        return {**self._guide.topics, **({_UNSORTED: others} if others else {})}

    def _annotated(self, page: Page, topic: str) -> Page:
        notes = self._guide.notes(page.path)
        terms = (term for term, (_, path) in self._guide.glossary.items() if path == page.path)
        holder = page.place.link
        see = (holder, *(notes.see or self._guide.notes(holder).see)) if holder else notes.see
        mentions = self._rules.mentions(page.path)
        related = (
            self._links("Comes up in", mentions),
            self._links("See also", (path for path in see if path not in (page.path, *mentions))),
        )
        subjects = (language().subjects.get(key, "") for key in (page.path, *notes.about))
        names = (name.strip() for text in (notes.also, *subjects) for name in text.split(","))
        key = page.path.partition(".")[2]
        return replace(
            self._written(page, notes),
            place=Span(topic) if topic else page.place,
            groups=(*page.groups, *(group for group in related if group.links)),
            other_names=(*page.other_names, *filter(None, names), *terms),
            yours=tuple(each.format(id=key) for each in notes.yours),
            does=tuple(each.format(id=key, name=page.title) for each in notes.does),
            is_secret=notes.secret,
        )

    def _written(self, page: Page, notes: Notes) -> Page:
        """Our sentences come first, and what they have said is not said again."""
        passages = Passages(self._rules.entries, page.path)
        answer = passages.read(notes.answer)
        steps = tuple(filter(None, map(passages.read, notes.steps)))
        parts = tuple(run for pair in notes.parts.items() for run in passages.read_parts(*pair))
        says = tuple(run for text in notes.says for run in passages.read(text))
        own = page.paragraphs
        if answer and (its_own := self._guide.pages.get(page.path)) and its_own.answer:
            # One written for this very page is the fuller form of the rule's usual text.
            own = tuple(each for each in own if each.source == "house")
        own = tuple(each for each in own if plain(each.words) not in said(answer))
        if not answer:
            answer, own = own, ()
        return replace(
            page,
            sources=page.sources or tuple(run.source for run in answer[:1] if run.source),
            answer=answer,
            steps=steps,
            paragraphs=(*own, *parts, *says),
            values=tuple(value for value in page.values if value.label not in passages.quoted),
        )

    def _links(self, heading: str, paths: Iterable[str]) -> Group:
        links = (Span(self.pages.titles[path], path) for path in paths if path in self.pages)
        return Group(Span(heading), tuple(links))


def book_for(game_id: str, rule_set: RuleSet | None = None) -> Book:
    differences = (rule_set or RuleSet()).model_dump_json(include={"extras", "changes"})
    return _book(game_named(game_id), differences)


@lru_cache(maxsize=6)
def _book(game: AnyGame, differences: str) -> Book:
    return Book(game, RuleSet.model_validate_json(differences))
