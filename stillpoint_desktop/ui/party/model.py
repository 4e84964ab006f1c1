"""The open party, as its page sees it."""

from collections.abc import Callable

from pydantic import JsonValue

from stillpoint_desktop.games.play.party import Party, Seat
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.roster import Card, card_of
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.rule_refs import row_with_id
from stillpoint_desktop.ui.pages import Follower, Model
from stillpoint_desktop.ui.session import Session


class PartyModel(Model):
    state: AnyState

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.party_id = ""
        self.cards: dict[str, Card] = {}
        self._card_bases: dict[str, object] = {}

    def bind(self, party_id: str) -> None:
        self.party_id, self.state = party_id, self.session.runner.state(Who(party_id))
        self.cards = {seat.id: self._card(seat) for seat in self.state.party.seats}
        self.changed.emit()

    def who(self, seat_id: str = "") -> Who:
        """Someone at the table, or else the party itself."""
        return Who(seat_id, self.party_id) if seat_id else Who(self.party_id)

    def perform(self, action: str, seat_id: str = "", /, **arguments: JsonValue) -> None:
        self.session.perform(Request(self.who(seat_id), action, arguments))

    def type_in(self, field: str, text: str) -> None:
        self.edit(f"Edit the party’s {field}", lambda p: p.with_fields({field: text}), field)

    def edit(self, label: str, change: Callable[[Party], Party], typing_in: str = "") -> None:
        """A plain edit, with no line in the log."""
        with self.session.reporting():
            self.session.workspace.apply(label, [change(self.state.party)], typing_in=typing_in)

    def edit_scene(
        self, key: str, label: str, change: Callable[[Scene], Scene], typing_in: str = ""
    ) -> None:
        def change_party(party: Party) -> Party:
            return party.with_scene(change(row_with_id(party.scenes, key)))

        self.edit(label, change_party, typing_in and f"{key}.{typing_in}")

    def _card(self, seat: Seat) -> Card:
        """Most actions leave most people as they were, and their cards are used again."""
        who = self.state.find(seat.id)
        basis = who and (seat, who.sheet, who.rules)
        if basis and seat.id in self.cards and basis == self._card_bases[seat.id]:
            return self.cards[seat.id]
        self._card_bases[seat.id] = basis
        return card_of(self.state, seat)


class PartyPanel(Follower):
    """A part of the page. It builds its widgets once, and fills them in `refresh`."""

    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.model = model
