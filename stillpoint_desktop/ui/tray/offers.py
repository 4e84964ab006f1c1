"""What may be done in answer to the latest action. Nothing waits for it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from stillpoint_desktop.base.wording import counted, shortened
from stillpoint_desktop.games.play.requests import FollowUps, Offer
from stillpoint_desktop.ui.play.menus import add_entry, menu_filled_on_show
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import column, holder, refill
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import breakable, label

_MOST_CARDS = 2  # more would push the log out of view


class Offers(QWidget):
    """Of several, only one `is_spoken` to a screen reader."""

    def __init__(self, session: Session, *, is_spoken: bool = True) -> None:
        super().__init__()
        self._session, self._is_spoken = session, is_spoken
        self._is_for_player = False
        self._box = column(gap=4)
        self.setLayout(self._box)
        session.follow_ups_changed.connect(self.refresh)
        self.refresh()

    def show_to_player(self, is_for_player: bool) -> None:
        self._is_for_player = is_for_player
        if self._session.follow_ups:
            self.refresh()

    def _shown(self) -> FollowUps:
        follow_ups = self._session.follow_ups
        return tuple(x for x in follow_ups if not (self._is_for_player and x[1].is_secret))

    def refresh(self) -> None:
        follow_ups = self._shown()
        parts = [self._card(*each) for each in follow_ups[:_MOST_CARDS]]
        if rest := follow_ups[_MOST_CARDS:]:
            more = button(counted(len(rest), "more offer"), kind="quiet")
            more.setMenu(menu_filled_on_show(more, self._fill_menu))
            parts.append(more)
        refill(self._box, parts)
        self.setHidden(not follow_ups)
        if follow_ups and self._is_spoken:
            announce(self, " ".join(sentence for sentence, _ in follow_ups))

    def _fill_menu(self, menu: QMenu) -> None:
        for sentence, offer in self._shown()[_MOST_CARDS:]:
            add_entry(menu, sentence, partial(self._session.take, offer), longest=140)

    def _card(self, sentence: str, offer: Offer) -> QWidget:
        take = partial(self._session.take, offer)
        made = button(shortened(offer.label, 32), take)
        made.setAccessibleDescription(sentence)
        words = label(breakable(sentence), "small", tone="plain", wrap=True)
        return holder(column(words, made, gap=4, margin=8), "chosen")
