"""The list of conditions."""

from stillpoint_desktop.games.stillpoint.details import states_of
from stillpoint_desktop.ui.sheet.conditions import ConditionsPanel
from stillpoint_desktop.ui.sheet.entry_list import ListedEntry


class Conditions(ConditionsPanel):
    """With the states that follow from the numbers."""

    def lines(self) -> list[ListedEntry]:
        states = states_of(self.model.rules, self.model.values)
        return [*super().lines(), *(ListedEntry(entry, path) for path, entry in states.items())]
