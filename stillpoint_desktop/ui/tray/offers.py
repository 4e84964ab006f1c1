"""What may be done in answer to the latest action. Nothing waits for it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.play.requests import Offer
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import card, column, refill
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import breakable, label


class Offers(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._box = column(gap=4)
        self.setLayout(self._box)
        session.follow_ups_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        follow_ups = self._session.follow_ups
        refill(self._box, [self._card(*each) for each in follow_ups])
        self.setHidden(not follow_ups)
        if follow_ups:
            announce(self, " ".join(sentence for sentence, _ in follow_ups))

    def _card(self, sentence: str, offer: Offer) -> QWidget:
        take = partial(self._session.take, offer)
        made = button(shortened(offer.label, 32), take)
        made.setAccessibleDescription(sentence)
        return card(label(breakable(sentence), "small", wrap=True), made, gap=4, margin=8)
