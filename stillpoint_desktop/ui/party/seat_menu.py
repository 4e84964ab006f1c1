"""A row's menu: what there is to read about someone, and all that they can do."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.ui.party.model import PartyModel
from stillpoint_desktop.ui.play.menus import Dialogs, add_entry, fill_menu
from stillpoint_desktop.ui.widgets.links import open_rule


def fill_seat_menu(menu: QMenu, model: PartyModel, seat_id: str, dialogs: Dialogs) -> None:
    card, who = model.cards[seat_id], model.state.find(seat_id)
    read = partial(read_about, menu.parentWidget() or menu, model, seat_id)
    if who:
        if who.is_hidden:
            reveal = Request(model.who(seat_id), "reveal")
            add_entry(menu, f"Reveal {who.name}", partial(model.session.perform, reveal))
        fill_menu(menu, model.session, model.who(seat_id), dialogs)
        menu.addSeparator()
        add_entry(menu, "Read the stat block" if card.has_stat_block else "Open the sheet", read)
        if who.seat.sheet and who.is_foe:
            add_entry(menu, "Keep in the bestiary", partial(_keep, model, seat_id))
        elif card.has_stat_block and not who.seat.sheet:
            add_entry(menu, "Open in the bestiary", partial(_open, model, seat_id))
        for path, name in who.rules_in_effect().items():
            add_entry(menu, f"Look up {name}", partial(open_rule, menu, path))
    elif model.state.characters.is_damaged(seat_id):
        add_entry(menu, "See what is wrong", read)
    title = "Remove" if card.is_foe else "Remove from the party"
    add_entry(menu, title, partial(model.perform, "remove", who=seat_id))


def read_about(origin: QWidget, model: PartyModel, seat_id: str) -> None:
    if model.cards[seat_id].has_stat_block:
        from stillpoint_desktop.ui.party.stat_block_reader import StatBlockReader

        StatBlockReader(origin, model.session, model.who(seat_id)).open()
    else:
        _open(model, seat_id)


def _open(model: PartyModel, document_id: str) -> None:
    model.session.open_requested.emit(document_id)


def _keep(model: PartyModel, seat_id: str) -> None:
    from stillpoint_desktop.library.bestiary import keep_foe

    with model.session.reporting():
        entry = keep_foe(model.session.workspace, model.state, seat_id)
        words = f"{entry.title} is in the bestiary"
        model.session.tell(words, "Open", partial(_open, model, entry.id))
