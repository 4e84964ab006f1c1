"""Choosing characters from the library for a party, or for its foes."""

from pydantic import JsonValue
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import searched, sort_key
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.library.parties import parties_in
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.choosers import Segments, check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.layouts import STRETCH, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines


class CharactersDialog(Dialog):
    def __init__(self, origin: QWidget, session: Session, who: Who) -> None:
        super().__init__(origin, "Add characters")
        self._session, self._who = session, who
        party, workspace = session.runner.state(who).party, session.workspace
        self._accent = look_of(party.game).accent
        self.setProperty("accent", self._accent)
        self._homes = {key: p.title for p in parties_in(workspace) for key in p.character_ids}
        self._chosen: list[str] = []
        self._offered = sorted(
            (
                listing
                for listing in workspace.listings.values()
                if (listing.kind, listing.game) == ("character", party.game)
                and listing.id not in party.character_ids
            ),
            key=lambda listing: sort_key(listing.title),
        )
        search = search_field("Search the characters")
        search.textChanged.connect(self._filter)
        self.list = LinesList("Characters", self._describe, "No more characters of this game")
        self.list.setMinimumHeight(min(px(340), 380))
        self.list.opened.connect(self._toggle)
        self._side = Segments("Side", [("party", "With the party"), ("foes", "With the foes")])
        self._side.chosen.connect(self._show_side)
        self._hidden = check_box("Hidden")
        self._hidden.setEnabled(False)
        sides = row(self._side, self._hidden, STRETCH, gap=12)
        self.arrange(search, self.list, sides, go="Add to the party", grows=self.list)
        self.go.setEnabled(False)
        self.accepted.connect(self._add)
        self._filter("")

    def _describe(self, listing: Listing) -> TwoLines:
        home = self._homes.get(listing.id)
        below = f"{listing.summary} · moves from {home}" if home else listing.summary
        if listing.id in self._chosen:
            return TwoLines(listing.title, f"Joins · {below}", "check", self._accent)
        return TwoLines(listing.title, below, "circle", "edge")

    def _filter(self, text: str) -> None:
        found = searched(self._offered, text, lambda x: f"{x.title} {x.summary}")
        self.list.source.show_records(found)

    def _toggle(self, listing: Listing) -> None:
        if listing.id in self._chosen:
            self._chosen.remove(listing.id)
        else:
            self._chosen.append(listing.id)
        self.list.source.show_records(self.list.source.records)
        self.go.setEnabled(bool(self._chosen))

    def _show_side(self, side: str) -> None:
        self._hidden.setEnabled(side == "foes")
        self.go.setText(f"Add to the {side}")

    def _add(self) -> None:
        side = {"as-foes": self._side.choice() == "foes", "hidden": self._hidden.isChecked()}
        arguments: dict[str, JsonValue] = {"who": [*self._chosen], **side}
        self._session.perform(Request(self._who, "add-characters", arguments))
