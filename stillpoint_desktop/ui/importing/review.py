"""Looking over what a file brings, and taking it as one undo step."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.exchange.importing import Arrival, read_arrivals
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.ui.importing.member import MemberCard, as_addition, library_copy
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, scrolling

_WIDTH = 800


def import_file(origin: QWidget, session: Session, path: Path) -> None:
    def arrived(reading: Future[list[Arrival]]) -> None:
        with session.reporting():
            _receive(origin, session, path, reading.result())

    session.background.run(lambda: read_arrivals(path), arrived)


def _receive(origin: QWidget, session: Session, path: Path, arrivals: Sequence[Arrival]) -> None:
    """A lone character with nothing to decide or to be told needs no dialog."""
    session.workspace.refresh()
    first, *others = arrivals
    current = library_copy(session.workspace, first)
    review = first.onto(current) if current and first.onto else first.as_new
    if others or review.differences or review.unread or review.remarks or review.has_moved_on:
        ReviewDialog(origin, session, path, arrivals).open()
    elif current:
        session.open_requested.emit(current.id)
        session.tell(f"{path.name} has no edits: {current.title} is up to date")
    else:
        _take(session, [as_addition(session.workspace, review.result())])


def _take(session: Session, characters: Sequence[Character]) -> None:
    who = characters[0].title if len(characters) == 1 else counted(len(characters), "character")
    session.add(f"Import {who}", characters)
    session.tell(f"Imported {who}")


class ReviewDialog(Dialog):
    def __init__(
        self, origin: QWidget, session: Session, path: Path, arrivals: Sequence[Arrival]
    ) -> None:
        may_skip = len(arrivals) > 1
        cards = [MemberCard(session.workspace, each, may_skip=may_skip) for each in arrivals]
        super().__init__(origin, f"Import {path.name}", _WIDTH)
        self._session, self.cards = session, cards
        self.setProperty("accent", cards[0].property("accent"))
        members = column(*cards, STRETCH, gap=12)
        area = scrolling(members)
        self.arrange(area, go="Import", grows=area)
        for each in cards:
            each.changed.connect(self._refresh)
        self._refresh()
        self.ensurePolished()
        around = self.heightForWidth(self.minimumWidth()) - area.sizeHint().height()
        wanted = around + members.totalHeightForWidth(self.minimumWidth() - 64)
        room = min(origin.window().height(), self.screen().availableGeometry().height()) - 64
        self.resize(self.minimumWidth(), min(wanted, room))

    def accept(self) -> None:
        with self._session.reporting():
            if characters := [each.outcome() for each in self.cards if each.has_effect]:
                _take(self._session, characters)
            super().accept()

    def _refresh(self) -> None:
        self.go.setEnabled(any(each.has_effect for each in self.cards))
