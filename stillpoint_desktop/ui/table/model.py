"""The open party, as its page sees it, and the ways to change it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from stillpoint_desktop.games.actions import Action, Deed
from stillpoint_desktop.games.play.roster import Card, cards_of
from stillpoint_desktop.games.table import moves
from stillpoint_desktop.games.table.sitting import AnySitting, Move
from stillpoint_desktop.library.parties import deed_of, sitting_of
from stillpoint_desktop.ui.pages import Follower, Model
from stillpoint_desktop.ui.session import Session


class PartyModel(Model):
    sitting: AnySitting

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.party_id = ""
        self.cards: dict[str, Card] = {}

    def bind(self, party_id: str) -> None:
        self.party_id, self.sitting = party_id, sitting_of(self.session.workspace, party_id)
        self.cards = {card.id: card for card in cards_of(self.sitting)}
        self.changed.emit()

    def deed(self, move: Move) -> Deed:
        return deed_of(self.session.workspace, self.party_id, move)

    def perform(self, label: str, move: Callable[..., object], **details: object) -> None:
        """`move` takes the sitting, an asker and these details."""
        self.session.performer.perform(label, self.deed(partial(move, **details)))

    def act(self, label: str, seat_id: str, action: Action[Any, Any]) -> None:
        self.perform(label, moves.act, seat_id=seat_id, action=action)

    def edit(self, label: str, change: Callable[[AnySitting], object], typing_in: str = "") -> None:
        """A change that asks for nothing. A refusal is the caller's to report."""
        sitting = sitting_of(self.session.workspace, self.party_id)
        change(sitting)
        self.session.workspace.apply(label, [sitting.party], sitting.events, typing_in=typing_in)

    def type_in(self, field: str, text: str) -> None:
        with self.session.reporting():
            self.edit(f"Edit the party’s {field}", lambda s: s.change(**{field: text}), field)


class PartyPanel(Follower):
    """A part of the page. It builds its widgets once, and fills them in `refresh`."""

    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.model = model
