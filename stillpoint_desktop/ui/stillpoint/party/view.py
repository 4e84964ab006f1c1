"""The parts of a STILLPOINT party's page."""

from stillpoint_desktop.ui.party.view import PartyView
from stillpoint_desktop.ui.play.menus import Shortcut
from stillpoint_desktop.ui.stillpoint.party.march import PartyMarch
from stillpoint_desktop.ui.stillpoint.party.trackers import Trackers

VIEW = PartyView(
    between_fights=PartyMarch,
    trackers=Trackers,
    shortcuts=(
        Shortcut("Ctrl+J", "out-of-tick"),
        Shortcut("Ctrl+Shift+N", "new-scene"),
        Shortcut("Ctrl+Shift+W", "pass-watch"),
    ),
)
