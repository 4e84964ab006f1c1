"""The editor: the topics on the left, the open one in the middle, and pending work below."""

from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from stillpoint_desktop.base.names import searched
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.house_rules.places import Address, Place
from stillpoint_desktop.library.house_rules.stand_ins import count_stand_ins
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.house_rules.checklist import Checklist
from stillpoint_desktop.ui.house_rules.contents import Contents, chapters_of
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.pending import PendingBar
from stillpoint_desktop.ui.house_rules.players import Players
from stillpoint_desktop.ui.house_rules.topic_view import Overview, TopicView, holder_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.committing import end_typing
from stillpoint_desktop.ui.widgets.fields import LineField, search_field
from stillpoint_desktop.ui.widgets.layouts import column, holder, row
from stillpoint_desktop.ui.widgets.lists import TwoLines

CHECKLIST, PLAYERS, _CHAPTER = "(checklist)", "(players)", "(chapter)"
_OVERVIEW_ICONS = {CHECKLIST: "list-checks", PLAYERS: "users"}


class RulesPage(Page):
    wants_room = True

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self.model = model = RulesModel(session, game_named(game_id))
        self._id = ""
        self._address: Address = (CHECKLIST,)
        self._chapters = chapters_of(model.game)
        self._overviews: dict[str, Overview] = {}
        self.setProperty("accent", look_of(game_id).accent)
        self._name = LineField("Name of the rule set", "Unnamed")
        self._name.setProperty("role", "heading")
        self._name.setProperty("kind", "bare")
        self._name.textEdited.connect(self._rename)
        self._search = search_field("Find a rule to change")
        self._search.textChanged.connect(self._list_topics)
        self._search.returnPressed.connect(self._open_found)
        self.topics = Contents(self._describe)
        self._search.textChanged.connect(self.topics.doItemsLayout)
        self.topics.picked.connect(self.go_to)
        self._view, self._pending = TopicView(model), PendingBar(model)
        self._lay_out()
        model.place_requested.connect(self._enter)
        session.changed.connect(self._on_other_change)

    def _lay_out(self) -> None:
        export = button(
            "Export",
            lambda: self.command_requested.emit("Export house rules…"),
            kind="icon",
            icon="file-down",
        )
        left = column(row(self._name, export, gap=0), self._search, self.topics)
        left.setContentsMargins(8, 12, 8, 0)
        self._left = holder(left)
        foot = column(self._pending)
        foot.setContentsMargins(16, 0, 16, 8)
        middle = column(self._view, foot, gap=4, grows=self._view)
        edge = holder(column(), "rule")
        edge.setFixedWidth(1)
        self.setLayout(row(self._left, edge, middle, gap=0, grows=middle))

    def show_document(self, document_id: str) -> None:
        self._id = document_id
        self.model.bind(document_id)
        if not self._overviews:
            self._overviews = {CHECKLIST: Checklist(self.model), PLAYERS: Players(self.model)}
        self._name.show_text(self.model.house.name)
        self._show_address()
        self._list_topics()

    def start_at(self, overview: str) -> None:
        self._search.clear()
        self.go_to((overview,))
        self._search.setFocus()

    def go_to(self, address: Address) -> None:
        end_typing(self)
        self._address = tuple(address)
        self._show_address()
        self._select_topic()

    def commands(self, *, keyed_only: bool = False) -> Iterable[Command]:
        pending = self._pending
        yield Command(
            "Review and apply…", pending.review, "Rules", 6, "Ctrl+Return", pending.can_apply
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(min(px(256), self.width() // 4))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self._search.hasFocus():
            self.topics.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _enter(self, address: Address) -> None:
        """The control that led here is about to be hidden, so the keyboard comes along."""
        self._view.setFocus()
        self.go_to(address)

    def _open_found(self) -> None:
        if found := self.topics.source.records:
            self._enter(self.topics.current_record() or found[0])

    def _show_address(self) -> None:
        place = holder_of(self.model.root.nearest(self._address))
        if place.parent:
            self._view.show_place(place, self._chapters[place.address[0]])
        else:
            self._address = self._address if self._address == (PLAYERS,) else (CHECKLIST,)
            self._view.show_overview(self._overviews[self._address[0]])

    def _list_topics(self) -> None:
        root, typed = self.model.root, self._search.text().strip()
        if typed:
            places = [
                *root.children.values(),
                *(e for e in root.entries() if not (e.heading or e.is_effect)),
            ]
            found = [p.address for p in searched(places, typed, _words_of)]
            found.sort(key=len)  # a track before the rows that mention it
        else:
            found = [(key,) for key in self._overviews]
            for chapter, keys in groupby(self._chapters, self._chapters.__getitem__):
                found += [(_CHAPTER, chapter), *((key,) for key in keys)]
        self.topics.source.show_records(found)
        self._select_topic()

    def _select_topic(self) -> None:
        exact = self._address in self.topics.source.records
        self.topics.select((self._address if exact else self._address[:1]).__eq__)

    def _describe(self, address: Address) -> TwoLines:
        if overview := self._overviews.get(address[0]):
            return TwoLines(overview.title, overview.summary(), _OVERVIEW_ICONS[address[0]])
        if address[0] == _CHAPTER:
            return TwoLines(address[1], is_heading=True)
        place = self.model.root.nearest(address)
        if len(place.address) > 1:
            return TwoLines(place.title, " › ".join(step.title for step in place.trail[:-1]))
        if faults := sum(fault.address[:1] == address for fault in self.model.faults):
            return TwoLines(
                place.title, counted(faults, "fault"), "triangle-alert", "wounds", is_indented=True
            )
        stand_ins = count_stand_ins(place)
        below = ["Changed"] * place.is_changed + [counted(stand_ins, "stand-in")] * bool(stand_ins)
        mark = ("pencil", "success") if place.is_changed else ("", "hush")
        return TwoLines(place.title, " · ".join(below), *mark, is_indented=True)

    def _on_other_change(self, ids: frozenset[str]) -> None:
        """Characters come, go and change sets without any change to this one."""
        if self.isVisible() and self._id not in ids:
            self._overviews[PLAYERS].refresh()
            self.topics.viewport().update()

    def _rename(self, name: str) -> None:
        with self.model.session.reporting():
            self.model.store("Rename", self.model.house.but(name=name), typing_in="name")


def _words_of(place: Place) -> str:
    titles = [field.title for field in place.fields.values()] if place.heading else []
    return " ".join([place.title, place.about, *titles])
