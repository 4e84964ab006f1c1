"""The parts of a Pillars party's page."""

from stillpoint_desktop.ui.party.view import PartyView
from stillpoint_desktop.ui.pillars.party.questions import Questions
from stillpoint_desktop.ui.pillars.party.trackers import Trackers

VIEW = PartyView(trackers=Trackers, tabs={"Questions": Questions})
