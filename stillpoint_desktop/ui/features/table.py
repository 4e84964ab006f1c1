"""Parties: their page, the Table menu, and keeping them and their members in agreement."""

from functools import partial
from importlib import import_module

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.parties import KIND, keep_together
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    session = window.session

    def act(name: str, *arguments: object) -> None:
        getattr(import_module("stillpoint_desktop.ui.table.actions"), name)(window, *arguments)

    def reopen_player_screen() -> None:
        if party_id := str(session.settings.value("table/screen", "")):
            act("show_player_screen", party_id)

    keep_together(session.workspace, session.tell)
    window.pages.makers[KIND] = _party_page
    window.started.connect(reopen_player_screen)
    starts = [
        Command(f"New {look_of(game).title} party", partial(act, "start_party", game), "Table")
        for game in GAME_IDS
    ]
    window.commands.add(
        *starts,
        Command("Go to the party", partial(act, "go_to_party"), "Table", 2, "F7"),
        Command("Player screen", partial(act, "show_player_screen"), "Table", 2, "F8"),
        Command("Export the recap…", partial(act, "export_recap"), "Table", 2),
        Command("Choose the party’s rule set…", partial(act, "choose_rules"), "Table", 3),
    )
    window.library.new_menu.addSeparator()
    window.library.new_menu.addActions([window.commands.action(each.title) for each in starts])


def _party_page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.table.page import PartyPage

    return PartyPage(session, game_id)
