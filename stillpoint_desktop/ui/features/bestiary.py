"""The bestiary: its page, and the commands that make an entry."""

from functools import partial

from stillpoint_desktop.games.play.bestiary import BESTIARY
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    window.pages.makers[BESTIARY] = _page
    starts = [
        Command(f"New {look_of(game).title} foe or NPC…", partial(_start, window, game), "Table", 1)
        for game in GAME_IDS
    ]
    window.library.new_menu.addActions(window.commands.add(*starts))


def _start(window: MainWindow, game_id: str) -> None:
    from stillpoint_desktop.ui.bestiary.starting import StartDialog

    StartDialog(window, window.session, game_id, window.pages.document).open()


def _page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.bestiary.page import BestiaryPage

    return BestiaryPage(session, game_id)
