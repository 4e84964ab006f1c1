"""One game's whole reference, under one rule set."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, get_args

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.documents import Mode
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.reference.guide import guide_for
from stillpoint_desktop.reference.pages import (
    CONTENTS,
    GLOSSARY,
    Group,
    Page,
    Paragraph,
    Span,
)
from stillpoint_desktop.reference.rule_pages import RulePages
from stillpoint_desktop.rules.layers import RuleSet

if TYPE_CHECKING:
    from stillpoint_desktop.reference.index import Index

_STEPS = "step"
_UNSORTED = "More rules"


class Book:
    def __init__(self, game: AnyGame, rule_set: RuleSet) -> None:
        self.game = game
        self._guide = guide_for(game.id)
        self._rules = RulePages(game.rules(rule_set), self._guide)
        bare = (*self._articles(), *self._step_pages(), *self._rules, self._glossary())
        self.pages = {page.path: page for page in bare}
        topics = self._topics()
        places = {path: topic for topic, paths in topics.items() for path in paths}
        self.pages = {p: self._annotated(page, places.get(p, "")) for p, page in self.pages.items()}
        groups = tuple(self._links(topic, paths) for topic, paths in topics.items())
        self.pages[CONTENTS] = Page(path=CONTENTS, title="Contents", groups=groups)

    def page_at(self, path: str) -> Page:
        """The page that holds a dotted path, or held it before the entry was removed."""
        while path not in self.pages:
            path = path.rpartition(".")[0]
        return self.pages[path]

    def search(self, text: str, limit: int = 20) -> list[Page]:
        return [self.pages[path] for path in self.index.find(text, limit)]

    @cached_property
    def index(self) -> "Index":
        from stillpoint_desktop.reference.index import Index

        return Index(page for page in self.pages.values() if page.path != CONTENTS)

    def _articles(self) -> Iterator[Page]:
        for path, notes in self._guide.pages.items():
            if notes.title:
                yield Page(path=path, title=notes.title, sources=tuple(notes.says))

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
                sources=tuple(self._guide.notes(path).says),
                paragraphs=(Paragraph((Span(step.intro),)),),
            )
        headings = ("Building one", "Typing one in")
        groups = tuple(
            Group(Span(heading), tuple(Span(s.title, f"{_STEPS}.{s.id}") for s in its))
            for heading, its in zip(headings, modes, strict=True)
        )
        yield Page(path=_STEPS, title=overview.title, sources=tuple(overview.says), groups=groups)

    def _glossary(self) -> Page:
        terms = sorted(self._guide.glossary.items(), key=lambda pair: sort_key(pair[0]))
        groups = tuple(Group(Span(term, path), text=text) for term, (text, path) in terms)
        return Page(path=GLOSSARY, title="Glossary", sources=("book",), groups=groups)

    def _topics(self) -> dict[str, tuple[str, ...]]:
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
        return replace(
            page,
            place=Span(topic) if topic else page.place,
            paragraphs=(*page.paragraphs, *notes.paragraphs(self._rules.entries)),
            groups=(*page.groups, *(group for group in related if group.links)),
            other_names=(*page.other_names, *notes.other_names, *terms),
            is_secret=notes.secret,
        )

    def _links(self, heading: str, paths: Iterable[str]) -> Group:
        links = (Span(self.pages[path].title, path) for path in paths if path in self.pages)
        return Group(Span(heading), tuple(links))


def book_for(game_id: str, rule_set: RuleSet | None = None) -> Book:
    differences = (rule_set or RuleSet()).model_dump_json(include={"extras", "changes"})
    return _book(game_named(game_id), differences)


@lru_cache(maxsize=6)
def _book(game: AnyGame, differences: str) -> Book:
    return Book(game, RuleSet.model_validate_json(differences))
