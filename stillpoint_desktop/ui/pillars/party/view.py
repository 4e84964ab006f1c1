"""The parts of a Pillars party's page."""

from stillpoint_desktop.ui.party.view import PartyView
from stillpoint_desktop.ui.pillars.party.downtime import Downtime
from stillpoint_desktop.ui.pillars.party.questions import Questions

VIEW = PartyView(between_fights=Downtime, tabs={"Questions": Questions})
