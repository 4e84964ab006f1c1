"""The dice tray in the side panel, the questions of actions, and their commands."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, cast

from stillpoint_desktop.games.play.requests import Outcome
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.asking.origin import Origin
    from stillpoint_desktop.ui.asking.prompt import Prompt
    from stillpoint_desktop.ui.tray.tray import Tray

TITLE = "Dice"


def install(window: MainWindow) -> None:
    session, runner = window.session, window.session.runner

    def reveal() -> Tray:
        return cast("Tray", window.side.reveal(TITLE))

    def follow_outcome(outcome: Outcome) -> None:
        has_roll = any(event.roll and event.kind != "table_roll" for event in outcome.events)
        if (has_roll or outcome.follow_ups) and not window.side.shows_results():
            reveal()

    session.runner_changed.connect(window.commands.refresh)
    session.privacy_switched.connect(window.commands.refresh)
    runner.on_outcome.append(follow_outcome)
    _install_questions(window)
    window.side.add(TITLE, lambda: _make_tray(window))
    window.commands.add(
        Command("Type a roll", lambda: reveal().roller.begin(), TITLE, shortcut="Ctrl+D"),
        Command(
            "Roll the tray again", lambda: reveal().roller.roll(), TITLE, shortcut="Ctrl+Shift+D"
        ),
        Command("Search the log", lambda: reveal().search.setFocus(), TITLE, 1, "Ctrl+L"),
        Command(
            "Use my own dice",
            lambda: session.use_real_dice(not runner.real_dice),
            TITLE,
            2,
            "Ctrl+Shift+M",
            is_checked=lambda: runner.real_dice,
        ),
        Command(
            "Let the app roll for foes",
            lambda: session.roll_for_foes(not runner.rolls_for_foes),
            TITLE,
            2,
            is_checked=lambda: runner.rolls_for_foes,
        ),
        Command(
            "Roll in private",
            lambda: session.roll_in_private(not runner.is_private),
            TITLE,
            2,
            is_checked=lambda: runner.is_private,
        ),
    )


def _install_questions(window: MainWindow) -> None:
    """Their card is built when the first is asked."""
    runner = window.session.runner

    @cache
    def origin() -> Origin:
        from stillpoint_desktop.ui.asking.origin import Origin

        return Origin(window)

    @cache
    def prompt() -> Prompt:
        from stillpoint_desktop.ui.asking.prompt import Prompt

        return Prompt(window, origin())

    def follow_runner() -> None:
        if runner.waiting or prompt.cache_info().currsize:
            prompt().refresh()

    def go_to_it() -> None:
        if runner.waiting:
            prompt().go_to_it()
        else:
            window.session.tell("No question is waiting.")

    window.started.connect(lambda: origin())
    window.session.runner_changed.connect(follow_runner)
    runner.on_held_up.append(lambda: prompt().bring_back())
    window.commands.add(Command("Go to the waiting question", go_to_it, TITLE, 1, "F6"))


def _make_tray(window: MainWindow) -> Tray:
    from stillpoint_desktop.ui.tray.tray import Tray

    tray = Tray(window.session)
    tray.show_character(window.character)
    window.pages.shown.connect(lambda: tray.show_character(window.character))
    return tray
