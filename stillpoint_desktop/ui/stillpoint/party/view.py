"""The parts of a STILLPOINT party's page."""

from stillpoint_desktop.ui.stillpoint.party.commands import commands, fill_seat_menu
from stillpoint_desktop.ui.stillpoint.party.trackers import Trackers
from stillpoint_desktop.ui.table.view import TableView

VIEW = TableView(
    meters={"grit": ("bar", "wounds"), "quick": ("pips", "quick"), "hush": ("boxes", "hush")},
    trackers=Trackers,
    commands=commands,
    seat_menu=fill_seat_menu,
)
