"""The parts of a Pillars party's page."""

from stillpoint_desktop.ui.pillars.party.commands import commands, fill_seat_menu
from stillpoint_desktop.ui.pillars.party.requests import Requests
from stillpoint_desktop.ui.pillars.party.trackers import Trackers
from stillpoint_desktop.ui.table.view import TableView

VIEW = TableView(
    meters={"fatigue": ("bar", "pillars"), "body": ("bar", "wounds")},
    trackers=Trackers,
    commands=commands,
    seat_menu=fill_seat_menu,
    tabs={"Questions": Requests},
)
