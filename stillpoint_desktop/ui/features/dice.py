"""The dice tray in the side panel, and its commands."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from stillpoint_desktop.library.log import Record
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.tray.tray import Tray

TITLE = "Dice"


def install(window: MainWindow) -> None:
    session, performer = window.session, window.session.performer

    def reveal() -> Tray:
        return cast("Tray", window.side.reveal(TITLE))

    def type_a_roll() -> None:
        expression = reveal().roller.expression
        expression.setFocus()
        expression.selectAll()

    def remember_dice(real: bool) -> None:
        session.settings.setValue("dice/real", real)
        window.commands.refresh()

    def remember_privacy(is_private: bool) -> None:
        session.settings.setValue("dice/private", is_private)
        window.commands.refresh()

    def follow_performer() -> None:
        from stillpoint_desktop.reference.rolling import TableRoll

        if performer.pending and not isinstance(performer.pending.deed, TableRoll):
            reveal()

    def follow_log(record: Record) -> None:
        from stillpoint_desktop.reference.rolling import TABLE_ROLL

        # The Rules panel asks for and shows its own rolls, so that the reader keeps their page.
        if any(event.roll and event.kind != TABLE_ROLL for event in record.events):
            reveal()

    performer.use_real_dice(bool(session.settings.value("dice/real", False, bool)))
    performer.dice_switched.connect(remember_dice)
    performer.roll_in_private(bool(session.settings.value("dice/private", False, bool)))
    performer.privacy_switched.connect(remember_privacy)
    performer.changed.connect(follow_performer)
    session.logged.connect(follow_log)
    window.side.add(TITLE, lambda: _make_tray(window))
    window.commands.add(
        Command("Type a roll", type_a_roll, TITLE, shortcut="Ctrl+D"),
        Command(
            "Roll the tray again", lambda: reveal().roller.roll(), TITLE, shortcut="Ctrl+Shift+D"
        ),
        Command("Search the log", lambda: reveal().log.search.setFocus(), TITLE, 1, "Ctrl+L"),
        Command(
            "Use my own dice",
            lambda: performer.use_real_dice(not performer.real_dice),
            TITLE,
            2,
            "Ctrl+Shift+M",
            is_checked=lambda: performer.real_dice,
        ),
        Command(
            "Roll in private",
            lambda: performer.roll_in_private(not performer.is_private),
            TITLE,
            2,
            is_checked=lambda: performer.is_private,
        ),
    )


def _make_tray(window: MainWindow) -> Tray:
    from stillpoint_desktop.ui.tray.tray import Tray

    tray = Tray(window.session)
    tray.show_character(window.character)
    window.pages.shown.connect(lambda: tray.show_character(window.character))
    return tray
