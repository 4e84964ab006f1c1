"""Under a page: the buttons that play its rule, for the open character or party, and the result."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.games.play.requests import Offer, Who
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.reference.pages import Page
from stillpoint_desktop.reference.worked import numbers_for, offers_for
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.reference.markup import Worked
from stillpoint_desktop.ui.reference.result_card import ResultCard
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.tray.offers import Offers
from stillpoint_desktop.ui.tray.tray import Tray
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, refill


class Playing(QWidget):
    """It shows no more of a result than the tray would."""

    def __init__(self, session: Session, tray: Tray) -> None:
        super().__init__()
        self._session, self._tray = session, tray
        self._offers: list[tuple[Offer, bool]] = []
        self._box = column(gap=4)
        self._shown: object = None
        self.result, self._follow_ups = ResultCard(), Offers(session, is_spoken=False)
        self.setLayout(column(self.result, self._follow_ups, self._box, gap=6))
        self.hide()
        session.logged.connect(self._on_record)

    def show_page(self, page: Page, document: Document | None) -> Worked:
        """Gives the numbers that the page itself is to show."""
        if (shown := (page.path, document and document.id)) != self._shown:
            self._shown = shown
            self.result.forget()
            self._follow_ups.show_to_player(bool(self._tray.player))
        worked, offers = Worked(), []
        if document and document.kind in ("character", "party") and (page.yours or page.does):
            with suppress(UserError):  # it has just been deleted, or its rules are broken
                ctx = self._session.runner.context(Who(document.id))
                name = shortened(ctx.actor.name, 80) if ctx.actor else ""
                offers = list(offers_for(ctx, page))
                rolls = {x.request.action: self._session.runner.preview(x.request) for x in offers}
                worked = Worked(name, tuple(numbers_for(ctx, page, rolls)))
        self._show_offers([(offer, self._has_odds(offer)) for offer in offers])
        return worked

    def _on_record(self, record: Record) -> None:
        if self.isVisible():
            record = self._tray.readable(record)
            is_play = any(event.kind != "table_roll" for event in record.events)
            self.result.follow(record, is_wanted=is_play)
        else:
            self.result.forget()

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
