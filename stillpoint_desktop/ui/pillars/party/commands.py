"""The menus of a Pillars party."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from stillpoint_desktop.games.pillars.party import gm
from stillpoint_desktop.games.pillars.party.order import state_of
from stillpoint_desktop.games.pillars.play import checks, trackers
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.table.model import PartyModel
from stillpoint_desktop.ui.table.view import offer


def commands(model: PartyModel) -> Iterator[Command]:
    rest = partial(model.perform, "Rest", gm.take_rest)
    yield Command("Rest…", rest, group=2, shortcut="Ctrl+R")


def fill_seat_menu(menu: QMenu, model: PartyModel, seat_id: str) -> None:
    actor = model.sitting.actor(seat_id)
    for title, action, applies in (
        ("Take a hit…", trackers.take_any_hit, True),
        ("Make a check…", checks.any_check, actor.seat.sheet is None),
        ("Death save", trackers.death_save, state_of(actor) == "Dying"),
        ("Bring back to life…", trackers.revive, state_of(actor) == "Dead"),
    ):
        if applies:
            label = f"{actor.name}: {title.removesuffix('…')}"
            offer(menu, title, partial(model.act, label, seat_id, action))
