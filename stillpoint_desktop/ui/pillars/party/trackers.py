"""The GM's strip: what waits for a word, and the party's rest."""

from functools import partial

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.pillars.party.questions import matters_in
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import card, column, row
from stillpoint_desktop.ui.widgets.text import ElidedLabel


class Trackers(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.waiting = ElidedLabel(role="small")
        rest = button("Rest", partial(model.perform, "rest"), kind="quiet", icon="moon")
        line = row(self.waiting, rest, grows=self.waiting)
        line.setContentsMargins(8, 0, 0, 0)
        self.setLayout(column(card(line, margin=3)))

    def refresh(self) -> None:
        count = len(matters_in(self.model.state))
        waiting = f"{counted(count, 'thing')} to answer or approve, under Questions."
        self.waiting.setText(waiting if count else "Nothing waits for your word.")
