"""The open party, as its page sees it."""

from pydantic import JsonValue

from stillpoint_desktop.games.play.party import Seat
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.roster import Card, card_of
from stillpoint_desktop.games.play.state import AnyState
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
        with self.session.reporting():
            party = self.state.party.with_fields({field: text})
            self.session.workspace.apply(f"Edit the party’s {field}", [party], typing_in=field)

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
