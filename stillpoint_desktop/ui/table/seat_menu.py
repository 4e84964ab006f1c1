"""All else that can be done for one seat."""

from functools import partial

from PySide6.QtWidgets import QMenu

from stillpoint_desktop.games.play.roster import Card
from stillpoint_desktop.games.table import encounter, moves, seating
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.table.view import TableView, offer
from stillpoint_desktop.ui.table.written_dialog import WrittenDialog


def fill_seat_menu(menu: QMenu, model: PartyModel, view: TableView, seat_id: str) -> None:
    card = model.cards[seat_id]
    if not card.trouble:
        view.seat_menu(menu, model, seat_id)
        menu.addSeparator()
        if model.sitting.party.encounter.round:
            for title, move in (
                ("Give the turn", encounter.give_turn),
                ("Act last", encounter.act_last),
            ):
                offer(menu, title, partial(model.perform, title, move, seat_id=seat_id))
            menu.addSeparator()
        _offer_upkeep(menu, model, card)
    elif seat_id in model.sitting.damaged:
        offer(menu, "See what is wrong", partial(model.session.open_requested.emit, seat_id))
    remove = partial(seating.remove, seat_ids=[seat_id])
    title = "Remove" if card.is_foe else "Remove from the party"
    offer(menu, title, partial(model.edit, f"Remove {card.name}", remove))


def _offer_upkeep(menu: QMenu, model: PartyModel, card: Card) -> None:
    if card.is_foe:
        title = "Reveal" if card.is_hidden else "Hide"
        turn = partial(seating.set_hidden, seat_id=card.id, is_hidden=not card.is_hidden)
        offer(menu, title, partial(model.edit, f"{title} {card.name}", turn))
    if card.is_written:
        seat = model.sitting.actor(card.id).seat
        offer(
            menu,
            "Edit the numbers…",
            lambda: WrittenDialog(menu.parentWidget() or menu, model, seat).open(),
        )
    else:
        hand = partial(model.perform, f"{card.name} hands over", moves.hand_over, giver_id=card.id)
        offer(menu, "Hand something over…", hand)
        offer(menu, "Open the sheet", partial(model.session.open_requested.emit, card.id))
    move_up = partial(seating.move_up, seat_id=card.id)
    offer(menu, "Move up", partial(model.edit, f"Move {card.name} up", move_up))
