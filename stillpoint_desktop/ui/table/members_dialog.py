"""Choosing characters from the library for a party."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import searched, sort_key
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.table import seating
from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.library.parties import parties_in
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import search_field
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines


class MembersDialog(Dialog):
    def __init__(self, origin: QWidget, model: PartyModel) -> None:
        super().__init__(origin, "Add characters")
        self._model, party, workspace = model, model.sitting.party, model.session.workspace
        self._accent = look_of(party.game).accent
        self.setProperty("accent", self._accent)
        self._homes = {key: p.title for p in parties_in(workspace) for key in p.character_ids}
        self._chosen: list[str] = []
        self._offered = sorted(
            (
                listing
                for listing in workspace.listings.values()
                if (listing.kind, listing.game) == ("character", party.game)
                and listing.id not in model.cards
            ),
            key=lambda listing: sort_key(listing.title),
        )
        search = search_field("Search the characters")
        search.textChanged.connect(self._filter)
        self.list = LinesList("Characters", self._describe, "No more characters of this game")
        self.list.setMinimumHeight(min(px(340), 380))
        self.list.opened.connect(self._toggle)
        self.arrange(search, self.list, go="Add to the party", grows=self.list)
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

    def _add(self) -> None:
        session = self._model.session
        with session.reporting():
            documents = map(session.workspace.document, self._chosen)
            characters = [each for each in documents if isinstance(each, Character)]
            self._model.edit("Add to the party", partial(seating.join, characters=characters))
