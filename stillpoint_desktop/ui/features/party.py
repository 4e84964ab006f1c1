"""Parties: their page, and the Table menu."""

from functools import partial
from typing import TYPE_CHECKING

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.parties import KIND
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.pages import Page
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.party.commands import PartyCommands


def install(window: MainWindow) -> None:
    session = window.session

    def start_party(game_id: str) -> None:
        _commands(window).start_party(game_id)

    def reopen_player_screen() -> None:
        if party_id := str(session.settings.value("table/screen", "")):
            _commands(window).show_player_screen(party_id)

    window.pages.makers[KIND] = _party_page
    window.started.connect(reopen_player_screen)
    starts = [
        Command(f"New {look_of(game).title} party", partial(start_party, game), "Table")
        for game in GAME_IDS
    ]
    window.library.new_menu.addSeparator()
    window.library.new_menu.addActions(window.commands.add(*starts))
    window.commands.add(
        Command("Go to the party", lambda: _commands(window).go_to_party(), "Table", 2, "F7"),
        Command("Player screen", lambda: _commands(window).show_player_screen(), "Table", 2, "F8"),
        Command("Export the recap…", lambda: _commands(window).export_recap(), "Table", 2),
        Command(
            "Choose the party’s rule set…", lambda: _commands(window).choose_rules(), "Table", 3
        ),
    )


def _commands(window: MainWindow) -> "PartyCommands":
    from stillpoint_desktop.ui.party.commands import PartyCommands

    return PartyCommands(window)


def _party_page(session: Session, game_id: str) -> Page:
    from stillpoint_desktop.ui.party.page import PartyPage

    return PartyPage(session, game_id)
