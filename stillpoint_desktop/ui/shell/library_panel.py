"""The library's list, with search."""

from functools import lru_cache

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.names import folded, search_words, sort_key
from stillpoint_desktop.library.duplicate_ids import second_copies
from stillpoint_desktop.library.index import DAMAGED, Listing
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines

_KIND_ICONS = {"draft": "pencil", "rules": "scroll-text", "party": "users", "bestiary": "swords"}


def describe_listing(listing: Listing) -> TwoLines:
    if listing.kind == DAMAGED:
        return TwoLines(listing.title, "Cannot be opened", "triangle-alert", "wounds")
    look = look_of(listing.game)
    icon = _KIND_ICONS.get(listing.kind, look.icon)
    return TwoLines(listing.title, listing.summary, icon, look.accent)


@lru_cache(maxsize=50_000)
def _keys(title: str, about: str) -> tuple[tuple[str, str], str]:
    """To sort by, and to search in."""
    return sort_key(title), folded(f"{title} {about}")


class LibraryPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: dict[str, Listing] = {}
        self._sorted: list[tuple[str, Listing]] = []
        self._open_id = ""
        self.has_second_copies = False
        self.search = search_field("Search the library")
        self.search.setPlaceholderText("Search")
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._open_first)
        self.list = LinesList("Library", describe_listing)
        self.list.picked.connect(lambda listing: session.open_requested.emit(listing.id))
        self.new = button("New", icon="plus")
        self.new_menu = QMenu(self)
        self.new.setMenu(self.new_menu)
        self.foot = row(self.new, gap=4, grows=self.new)
        self.setLayout(column(self.search, self.list, self.foot, margin=8))
        self._sort()
        session.changed.connect(self._on_change)

    def show_open(self, document_id: str) -> None:
        self._open_id = document_id
        self._select_open()
        if document_id and self.list.current_record() is None:
            self.search.clear()

    def _select_open(self) -> None:
        self.list.select(lambda listing: listing.id == self._open_id)

    def _on_change(self, ids: frozenset[str]) -> None:
        listings = self._session.workspace.listings
        if any(listings.get(key) != self._listed.get(key) for key in ids):
            self._sort()

    def _sort(self) -> None:
        self._listed = dict(self._session.workspace.listings)
        keyed = ((*_keys(x.title, f"{x.summary} {x.game}"), x) for x in self._listed.values())
        self._sorted = [(words, listing) for _, words, listing in sorted(keyed)]
        self.has_second_copies = bool(second_copies(self._listed))
        self._filter()

    def _filter(self) -> None:
        found = self._sorted
        for word in search_words(self.search.text()):
            found = [pair for pair in found if word in pair[0]]
        self.list.empty_text = "Nothing matches" if self._sorted else "No characters yet"
        self.list.source.show_records([listing for _, listing in found])
        self._select_open()

    def _open_first(self) -> None:
        if found := self.list.source.records:
            self._session.open_requested.emit(found[0].id)
