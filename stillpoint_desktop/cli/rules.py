"""stillpoint rules search, and stillpoint rules check"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from stillpoint_desktop.base.errors import UsageError, UserError
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.reference.book import book_for
from stillpoint_desktop.reference.pages import ListingRow, Page, Passage, Words, with_marks
from stillpoint_desktop.rules.sources import SOURCE_NAMES, Source

_MOST_FOUND = 5


def configure(parser: Parser) -> None:
    parser.usage = "stillpoint rules search TEXT [--game GAME]\n       stillpoint rules check FILE"
    parser.add_argument("action", choices=("search", "check"), help="what to do")
    parser.add_argument("words", nargs="+", metavar="TEXT or FILE", help="what to do it with")
    parser.add_argument("--game", help="search this game only")


def run(arguments: Namespace) -> None:
    if arguments.action == "search":
        _search(" ".join(arguments.words), arguments.game)
    elif len(arguments.words) > 1 or arguments.game:
        raise UsageError("“stillpoint rules check” takes one file, and nothing else.")
    else:
        from stillpoint_desktop.cli.rules_check import check

        check(Path(arguments.words[0]))


def _search(text: str, game_name: str | None) -> None:
    games = [game_named(name) for name in (GAME_IDS if game_name is None else [game_name])]
    games.sort(key=lambda game: -max(book_for(game.id).index.scores(text).values(), default=0))
    reports = [
        "\n".join(_report(game.title, found[:_MOST_FOUND]))
        for game in games
        if (found := book_for(game.id).search(text))
    ]
    if not reports:
        raise UserError(f"Nothing in the rules matches “{' '.join(text.split())[:80]}”.")
    console.say("\n\n".join(reports))


def _report(game_title: str, found: list[Page]) -> Iterator[str]:
    """The best page in full, and a line for each of the others."""
    best, *others = found
    yield f"{game_title}: {_heading(best)}"
    yield from (f"  {line}" for line in _lines(best))
    if others:
        yield "Also found:"
        yield from (f"  {_heading(page)}: {page.summary}" for page in others)


def _heading(page: Page) -> str:
    sources = ", ".join(SOURCE_NAMES[source] for source in page.sources)
    return f"{page.title} [{sources}]" if sources else page.title


def _lines(page: Page) -> Iterator[str]:
    if page.answer:
        yield _passage(page.answer, page)
    yield from (f"{at}. {_passage(step, page)}" for at, step in enumerate(page.steps, 1))
    yield from (_passage((paragraph,), page) for paragraph in page.paragraphs)
    for listing in page.listings:
        dice = f" ({listing.dice})" if listing.dice else ""
        yield f"{listing.title}{dice}{_mark(listing.source, page.source)}:"
        yield from (f"  {_row(line, listing.source)}" for line in listing.lines)
    yield from (f"{value.label}: {_marked(value.words, page.source)}" for value in page.values)
    yield from (f"What was unclear: {doubt}" for doubt in page.unclear)
    for group in page.groups:
        yield f"{group.title.text}: {group.text or ' · '.join(link.text for link in group.links)}"


def _passage(passage: Passage, page: Page) -> str:
    return _marked(with_marks(passage, page.source), None)


def _row(line: ListingRow, usual: Source | None) -> str:
    values = (f"{v.label}: {_marked(v.words, usual)}" for v in line.values if v.text != "–")
    spans = (_marked((span,), usual) for span in (line.band, line.name, line.text) if span.text)
    return " | ".join((*spans, *values))


def _marked(words: Words, usual: Source | None) -> str:
    return "".join(span.text + _mark(span.source, usual) for span in words)


def _mark(source: Source | None, usual: Source | None) -> str:
    return f" [{SOURCE_NAMES[source]}]" if source and source != usual else ""
