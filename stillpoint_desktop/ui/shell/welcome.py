"""What shows while no document is open: the two games, and the ways to start in each."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.ui.games import GameLook, look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.starting import WAYS_TO_START
from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Grid,
    card,
    column,
    holder,
    row,
    scrolling,
)
from stillpoint_desktop.ui.widgets.painting import painting
from stillpoint_desktop.ui.widgets.text import label


class WelcomePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        title = label("Who will you be?", "display", wrap=True)
        promise = label(
            "Make a character, print a sheet, and play. Everything saves itself.",
            "reading",
            tone="muted",
            wrap=True,
        )
        for each in (title, promise):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        games = Grid(260, [_game_card(session, game_id) for game_id in GAME_IDS], gap=16)
        content = holder(column(column(title, promise, gap=0), games, gap=24))
        content.setMaximumWidth(880)
        self.setLayout(column(scrolling(column(STRETCH, row(content), STRETCH, margin=32))))


def _game_card(session: Session, game_id: str) -> QWidget:
    look = look_of(game_id)
    title, blurb = label(look.title, "title", tone="accent"), label(look.blurb, "prose", wrap=True)
    for each in (title, blurb):
        each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    buttons: list[QWidget] = []
    for way, start in WAYS_TO_START.items():
        buttons.append(
            button(way, partial(start, session, game_id), kind="" if buttons else "primary")
        )
        buttons[-1].setAccessibleName(f"{look.title}: {way}")
    made = card(Emblem(look), title, blurb, STRETCH, column(*buttons), gap=12, margin=24)
    made.setProperty("accent", look.accent)
    return made


class Emblem(QWidget):
    def __init__(self, look: GameLook) -> None:
        super().__init__()
        self._look = look

    def sizeHint(self) -> QSize:
        return QSize(128, 128)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRect(0, 0, self.height(), self.height())
        box.moveCenter(self.rect().center())
        with painting(self) as painter:
            drawing(self._look.large_icon, self._look.accent).render(painter, box)
