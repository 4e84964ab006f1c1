"""A party's page: the trackers, the fight, and everyone at the table."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from stillpoint_desktop.games.table import encounter
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.table.fight import FightBar
from stillpoint_desktop.ui.table.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.table.seats import Seats
from stillpoint_desktop.ui.table.view import table_view_of
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import TabBar
from stillpoint_desktop.ui.widgets.fields import LineField, TextField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.text import tip


class GmNotes(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.field = TextField("GM’s notes", "Only you see these: never the screen or the recap.")
        self.field.edited.connect(partial(model.type_in, "notes"))
        self.setLayout(column(self.field))

    def refresh(self) -> None:
        self.field.show_text(self.model.sitting.party.notes)


class PartyPage(Page):
    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__()
        self.model, self._view = PartyModel(session), table_view_of(game_id)
        self.setProperty("accent", look_of(game_id).accent)
        self.name = LineField("Name of the party", "Unnamed")
        self.name.setProperty("role", "title")
        self.name.setProperty("kind", "bare")
        self.name.textEdited.connect(partial(self.model.type_in, "name"))
        self.fight = FightBar(self.model)
        self.seats = Seats(self.model, self._view, self.fight)
        self.scroller = scrolling(
            column(self._view.trackers(self.model), self.seats, STRETCH, gap=2)
        )
        self.tab_bar, self._stack = TabBar("Parts of the party’s page"), QStackedWidget()
        self._lay_out()
        session.changed.connect(self._on_change)

    def _lay_out(self) -> None:
        table = holder(column(self.fight, self.scroller, gap=4, grows=self.scroller))
        others = {**self._view.tabs, "Notes": GmNotes}
        tabs = {"Table": table, **{title: make(self.model) for title, make in others.items()}}
        for title, widget in tabs.items():
            self.tab_bar.addTab(title)
            self._stack.addWidget(widget)
        self.tab_bar.setExpanding(False)
        self.tab_bar.currentChanged.connect(self._stack.setCurrentIndex)
        show = partial(self.command_requested.emit, "Player screen")
        screen = button("TV", show, icon="monitor")
        screen.setAccessibleName("Player screen")
        screen.setToolTip(tip("Open the player screen (F8)"))
        papers = [
            button(title, partial(self.command_requested.emit, f"{title}…"), kind="icon", icon=icon)
            for title, icon in (("Print and handouts", "printer"), ("Export PDF", "file-down"))
        ]
        top = row(self.name, self.tab_bar, row(*papers, gap=0), screen, grows=self.name)
        box = column(top, self._stack, gap=4, grows=self._stack)
        box.setContentsMargins(12, 6, 12, 6)
        self.setLayout(box)

    def show_document(self, document_id: str) -> None:
        self.model.bind(document_id)
        self.name.show_text(self.model.sitting.party.name)

    def shows_any(self, document_ids: Iterable[str]) -> bool:
        return not self.model.cards.keys().isdisjoint(document_ids)

    def commands(self) -> Iterable[Command]:
        def is_fighting() -> bool:
            return bool(self.model.sitting.party.encounter.round)

        fight, seats, at_table = self.fight, self.seats, partial(Command, menu="Table")
        yield Command("Next turn", fight.next_turn, shortcut="Ctrl+Return")
        yield Command("Attack", fight.attack, shortcut="Ctrl+Shift+A", is_enabled=fight.can_aim)
        reverse = partial(self.model.perform, "Reverse the round", encounter.reverse_round)
        yield Command("Reverse the round", reverse, is_enabled=is_fighting)
        yield Command("End the fight", fight.end_fight, is_enabled=is_fighting)
        yield from self._view.commands(self.model)
        yield at_table("Add characters…", seats.add_characters, group=1)
        yield at_table("Add a paper player…", seats.add_paper_player, group=1)
        yield at_table("Add foes…", seats.add_foes, group=1, shortcut="Ctrl+Shift+F")
        for position in range(self.tab_bar.count()):
            show = partial(self.tab_bar.setCurrentIndex, position)
            title = f"Show {self.tab_bar.tabText(position)}"
            yield Command(title, show, "View", shortcut=f"Ctrl+{position + 1}")

    def _on_change(self, ids: frozenset[str]) -> None:
        """The page stack tells of a change to the party itself."""
        if self.isVisible() and self.model.party_id not in ids and self.shows_any(ids):
            self.model.bind(self.model.party_id)
