"""A party's page: the trackers, the fight, and everyone at the table."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.party.dialogs import party_dialogs
from stillpoint_desktop.ui.party.fight import FightBar
from stillpoint_desktop.ui.party.forecast import TableForecast
from stillpoint_desktop.ui.party.group_bar import EmptyTable, GroupBar
from stillpoint_desktop.ui.party.later import Later
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.party.notes import GmNotes, WithNotes
from stillpoint_desktop.ui.party.seats import Seats
from stillpoint_desktop.ui.party.spoils import Spoils
from stillpoint_desktop.ui.party.view import MakePanel, party_view_of
from stillpoint_desktop.ui.play.menus import Shortcut, commands_for
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import TabBar
from stillpoint_desktop.ui.widgets.fields import TitleField
from stillpoint_desktop.ui.widgets.layouts import (
    card,
    column,
    holder,
    keep_room_for_bar,
    row,
    scrolling,
    section,
)
from stillpoint_desktop.ui.widgets.ornaments import DoubleRule, Tailpiece
from stillpoint_desktop.ui.widgets.text import tip

_SHORTCUTS = (Shortcut("Ctrl+Shift+F", "add-foes"), Shortcut("Ctrl+R", "rest"))
_NAME_WIDTH = 180


def _stash(model: PartyModel) -> QWidget:
    from stillpoint_desktop.ui.party.stash import StashTab

    return StashTab(model)


def _page(make: MakePanel, model: PartyModel) -> QWidget:
    tab = Later(partial(make, model))
    return holder(section(tab if make is GmNotes else card(tab, margin=16), above=6))


class PartyPage(Page):
    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self.model, self._view = PartyModel(session), party_view_of(game_id)
        self.setProperty("accent", look_of(game_id).accent)
        self.name = TitleField("Name of the party")
        self.name.textEdited.connect(partial(self.model.type_in, "name"))
        self.fight = FightBar(self.model, Later(partial(self._view.between_fights, self.model)))
        self._dialogs = party_dialogs(session, self)
        self.seats = Seats(self.model, self._dialogs)
        self.forecast = TableForecast(self.model)
        self.forecast.view.estimated.connect(self.fight.show_estimate)
        self._empty = Later(partial(EmptyTable, self.model, self._dialogs))
        trackers = [self._view.trackers(self.model)] if self._view.trackers else []
        self._tail = Tailpiece(look_of(game_id).large_icon)
        parts = column(*trackers, self.seats, self.forecast, self._empty, gap=2)
        parts.addWidget(self._tail, 1)
        parts.addStretch(0)  # for when the tailpiece is hidden
        self.scroller = scrolling(parts)
        keep_room_for_bar(self.scroller)
        self.seats.followed.connect(self._bring_into_view)
        self.tab_bar, self._stack = TabBar("Parts of the party’s page"), QStackedWidget()
        self._lay_out()
        session.changed.connect(self._on_change)

    def _lay_out(self) -> None:
        above = self.fight, DoubleRule(), Spoils(self.model)
        below = GroupBar(self.model, self._dialogs)
        parts = column(*above, self.scroller, below, gap=2, grows=self.scroller)
        table = WithNotes(self.model, holder(parts))
        others: dict[str, MakePanel] = {
            **self._view.tabs,
            "Scenes": self._scenes,
            "Notes": GmNotes,
            "Stash": _stash,
        }
        tabs = {
            "Table": table,
            **{title: _page(make, self.model) for title, make in others.items()},
        }
        for title, widget in tabs.items():
            self.tab_bar.addTab(title)
            self._stack.addWidget(widget)
        self.tab_bar.setExpanding(False)
        table.switch.clicked.connect(lambda: self.tab_bar.setCurrentIndex(0))
        self.tab_bar.currentChanged.connect(self._stack.setCurrentIndex)
        show = partial(self.command_requested.emit, "Player screen")
        screen = button("TV", show, icon="monitor")
        screen.setAccessibleName("Player screen")
        screen.setToolTip(tip("Open the player screen (F8)"))
        papers = [
            button(title, partial(self.command_requested.emit, f"{title}…"), kind="icon", icon=icon)
            for title, icon in (("Print and handouts", "printer"), ("Export PDF", "file-down"))
        ]
        self._tools = row(row(self.seats.mark, table.switch, *papers, gap=0), screen)
        self._top = row(self.name, self.tab_bar, self._tools, grows=self.name)
        self._box = column(self._top, self._stack, gap=2, grows=self._stack)
        self._box.setContentsMargins(12, 2, 12, 4)
        self.setLayout(self._box)

    def arrange(self) -> None:
        """The tabs go under the name where both do not fit on one line."""
        wanted = px(_NAME_WIDTH) + self.tab_bar.sizeHint().width() + self._tools.sizeHint().width()
        home, other = (self._top, self._box) if self.width() >= wanted else (self._box, self._top)
        if home.indexOf(self.tab_bar) < 0:
            other.removeWidget(self.tab_bar)
            home.insertWidget(1, self.tab_bar)
        self.name.setMinimumHeight(px(36))
        self.seats.arrange()

    def _bring_into_view(self, seat_row: QWidget, is_new_turn: bool) -> None:
        """A turn is shown from as near the top as it can be, with a glimpse of whose is next."""
        if is_new_turn:
            self.scroller.verticalScrollBar().setValue(0)
        has_next = seat_row.geometry().bottom() + 2 < self.seats.height()
        self.scroller.ensureWidgetVisible(seat_row, 0, px(32) * (has_next and is_new_turn))

    def _scenes(self, model: PartyModel) -> QWidget:
        from stillpoint_desktop.ui.party.scenes import Scenes

        scenes = Scenes(model)
        scenes.started.connect(partial(self.tab_bar.setCurrentIndex, 0))
        return scenes

    def show_document(self, document_id: str) -> None:
        was_empty = document_id == self.model.party_id and not self.model.cards
        self.model.bind(document_id)
        if was_empty and self.model.cards:  # or keys meant for the table would rename the party
            self.seats.setFocus()
        self._empty.setVisible(not self.model.cards)
        self._tail.setVisible(bool(self.model.cards) and not self.model.state.encounter.round)
        self.name.show_text(self.model.state.party.name)

    def shows_any(self, document_ids: Iterable[str]) -> bool:
        return not self.model.cards.keys().isdisjoint(document_ids)

    def commands(self, *, keyed_only: bool = False) -> Iterable[Command]:
        model, fight = self.model, self.fight
        yield Command("Start the fight, or next turn", fight.next_turn, shortcut="Ctrl+Return")
        yield Command(
            "Attack", model.attack, shortcut="Ctrl+Shift+A", is_enabled=lambda: model.can_attack
        )
        shortcuts = (*_SHORTCUTS, *self._view.shortcuts)
        yield from commands_for(
            model.session, model.who(), shortcuts, self._dialogs, keyed_only=keyed_only
        )
        for position in range(self.tab_bar.count()):
            show = partial(self.tab_bar.setCurrentIndex, position)
            title = f"Show {self.tab_bar.tabText(position)}"
            yield Command(title, show, "View", shortcut=f"Ctrl+{position + 1}")

    def _on_change(self, ids: frozenset[str]) -> None:
        """The page stack tells of a change to the party itself."""
        if self.isVisible() and self.model.party_id not in ids and self.shows_any(ids):
            self.model.bind(self.model.party_id)
