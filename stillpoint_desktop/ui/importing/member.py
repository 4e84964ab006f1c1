"""One arriving character in the review: where it goes, and what is taken."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.exchange.importing import Arrival
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.importing.differences import DifferenceList
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import Segments
from stillpoint_desktop.ui.widgets.layouts import STRETCH, card, column, holder, refill, row
from stillpoint_desktop.ui.widgets.text import caption, label

_LONGEST_UNREAD = 300


def library_copy(workspace: Workspace, arrival: Arrival) -> Character | None:
    """The library's own copy of a sheet's character, if it has one that opens."""
    if arrival.onto:
        with suppress(UserError):
            document = workspace.document(arrival.character.id)
            if isinstance(document, Character) and document.game == arrival.character.game:
                return document
    return None


def as_addition(workspace: Workspace, character: Character) -> Character:
    """It keeps its id, by which parties know it, unless the library has that id."""
    return character.but(id=new_id()) if character.id in workspace.listings else character


class MemberCard(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, arrival: Arrival, *, may_skip: bool) -> None:
        super().__init__()
        self._workspace, self._arrival = workspace, arrival
        self._reviews = {"add": arrival.as_new}
        ways = [("add", "Add to the library")]
        if (current := library_copy(workspace, arrival)) and arrival.onto:
            self._reviews["update"] = arrival.onto(current)
            ways = [("update", "Update mine"), ("add", "Add as a copy")]
        ways += [("skip", "Skip")] * may_skip
        who = current or arrival.as_new.result()
        self.setProperty("accent", look_of(who.game).accent)
        self.way = Segments(f"What to do with {who.title}", ways)
        self.way.chosen.connect(self._show_way)
        self._list: DifferenceList | None = None
        self._body = column()
        names = column(label(who.title, "heading", wrap=True), _summary(who), gap=0)
        self.setLayout(column(card(row(names, self.way, grows=names), self._body, margin=16)))
        self.way.setVisible(len(ways) > 1)
        self._show_way()

    @property
    def has_effect(self) -> bool:
        if (review := self._reviews.get(self.way.choice())) is None:
            return False
        is_taking = self._list is not None and bool(self._list.accepted())
        return self.way.choice() == "add" or is_taking or bool(review.unread)

    def outcome(self) -> Character:
        accepted = self._list.accepted() if self._list else []
        review = self._reviews[self.way.choice()]
        if self.way.choice() == "update":
            return review.result(accepted, library_copy(self._workspace, self._arrival))
        return as_addition(self._workspace, review.result(accepted))

    def _show_way(self) -> None:
        review = self._reviews.get(self.way.choice())
        self._list = DifferenceList(review) if review and review.differences else None
        refill(self._body, self._parts(review) if review else [])
        self.changed.emit()

    def _parts(self, review: Review) -> list[QWidget]:
        remarks = list(review.remarks)
        if self.way.choice() == "update":
            if not review.differences and not review.unread:
                remarks.append("The sheet has no edits that your copy lacks.")
            if review.has_moved_on:
                remarks.append(
                    "Your copy differs from the one that was exported. "
                    "It stays as it is, but for what you take."
                )
        parts: list[QWidget] = [label(remark, "prose", wrap=True) for remark in remarks]
        if review.unread:
            lines = (label(_clipped(each.line), wrap=True) for each in review.unread)
            heading = caption("Not understood, and kept in the notes")
            parts.append(holder(column(heading, *lines, gap=4, margin=12), "alert"))
        if self._list:
            self._list.toggled.connect(self.changed)
            parts += [_list_heading(self._list), self._list]
        return parts


def _summary(character: Character) -> QWidget:
    game = game_named(character.game)
    summary = game.summary(character, game.rules(character.rule_set))
    return label(f"{game.title} · {summary}", tone="muted", wrap=True)


def _list_heading(differences: DifferenceList) -> QWidget:
    title = label(counted(len(differences.ticks), "difference"), "strong")
    both = {"Take all": True, "Take none": False} if len(differences.ticks) > 1 else {}
    choices = (button(t, partial(differences.tick_all, on), kind="quiet") for t, on in both.items())
    return holder(row(title, STRETCH, *choices, gap=0))


def _clipped(line: str) -> str:
    return shortened(line, _LONGEST_UNREAD)
