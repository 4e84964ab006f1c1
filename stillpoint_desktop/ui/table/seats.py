"""The members and the foes, a row each."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from stillpoint_desktop.games.play.roster import Card
from stillpoint_desktop.games.table.encounter import order_of
from stillpoint_desktop.ui.table.fight import FightBar
from stillpoint_desktop.ui.table.members_dialog import MembersDialog
from stillpoint_desktop.ui.table.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.table.seat_row import SeatRow
from stillpoint_desktop.ui.table.view import TableView
from stillpoint_desktop.ui.table.written_dialog import WrittenDialog
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, discard, row
from stillpoint_desktop.ui.widgets.text import caption, label

_EMPTY = "Nobody is here yet. Add characters from the library, and anyone who plays on paper."


class Seats(PartyPanel):
    def __init__(self, model: PartyModel, view: TableView, fight: FightBar) -> None:
        super().__init__(model)
        self._view, self._fight = view, fight
        self.rows: dict[tuple[str, bool], SeatRow] = {}
        self._members, self._foes = column(gap=2), column(gap=2)
        self._empty = label(_EMPTY, "prose", wrap=True)
        self._empty.setContentsMargins(0, 8, 0, 16)
        characters = button("Add characters", self.add_characters, kind="quiet", icon="user-plus")
        paper = button("Add a paper player", self.add_paper_player, kind="quiet", icon="pencil")
        foes = button("Add foes", self.add_foes, kind="quiet", icon="swords")
        self.setLayout(
            column(
                row(caption("Party"), STRETCH, characters, paper, gap=0),
                self._empty,
                self._members,
                row(caption("Foes"), STRETCH, foes),
                self._foes,
                gap=0,
            )
        )

    def add_characters(self) -> None:
        MembersDialog(self, self.model).open()

    def add_paper_player(self) -> None:
        WrittenDialog(self, self.model).open()

    def add_foes(self) -> None:
        WrittenDialog(self, self.model, is_foe=True).open()

    def refresh(self) -> None:
        cards = self.model.cards.values()
        for key in self.rows.keys() - set(map(_key_of, cards)):
            self._take_out(self.rows.pop(key))
        members = [card for card in cards if not card.is_foe]
        self._empty.setVisible(not members)
        self._fill(self._members, members)
        self._fill(self._foes, [card for card in cards if card.is_foe])

    def _take_out(self, seat_row: QWidget) -> None:
        for box in (self._members, self._foes):
            box.removeWidget(seat_row)
        discard(seat_row)

    def _fill(self, box: QVBoxLayout, cards: Sequence[Card]) -> None:
        now = self.model.sitting.party.encounter
        counts = {place.seat: place.count for place in order_of(self.model.sitting)}
        for position, card in enumerate(cards):
            if _key_of(card) not in self.rows:
                self.rows[_key_of(card)] = SeatRow(self.model, self._view, card, self._fight.attack)
            seat_row = self.rows[_key_of(card)]
            if box.indexOf(seat_row) != position:
                box.removeWidget(seat_row)
                box.insertWidget(position, seat_row)
            count = counts.get(card.id, "") if now.round else None
            is_acting = card.id == now.acting
            seat_row.show_card(card, count, is_acting=is_acting, can_aim=self._fight.can_aim())


def _key_of(card: Card) -> tuple[str, bool]:
    """A member who comes back from being missing gets a new row."""
    return card.id, bool(card.trouble)
