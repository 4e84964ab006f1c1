"""The open party, as its page sees it."""

from collections.abc import Callable, Iterable, Mapping

from pydantic import JsonValue

from stillpoint_desktop.games.play.party import Party, Seat
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.roster import SeatCard, card_of
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.trackers import Tracker
from stillpoint_desktop.rules.rule_refs import row_with_id
from stillpoint_desktop.ui.pages import Follower, Model
from stillpoint_desktop.ui.session import Session


class PartyModel(Model):
    """`opened` is the seat whose actions show, and who attacks. It follows the turn."""

    state: AnyState
    vitals: Mapping[str, Tracker]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.party_id = ""
        self.cards: dict[str, SeatCard] = {}
        self.opened, self.selected, self.can_attack = "", frozenset[str](), False
        self.turn: tuple[str, int, str] = ("", 0, "")
        self._fallen_before: set[str] = set()
        self._card_bases: dict[str, object] = {}

    def bind(self, party_id: str) -> None:
        self.party_id, self.state = party_id, self.session.runner.state(Who(party_id))
        self.cards = {seat.id: self._card(seat) for seat in self.state.party.seats}
        self.vitals = self.state.game.trackers("vital")
        now, present = self.state.encounter, [who.id for who in self.state.combatants]
        has_foes = any(card.is_foe for card in self.cards.values())
        self.can_attack = bool(present) and (has_foes or bool(now.round))
        self.selected = self.selected.intersection(present)
        turn = (party_id, now.round, now.acting)
        if turn != self.turn or self.opened not in present:
            self.opened = now.acting if now.acting in present else next(iter(present), "")
        if turn != self.turn:
            self.selected = frozenset()
            self._fallen_before = {key for key, card in self.cards.items() if card.is_out}
        self.turn = turn
        self.changed.emit()

    def in_order(self) -> list[SeatCard]:
        """By their turns in a fight, and otherwise by side."""
        places = {place.seat: nth for nth, place in enumerate(self.state.places())}
        return sorted(self.cards.values(), key=lambda c: (places.get(c.id, len(places)), c.is_foe))

    def folded(self) -> set[str]:
        """Fallen foes. They wait for the turn to pass, so that no row moves under the pointer."""
        cards = (self.cards.get(key) for key in self._fallen_before - {self.turn[2]})
        return {card.id for card in cards if card and card.is_foe and card.is_out}

    def open_seat(self, seat_id: str) -> None:
        self.opened = seat_id
        self.changed.emit()

    def select(self, seat_ids: Iterable[str]) -> None:
        self.selected = frozenset(seat_ids)
        self.changed.emit()

    def attack_request(self, target: str = "") -> Request:
        return Request(self.who(self.opened), "attack", {"target": target} if target else {})

    def attack(self, target: str = "") -> None:
        request = self.attack_request(target)
        if target:
            self.session.runner.set_up(request.who, "target", target)
        self.session.perform(request)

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

    def _card(self, seat: Seat) -> SeatCard:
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
