"""Between fights: what waits for the GM's word, and the party's rest."""

from functools import partial

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.pillars.party.questions import matters_in
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import row
from stillpoint_desktop.ui.widgets.text import label


class Downtime(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.waiting = label(role="small", wrap=True)
        title = label("Between fights", "heading", tone="accent")
        rest = button("Rest", partial(model.perform, "rest"), icon="moon")
        self.setLayout(row(title, self.waiting, rest, gap=12, grows=self.waiting))

    def refresh(self) -> None:
        count = len(matters_in(self.model.state))
        waiting = f"{counted(count, 'thing')} to answer or approve, under Questions."
        self.waiting.setText(waiting if count else "")
