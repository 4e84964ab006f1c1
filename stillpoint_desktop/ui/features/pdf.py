"""Exporting a character's sheet, or a blank one, as a PDF."""

from functools import partial

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    export = partial(_export, window)
    window.commands.add(
        Command("Export PDF…", export, "File", 3, "Ctrl+E", lambda: window.character is not None),
        *(
            Command(f"Blank {look_of(game).title} sheet…", partial(export, game), "File", 4)
            for game in GAME_IDS
        ),
    )


def _export(window: MainWindow, blank_game: str = "") -> None:
    from stillpoint_desktop.ui.paper.export import ExportDialog

    characters = [] if blank_game or not window.character else [window.character]
    ExportDialog(window, window.session, blank_game or characters[0].game, characters).open()
