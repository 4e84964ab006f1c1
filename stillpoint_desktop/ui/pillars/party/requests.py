"""The party's open questions and backstories, in one list for the GM."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.pillars.party import gm
from stillpoint_desktop.ui.table.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, card, column, refill, row, scrolling
from stillpoint_desktop.ui.widgets.text import label


class Requests(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self._shown: list[gm.Request] | None = None
        self._box = column()
        self.setLayout(column(scrolling(column(self._box, STRETCH))))

    def refresh(self) -> None:
        requests = gm.requests(self.model.sitting)
        if requests != self._shown:
            self._shown = requests
            cards = [self._card(request) for request in requests]
            refill(self._box, cards or [label("Nothing waits for your word.", "prose")])

    def _card(self, request: gm.Request) -> QWidget:
        verb, what = ("Answer", "question") if request.question else ("Approve", "backstory")
        title = f"{verb} {request.who}’s {what}"
        grant = button(verb, partial(self.model.perform, title, gm.grant, request=request))
        grant.setAccessibleName(title)
        grant.setAccessibleDescription(shortened(request.text, 300))
        who = label(f"{request.who}’s {what}", "strong", wrap=True)
        return card(row(who, grant, grows=who), label(request.text, "reading", wrap=True), gap=4)
