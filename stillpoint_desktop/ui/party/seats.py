"""The members and the foes, a row each."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.games.play.roster import Card
from stillpoint_desktop.rules.questions import Answer
from stillpoint_desktop.ui.party.fight import FightBar
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.party.seat_row import SeatRow
from stillpoint_desktop.ui.play.menus import Dialogs
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.flow import Flow
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, discard, row
from stillpoint_desktop.ui.widgets.text import caption, label

_EMPTY = "Nobody is here yet. Add characters from the library, and anyone who plays on paper."


class Seats(PartyPanel):
    def __init__(self, model: PartyModel, fight: FightBar, dialogs: Dialogs) -> None:
        super().__init__(model)
        self._fight, self._dialogs = fight, dialogs
        self.rows: dict[tuple[str, bool], SeatRow] = {}
        self._members, self._foes = column(gap=2), column(gap=2)
        self._empty = label(_EMPTY, "prose", wrap=True)
        self._empty.setContentsMargins(0, 8, 0, 16)
        characters = self._adder("Add characters", "add-characters", "user-plus")
        paper = self._adder("Add a paper player", "add-paper-player", "pencil")
        foes = self._adder("Add foes", "add-foes", "swords")
        several = (
            self._for_several("Group check", "group-save", kind="check"),
            self._for_several("Group save", "group-save", kind="save"),
            self._for_several("Group damage", "effect", does="damage"),
            self._for_several("Group condition", "effect", does="condition"),
        )
        tools = Flow(characters, paper, *several, gap=0)
        self.setLayout(
            column(
                row(caption("Party"), tools, gap=16, grows=tools),
                self._empty,
                self._members,
                row(caption("Foes"), foes, STRETCH, gap=16),
                self._foes,
                gap=0,
            )
        )

    def _adder(self, title: str, action: str, icon: str) -> QWidget:
        dialog = self._dialogs[action]
        return button(title, lambda: dialog(self.model.who()), kind="quiet", icon=icon)

    def _for_several(self, title: str, action: str, **chosen: str) -> QWidget:
        """The form opens with what is `chosen`, which can still be changed there."""

        def ask() -> None:
            answers = {key: Answer(value=value) for key, value in chosen.items()}
            request = Request(self.model.who(), action, asks_first=True, answers=answers)
            self.model.session.perform(request)

        return button(title, ask, kind="quiet")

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
        now, can_aim = self.model.state.encounter, self._fight.can_attack()
        counts = {place.seat: place.count for place in self.model.state.places()}
        for position, card in enumerate(cards):
            if _key_of(card) not in self.rows:
                self.rows[_key_of(card)] = SeatRow(self.model, card, self._fight, self._dialogs)
            seat_row = self.rows[_key_of(card)]
            if box.indexOf(seat_row) != position:
                box.removeWidget(seat_row)
                box.insertWidget(position, seat_row)
            count = counts.get(card.id, "") if now.round else None
            is_acting = card.id == now.acting
            seat_row.show_card(card, count, is_acting=is_acting, can_aim=can_aim)


def _key_of(card: Card) -> tuple[str, bool]:
    """A member who comes back from being missing gets a new row."""
    return card.id, bool(card.trouble)
