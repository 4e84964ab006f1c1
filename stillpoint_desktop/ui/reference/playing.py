"""Under a page: the buttons that play its rule, for the open character or party."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.games.play.requests import Offer, Who
from stillpoint_desktop.reference.pages import Page
from stillpoint_desktop.reference.worked import numbers_for, offers_for
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.reference.markup import Worked
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, refill


class Playing(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._offers: list[tuple[Offer, bool]] = []
        self._box = column(gap=4)
        self.setLayout(self._box)
        self.hide()

    def show_page(self, page: Page, document: Document | None) -> Worked:
        """Gives the numbers that the page itself is to show."""
        worked, offers = Worked(), []
        if document and document.kind in ("character", "party") and (page.yours or page.does):
            with suppress(UserError):  # it has just been deleted, or its rules are broken
                ctx = self._session.runner.context(Who(document.id))
                name = shortened(ctx.actor.name, 80) if ctx.actor else ""
                worked = Worked(name, tuple(numbers_for(ctx, page)))
                offers = list(offers_for(ctx, page))
        self._show_offers([(offer, self._has_odds(offer)) for offer in offers])
        return worked

    def _has_odds(self, offer: Offer) -> bool:
        return not offer.request.asks_first and bool(self._session.runner.preview(offer.request))

    def _show_offers(self, offers: list[tuple[Offer, bool]]) -> None:
        """Buttons that stay the same are kept, as one may have the focus or a question at it."""
        if offers != self._offers:
            self._offers = offers
            refill(self._box, [self._button(offer, has_odds=odds) for offer, odds in offers])
            self.setVisible(bool(offers))
        each: RollButton
        for each in self.findChildren(RollButton):
            each.refresh()

    def _button(self, offer: Offer, *, has_odds: bool) -> QWidget:
        if has_odds:
            return RollButton(self._session, offer.label, lambda: offer.request)
        return button(shortened(offer.label, 32), partial(self._session.perform, offer.request))
