"""Undo and redo, which say and show what they did."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from stillpoint_desktop.library.undo import UndoStep
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.buttons import button


def install(window: MainWindow) -> None:
    workspace, keys = window.session.workspace, QKeySequence.StandardKey
    _add(window, "Undo", "Undid", keys.Undo, workspace.undo, lambda: workspace.steps.done)
    _add(window, "Redo", "Redid", keys.Redo, workspace.redo, lambda: workspace.steps.undone)


def _add(
    window: MainWindow,
    title: str,
    past: str,
    key: QKeySequence.StandardKey,
    take_step: Callable[[], UndoStep | None],
    steps: Callable[[], Sequence[UndoStep]],
) -> None:
    runner = window.session.runner

    def is_enabled() -> bool:
        """Undo cancels what waits. Redo would too, so it leaves rolled dice alone."""
        if runner.waiting and title == "Undo":
            return True
        return bool(steps()) and not (runner.waiting and runner.waiting.rolls)

    def live_title() -> str:
        if runner.waiting and title == "Undo":
            return f"{title}: {runner.waiting.title}"
        return f"{title}: {steps()[-1].label}" if steps() else title

    def run() -> None:
        from stillpoint_desktop.ui.jobs import watching_library

        if waiting := runner.waiting:  # it is the latest thing done
            runner.cancel()
            window.session.tell(f"Cancelled: {waiting.title}")
            return
        with watching_library(window, window.session.workspace, title):
            step = take_step()
        if step:
            _show_step(window, step)
            window.session.tell(f"{past}: {step.label}")

    (action,) = window.commands.add(
        Command(title, run, "Edit", shortcut=key, is_enabled=is_enabled, live_title=live_title)
    )
    shortcut = button(title, action.trigger, kind="icon", icon=f"{title.lower()}-2")
    action.enabledChanged.connect(shortcut.setEnabled)
    window.library.foot.addWidget(shortcut, 0, Qt.AlignmentFlag.AlignCenter)


def _show_step(window: MainWindow, step: UndoStep) -> None:
    present = [key for key in step.after if key in window.session.workspace.listings]
    if present and not window.pages.page.shows_any(present) and window.pages.open_id not in present:
        window.pages.open(present[0])
