"""The actions that are filled in through a dialog. Each dialog is imported on first use."""

from functools import partial

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.ui.play.menus import Dialogs
from stillpoint_desktop.ui.session import Session


def party_dialogs(session: Session, origin: QWidget) -> Dialogs:
    def choose_characters(who: Who) -> None:
        from stillpoint_desktop.ui.party.characters_dialog import CharactersDialog

        CharactersDialog(origin, session, who).open()

    def write_stat_block(action: str, who: Who) -> None:
        from stillpoint_desktop.ui.party.stat_block_dialog import StatBlockDialog

        StatBlockDialog(origin, session, who, action).open()

    with_stat_block = ("add-foes", "add-paper-player", "edit-stat-block")
    return {
        "add-characters": choose_characters,
        **{action: partial(write_stat_block, action) for action in with_stat_block},
    }
