"""The questions of actions. Their form is built when the first is asked."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from stillpoint_desktop.ui.asking.origin import Origin
    from stillpoint_desktop.ui.asking.prompt import Prompt


def install(window: MainWindow) -> None:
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

    window.started.connect(lambda: origin())
    window.session.runner_changed.connect(follow_runner)
    runner.on_held_up.append(lambda: prompt().bring_back())
    window.commands.add(
        Command(
            "Go to the waiting question",
            lambda: prompt().bring_back(),
            "Dice",
            1,
            "F6",
            is_enabled=lambda: runner.waiting is not None,
        )
    )
