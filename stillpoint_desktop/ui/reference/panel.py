"""The Rules panel: a search field over either its results or a page."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import Character, Document, Draft
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library.exporting import without_foes
from stillpoint_desktop.reference.book import Book, book_for
from stillpoint_desktop.reference.pages import CONTENTS, Page
from stillpoint_desktop.rules.layers import BrokenRulesError, RuleSet
from stillpoint_desktop.ui.reference.playing import Playing
from stillpoint_desktop.ui.reference.reader import Reader
from stillpoint_desktop.ui.reference.rolls import TableRolls
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.tray import Tray
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.sources import SourceTag
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, show_text

_INDEXING_SLICE = 0.005  # seconds


@frozen
class _Place:
    game_id: str
    path: str
    query: str
    scroll: int


class RulesPanel(QWidget):
    def __init__(self, session: Session, tray: Tray) -> None:
        super().__init__()
        self._document: Document | None = None
        self._game_id, self._path = GAME_IDS[0], CONTENTS
        self._book: Book | None = None
        self._trail: list[_Place] = []
        self.search = search_field("Search the rules")
        self.results: LinesList[Page] = LinesList("Rules found", _describe, "Nothing found")
        self.reader = Reader()
        self.rolls = TableRolls(session)
        self.playing = Playing(session, tray)
        self.title = label(role="heading", wrap=True)
        self._games = ChoiceField("Game", [(key, game_named(key).title) for key in GAME_IDS])
        self._back = button("Back", self.go_back, kind="icon", icon="arrow-left")
        self._rule_set = label(role="small", wrap=True)
        self._place = ElidedLabel(role="caption")
        self._tags = row(gap=4)
        self._stack = QStackedLayout()
        self._indexing = QTimer(self)
        self._indexing.timeout.connect(self._index_some)
        self._lay_out()
        self._games.chosen.connect(self._switch_game)
        self.search.textEdited.connect(self._show_results)
        self.search.returnPressed.connect(lambda: self._open_found(self.results.current_record()))
        self.results.opened.connect(self._open_found)
        self.reader.link_followed.connect(self.go_to)
        self.rolls.rolled.connect(self._light_row)
        session.changed.connect(self._work_rule)
        session.runner_changed.connect(self._work_rule)

    def _lay_out(self) -> None:
        contents = button("Contents", lambda: self.go_to(CONTENTS), kind="icon", icon="list")
        about = row(self._place, self._tags, grows=self._place)
        page = (about, self.title, self.reader, self.playing, self.rolls)
        self._sheet = holder(column(*page, gap=4, grows=self.reader))
        top = row(self._back, contents, self._games, gap=4, grows=self._games)
        parts = column(top, self.search, self._rule_set, self._stack, grows=self._stack)
        parts.setContentsMargins(12, 8, 12, 8)
        self.setLayout(parts)
        # A stack with no parent yet would show its first widget as a window.
        self._stack.addWidget(self._sheet)
        self._stack.addWidget(self.results)

    @property
    def book(self) -> Book:
        if self._book is None:
            self._book = self._book_in_force()
        return self._book

    @property
    def page(self) -> Page:
        return self.book.page_at(self._path)

    def follow(self, document: Document | None) -> None:
        """Keep to the open document's rule set, and turn to its game when another one opens."""
        before, self._document = self._document, document
        if _rules_of(before) == _rules_of(document):
            self._work_rule()
            return
        if document and document.game != self._game_id:
            self._game_id, self._path = document.game, CONTENTS
        self._book = None
        if self.isVisible():
            self._show()

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def open_entry(self, path: str) -> None:
        """A dotted path in the open document's game."""
        self.go_to(path, self._document.game if self._document else "")
        self.reader.setFocus()

    def go_to(self, path: str, game_id: str = "") -> None:
        scroll, query = self.reader.verticalScrollBar().value(), self.search.text()
        here = _Place(self._game_id, self._path, query, scroll)
        self._visit(_Place(game_id or self._game_id, path, "", 0))
        if query or (here.game_id, here.path) != (self._game_id, self._path):
            self._trail.append(here)
            self._back.setEnabled(True)
        announce(self, self.page.title)

    def go_back(self) -> None:
        if self._trail:
            self._visit(self._trail.pop())
            (self.search if self.search.text() else self.reader).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if self._book is None:
            self._show()
        else:
            self._work_rule()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the search field and the page have no use for."""
        key, is_searching = event.key(), bool(self.search.text())
        if key in (Qt.Key.Key_Down, Qt.Key.Key_Up) and is_searching:
            self.results.keyPressEvent(event)
        elif key == Qt.Key.Key_Escape and is_searching:
            self.search.clear()
            self._show_results()
        elif key == Qt.Key.Key_Backspace:
            self.go_back()
        else:
            super().keyPressEvent(event)

    def _switch_game(self, game_id: str) -> None:
        if game_id != self._game_id:
            query = self.search.text()
            self.go_to(CONTENTS, game_id)
            self.search.setText(query)
            self._show_results()

    def _visit(self, place: _Place) -> None:
        if place.game_id != self._game_id:
            self._book = None
        self._game_id, self._path = place.game_id, place.path
        self.search.setText(place.query)
        self._show(place.scroll)

    def _book_in_force(self) -> Book:
        document, standard = self._document, RuleSet()
        rule_set = document.rule_set if document and document.game == self._game_id else standard
        shown = without_foes(rule_set) if isinstance(document, Character | Draft) else rule_set
        name = shortened(rule_set.name, 60)
        try:
            book = book_for(self._game_id, shown)
        except BrokenRulesError:
            show_text(self._rule_set, f"“{name}” is broken; these are the standard rules.")
            return book_for(self._game_id)
        show_text(self._rule_set, "" if rule_set == standard else f"Rule set: {name}")
        return book

    def _show(self, scroll: int = 0) -> None:
        page = self.page
        self._games.show_choice(self._game_id)
        self._back.setEnabled(bool(self._trail))
        self.title.setText(shortened(page.title, 200))
        self._place.setText((page.place.text or self.book.game.title).upper())
        refill(self._tags, [SourceTag(source, None) for source in page.all_sources])
        self.rolls.show_page(page)
        lit = self._path if self._path != page.path else ""
        self._work_rule()
        self.reader.show_page(self.book, page, lit, scroll)
        self._show_results()
        self._indexing.start(1)

    def _index_some(self) -> None:
        """Between paints and keys, so that the search is ready before the first letter."""
        if self._book is None or self._book.prepare_search(_INDEXING_SLICE):
            self._indexing.stop()

    def _work_rule(self) -> None:
        if self.isVisible() and self._book:
            document = self._document
            is_its_game = document is not None and document.game == self._game_id
            worked = self.playing.show_page(self.page, document if is_its_game else None)
            self.reader.show_worked(worked)

    def _show_results(self) -> None:
        query = self.search.text()
        if query.strip():
            self.results.source.show_records(self.book.search(query))
            self.results.select(lambda _: True)
        self._stack.setCurrentWidget(self.results if query.strip() else self._sheet)

    def _open_found(self, page: Page | None) -> None:
        if page and self.search.text().strip():
            self.go_to(page.path)
            self.reader.setFocus()

    def _light_row(self, path: str) -> None:
        self.reader.show_page(self.book, self.page, path, self.reader.verticalScrollBar().value())


def _rules_of(document: Document | None) -> tuple[str, str, RuleSet] | None:
    return (document.game, document.kind, document.rule_set) if document else None


def _describe(page: Page) -> TwoLines:
    return TwoLines(page.title, page.summary)
