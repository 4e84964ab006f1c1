"""The one review of whatever arrives: a file, a PDF, a second copy. Taking it is one undo step."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.duplicate_ids import second_copies
from stillpoint_desktop.library.files import read_documents
from stillpoint_desktop.library.travel.comparing import (
    Comparison,
    Source,
    Standing,
    compare_file,
    compare_second_copy,
    source_of,
)
from stillpoint_desktop.library.travel.taking import Decision, OutdatedError, Way, take
from stillpoint_desktop.ui.importing.card import COPY, UPDATE, ReviewCard
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, scrolling
from stillpoint_desktop.ui.widgets.text import label, show_text

_WIDTH = 820
_MOST_AT_ONCE = 20

_Compare = Callable[[], list[Comparison]]


def open_file(origin: QWidget, session: Session, path: Path) -> None:
    documents = read_documents(path)
    if isinstance(documents[0], Character | Party | BestiaryEntry):
        _receive(origin, session, path, [source_of(each) for each in documents])
    else:
        session.workspace.look_for([documents[0].id])
        session.open_requested.emit(housekeeping.import_copy(session.workspace, documents[0]).id)


def import_file(origin: QWidget, session: Session, path: Path) -> None:
    from stillpoint_desktop.exchange.importing import Arrival, read_arrivals  # and the PDF readers

    def arrived(reading: Future[list[Arrival]]) -> None:
        with session.reporting():
            _receive(origin, session, path, [each.incoming for each in reading.result()])

    session.background.run(lambda: read_arrivals(path), arrived)


def review_second_copies(
    origin: QWidget, session: Session, first: str = "", from_backup: Collection[str] = ()
) -> None:
    """One second copy of each document, beginning with `first`. `from_backup` are files' names."""
    workspace = session.workspace

    def compare() -> list[Comparison]:
        found = second_copies(workspace.listings)
        ordered = sorted(found, key=lambda x: first not in (x.id, x.duplicate_of))
        chosen = {x.duplicate_of: x for x in reversed(ordered[:_MOST_AT_ONCE])}
        return [
            replace(compare_second_copy(workspace, each), is_from_backup=each.file in from_backup)
            for each in reversed(chosen.values())
        ]

    with session.reporting():
        if comparisons := compare():
            ReviewDialog(origin, session, "Compare second copies", comparisons, compare).open()


def _receive(origin: QWidget, session: Session, path: Path, sources: Sequence[Source]) -> None:
    """With nothing to decide or to be told there is no dialog."""

    def compare() -> list[Comparison]:
        session.workspace.look_for([source(None).document.id for source in sources])
        return [compare_file(session.workspace, source) for source in sources]

    def review(comparisons: Sequence[Comparison]) -> None:
        title = f"Open {shortened(path.name, 80)}"
        ReviewDialog(origin, session, title, comparisons, compare).open()

    found = compare()
    first, news = found[0].merge.mine, [x for x in found if x.standing is Standing.NEW]
    if any(map(_needs_a_look, found)) or (news and found[1:] and isinstance(first, Character)):
        review(found)
    elif news:
        _take(session, [Decision(each) for each in found])
    else:
        take(session.workspace, f"Open {path.name}", [Decision(each) for each in found])
        session.open_requested.emit(first.id)
        if any(each.merge.changes for each in found):
            older = f"{path.name} has nothing new: your {first.title} is more recent"
            session.tell(older, "Compare", lambda: review(compare()))
        else:
            session.tell(f"{path.name} has nothing new: {first.title} is up to date")


def _needs_a_look(comparison: Comparison) -> bool:
    incoming = comparison.incoming
    if comparison.standing is Standing.OLD:
        return False
    is_told = incoming.remarks or (incoming.withheld and comparison.standing is Standing.NEW)
    return bool(comparison.merge.changes or is_told)


def _take(session: Session, decisions: Sequence[Decision]) -> None:
    taken = [each for each in decisions if each.way != Way.SKIP]
    updates = all(x.way == Way.TAKE and x.comparison.standing is not Standing.NEW for x in taken)
    do, done = ("Update", "Updated") if updates else ("Import", "Imported")
    arriving = [each.comparison.incoming.document for each in taken]
    documents = take(session.workspace, f"{do} {_who(arriving)}", taken)
    session.open_requested.emit(documents[0].id)
    lacks = [x.comparison.incoming.withheld for x in taken if x.way == Way.COPY]
    session.tell(". ".join(filter(None, [f"{done} {_who(documents)}", *lacks[:1]])))


def _who(documents: Sequence[Document]) -> str:
    if len(documents) == 1:
        return documents[0].title
    are_characters = all(isinstance(each, Character) for each in documents)
    return counted(len(documents), "character" if are_characters else "document")


class ReviewDialog(Dialog):
    def __init__(
        self,
        origin: QWidget,
        session: Session,
        title: str,
        comparisons: Sequence[Comparison],
        compare_again: _Compare,
    ) -> None:
        super().__init__(origin, title, _WIDTH)
        self._origin, self._session, self._compare_again = origin, session, compare_again
        self.cards = [ReviewCard(each, is_alone=len(comparisons) == 1) for each in comparisons]
        self.setProperty("accent", self.cards[0].property("accent"))
        self._area = area = scrolling(column(*self.cards, STRETCH, gap=12))
        self.trouble = label(tone="bad", wrap=True)
        self._waiting = label(tone="muted", wrap=True)
        is_update = len(self.cards) == 1 and not self.cards[0].is_new
        are_copies = bool(comparisons[0].second_copy)
        self.arrange(
            area,
            self._waiting,
            self.trouble,
            go=UPDATE if is_update else "Apply" if are_copies else "Import",
            dismiss="Decide later" if are_copies else "Cancel",
            others=[button(COPY, partial(self._finish, Way.COPY))] if is_update else [],
            grows=area,
        )
        self.trouble.hide()
        for each in self.cards:
            each.changed.connect(self._refresh)
        self._refresh()
        self.ensurePolished()
        self._take_size()
        (self.go if self.go.isEnabled() else self).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._take_size()  # only now are its rows' heights exact

    def _take_size(self) -> None:
        width, area, cards = self.minimumWidth(), self._area, self._area.widget()
        if cards:
            around = self.heightForWidth(width) - area.sizeHint().height()
            room = min(self._origin.window().height(), self.screen().availableGeometry().height())
            self.resize(width, min(around + cards.heightForWidth(width - 64), room - 64))

    def accept(self) -> None:
        if self.go.isEnabled():
            self._finish(None)

    def _finish(self, way: Way | None) -> None:
        try:
            _take(self._session, [each.decision(way) for each in self.cards])
        except OutdatedError as error:
            self.reject()
            self._look_again(str(error))
        except UserError as error:
            show_text(self.trouble, str(error))
        else:
            super().accept()

    def _look_again(self, cause: str) -> None:
        with self._session.reporting():
            if found := self._compare_again():
                title, compare = self.windowTitle(), self._compare_again
                dialog = ReviewDialog(self._origin, self._session, title, found, compare)
                show_text(dialog.trouble, cause)
                dialog.open()

    def _refresh(self) -> None:
        left = sum(each.left_to_pick for each in self.cards)
        waiting = f"Choose a side in {counted(left, 'more row')}: nothing shows which is newer."
        show_text(self._waiting, waiting if left else "")
        self.go.setEnabled(not left and any(x.decision().way != Way.SKIP for x in self.cards))
