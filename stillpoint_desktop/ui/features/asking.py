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

    def go_to_it() -> None:
        if runner.waiting:
            prompt().bring_back()
        else:
            window.session.tell("No question is waiting.")

    window.started.connect(lambda: origin())
    window.session.runner_changed.connect(follow_runner)
    runner.on_held_up.append(go_to_it)
    window.commands.add(Command("Go to the waiting question", go_to_it, "Dice", 1, "F6"))
