"""Between fights: the time of day, and what makes it pass."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.stillpoint.party import time_in_words
from stillpoint_desktop.ui.party.model import PartyModel, PartyPanel
from stillpoint_desktop.ui.stillpoint.party.trackers import menu_of
from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import row
from stillpoint_desktop.ui.widgets.painting import painting
from stillpoint_desktop.ui.widgets.text import label, tip

_PITCH = 20


class _Day(QWidget):
    """An hourglass for each watch, if there is room: those past, the present one, and the rest."""

    passed = watches = 0

    def sizeHint(self) -> QSize:
        return QSize(0, px(_PITCH))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = px(_PITCH)
        with painting(self) as painter:
            for nth in range(self.watches if (self.watches + 1) * pitch <= self.width() else 0):
                hue = "muted" if nth < self.passed else "quick" if nth == self.passed else "edge"
                box = QRectF(px(8) + nth * pitch, (self.height() - px(18)) / 2, px(18), px(18))
                drawing("hourglass", hue).render(painter, box)


class PartyMarch(PartyPanel):
    def __init__(self, model: PartyModel) -> None:
        super().__init__(model)
        self.time, self._day = label(role="heading", tone="accent"), _Day()
        self.time.setMinimumWidth(1)  # in a tiny window it gives way to the buttons
        watch = button("Pass a watch", partial(model.perform, "pass-watch"))
        camp = button("Camp", kind="quiet", icon="moon")
        camp.setAccessibleName("Camp: rests and Grains")
        camp.setToolTip(tip("Rest, make the watch’s checks, or award Grains"))
        camp.setMenu(menu_of(self, model, "rest", "watch-checks", "award-grains"))
        self.setLayout(row(self.time, self._day, camp, watch, gap=4, grows=self._day))

    def refresh(self) -> None:
        party, rules = self.model.state.party, self.model.state.rules
        self.time.setText(time_in_words(party, rules))
        self._day.watches = rules.march.watches_per_day
        self._day.passed = party.watches_passed % self._day.watches
        self._day.update()
