"""The library's list, in groups, with search. It folds to a rail of portraits."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QBoxLayout, QMenu, QWidget

from stillpoint_desktop.library.duplicate_ids import second_copies
from stillpoint_desktop.library.filing import Filing
from stillpoint_desktop.library.grouping import ARCHIVE, Groups, Heading
from stillpoint_desktop.library.index import DAMAGED, Listing
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines

_KIND_ICONS = {"draft": "pencil", "rules": "scroll-text", "party": "users", "bestiary": "swords"}
_RAIL_WIDTH, _ANY_WIDTH = 76, 2**24 - 1


def describe_listing(listing: Listing) -> TwoLines:
    if listing.kind == DAMAGED:
        return TwoLines(listing.title, "Cannot be opened", "triangle-alert", "wounds")
    look = look_of(listing.game)
    icon = _KIND_ICONS.get(listing.kind, look.icon)
    return TwoLines(listing.title, listing.summary, icon, look.accent, listing.emblem)


class LibraryPanel(QWidget):
    folded = Signal(bool)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: dict[str, Listing] = {}
        self._open_id = ""
        self.is_folded = False
        self.filing = Filing(session.workspace.library)
        self.has_second_copies = False
        self.search = search_field("Search the library")
        self.search.setPlaceholderText("Search")
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._open_first)
        self.shown = ChoiceField("Show in the library")
        self.shown.chosen.connect(self._filter)
        self.list = LinesList("Library", self._describe)
        self.list.picked.connect(lambda listing: session.open_requested.emit(listing.id))
        self._lines = self.list.itemDelegate()
        self._rail: QAbstractItemDelegate | None = None
        self._fold = button(
            "Fold the library", partial(self.fold, True), kind="icon", icon="fold-left"
        )
        self._unfold = button(
            "Unfold the library", partial(self.fold, False), kind="icon", icon="fold-right"
        )
        self._unfold.hide()
        self.new = button("New", icon="plus")
        self.new_menu = QMenu(self)
        self.new.setMenu(self.new_menu)
        self.foot = row(self.new, gap=4, grows=self.new)
        head = row(self.search, self._fold, self._unfold, gap=4)
        self._box = column(head, self.shown, self.list, self.foot, margin=8)
        self.setLayout(self._box)
        self.filing.refresh()
        self.regroup()
        session.changed.connect(self._on_change)
        session.watcher.caught_up.connect(self._look_at_filing)

    @property
    def listings(self) -> list[Listing]:
        """Those on show."""
        return [each for each in self.list.source.records if isinstance(each, Listing)]

    def show_open(self, document_id: str) -> None:
        self._open_id = document_id
        self._select_open()
        if document_id and self.list.current_record() is None:
            self.search.clear()
            if self.list.current_record() is None:
                self.shown.show_choice(ARCHIVE * self.filing.of(document_id).is_archived)
                self._filter()

    def fold(self, is_folded: bool) -> None:
        if is_folded == self.is_folded:
            return
        if self._rail is None:
            from stillpoint_desktop.ui.shell.rail import RailDelegate

            self._rail = RailDelegate(self.list, self._session)
        self.is_folded = is_folded
        self.list.setItemDelegate(self._rail if is_folded else self._lines)
        if any(each.hasFocus() for each in (self.search, self._fold, self._unfold)):
            self.list.setFocus()
        self.search.clear()
        self.search.setHidden(is_folded)
        self._fold.setHidden(is_folded)
        self._unfold.setVisible(is_folded)
        self.new.setText("" if is_folded else "New")
        self.new.setAccessibleName("New")
        set_icon(self.new, "plus")
        ways = QBoxLayout.Direction
        self.foot.setDirection(ways.BottomToTop if is_folded else ways.LeftToRight)
        self.foot.setStretchFactor(self.new, int(not is_folded))
        self._fit()
        self.regroup()
        self.folded.emit(is_folded)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.is_folded:  # the size of the text
            self._fit()

    def _fit(self) -> None:
        side = 4 if self.is_folded else 8
        self._box.setContentsMargins(side, 8, side, 8)
        self.setMinimumWidth(px(_RAIL_WIDTH) * self.is_folded)
        self.setMaximumWidth(px(_RAIL_WIDTH) if self.is_folded else _ANY_WIDTH)

    def regroup(self) -> None:
        self._listed = dict(self._session.workspace.listings)
        self._groups = Groups(self._listed.values(), self.filing.entries)
        self.has_second_copies = bool(second_copies(self._listed))
        choices = self._groups.choices()
        self.shown.set_choices(choices)
        self.shown.setHidden(self.is_folded or (len(choices) <= 2 and ARCHIVE not in dict(choices)))
        self._filter()

    def _look_at_filing(self) -> None:
        """Another computer, or a restored backup, may have changed it."""
        if self.filing.refresh():
            self.regroup()
        if trouble := self.filing.trouble:
            self.filing.trouble = ""
            self._session.complain(trouble)

    def _describe(self, record: Listing | Heading) -> TwoLines:
        if isinstance(record, Heading):
            return TwoLines(record.title, f"{record.size:,}", is_heading=True)
        lines, filed = describe_listing(record), self.filing.of(record.id)
        return replace(
            lines,
            below=" · ".join([lines.below, *filed.tags]),
            is_faded=filed.is_archived,
            is_indented=self._groups.is_under_a_party(record),
        )

    def _select_open(self) -> None:
        self.list.select(lambda each: isinstance(each, Listing) and each.id == self._open_id)

    def _on_change(self, ids: frozenset[str]) -> None:
        listings = self._session.workspace.listings
        if any(listings.get(key) != self._listed.get(key) for key in ids):
            self.regroup()

    def _filter(self) -> None:
        nothing = "Nothing matches" if self.search.text() else "All is in the archive"
        self.list.empty_text = nothing if self._listed else "No characters yet"
        rows = self._groups.rows(self.shown.choice(), self.search.text())
        if self.is_folded:
            self.list.empty_text, rows = "", [each for each in rows if isinstance(each, Listing)]
        self.list.source.show_records(rows)
        self._select_open()

    def _open_first(self) -> None:
        if found := self.listings:
            self._session.open_requested.emit(found[0].id)
