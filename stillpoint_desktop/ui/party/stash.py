"""The Stash tab: what the party owns together, and what comes after an adventure."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.loot import LootRow, loot_rows
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.theme.theme import look
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, scrolling
from stillpoint_desktop.ui.widgets.ornaments import Tailpiece
from stillpoint_desktop.ui.widgets.painting import text_width
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable
from stillpoint_desktop.ui.widgets.text import heading

_AMOUNTS_WIDTH = 220  # shared by the columns, which are each at least as wide as their title


class StashTab(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        game_id = model.state.party.game
        self._buttons: dict[str, QPushButton] = {}
        things: list[Column[LootRow]] = [
            Column("Item", lambda row: row.name),
            Column("Quantity", lambda row: row.count, kind="number", width=104),
        ]
        self.table = RecordsTable(
            "In the stash", things, "Loot, and what members put in, waits here"
        )
        self.table.doubleClicked.connect(lambda: self._ask("give"))
        self.table.remove_requested.connect(lambda: self._ask("discard"))
        self.members = RecordsTable("What members have", _columns(game_id), "No members yet")
        stash = heading(
            "Stash",
            self._button("Discard…", "discard", "quiet"),
            self._button("Give…", "give", "quiet"),
            self._button("Add…", "add-to-stash"),
            self._button("Share out…", "share-out"),
        )
        year, award = (
            self._button("A year passes…", "year-passes", "quiet"),
            self._button("Award…", "award"),
        )
        parts = column(stash, self.table), column(heading("Members", year, award), self.members)
        foot = Tailpiece(look_of(game_id).large_icon)
        self.setLayout(column(scrolling(column(*parts, foot, gap=16, grows=foot))))

    def refresh(self) -> None:
        model = self.model
        self.table.show_records(loot_rows(model.state, model.state.party.stash))
        self.members.show_records(model.state.members)
        possible = {offer.request.action for offer in model.session.runner.offers(model.who())}
        for action, each in self._buttons.items():
            each.setEnabled(action in possible)
        self._buttons["year-passes"].setVisible("year-passes" in possible)

    def _button(self, title: str, action: str, kind: str = "") -> QPushButton:
        self._buttons[action] = button(title, partial(self._ask, action), kind=kind)
        return self._buttons[action]

    def _ask(self, action: str) -> None:
        row = self.table.current_record() if action in ("give", "discard") else None
        arguments = {"item": row.id} if row else {}
        self.model.session.perform(Request(self.model.who(), action, arguments, asks_first=True))


def _columns(game_id: str) -> list[Column[AnyCombatant]]:
    game = game_named(game_id)
    trackers = game.trackers()
    keys = (*game.trackers("supply"), party_rules_of(game_id).award_tracker)

    def amount(key: str) -> Column[AnyCombatant]:
        title = trackers[key].label
        width = max(
            _AMOUNTS_WIDTH // len(keys), round(text_width(title, "small") / look.scale) + 20
        )
        return Column(title, lambda who: who.amount_of(key), kind="number", width=width)

    name: Column[AnyCombatant] = Column("Member", lambda who: who.name)
    return [name, *map(amount, keys), Column("Growth", lambda who: who.growth_words())]
