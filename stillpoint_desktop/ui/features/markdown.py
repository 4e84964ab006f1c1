"""Exporting a character as Markdown, to a file or the clipboard."""

from functools import partial

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    command = partial(Command, menu="File", group=3, is_enabled=lambda: bool(window.character))
    window.commands.add(
        command("Export Markdown…", partial(_export, window)),
        command("Copy as Markdown", partial(_copy, window)),
    )


def _export(window: MainWindow) -> None:
    from stillpoint_desktop.ui.importing.markdown import MarkdownDialog

    if character := window.character:
        MarkdownDialog(window, window.session, character).open()


def _copy(window: MainWindow) -> None:
    from stillpoint_desktop.ui.importing.markdown import copy_markdown

    if character := window.character:
        copy_markdown(window.session, character)
