"""Printing, handouts, and exporting the open character or party as a PDF."""

from functools import partial

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def has_sheets() -> bool:
        document = window.pages.document
        return document is not None and document.kind in ("character", "party")

    window.commands.add(
        Command("Print and handouts…", partial(_print, window), "File", 3, "Ctrl+P"),
        Command("Export PDF…", partial(_export, window), "File", 3, "Ctrl+E", has_sheets),
    )


def _print(window: MainWindow) -> None:
    from stillpoint_desktop.ui.printing.dialog import PrintDialog

    PrintDialog(window, window.session, window.pages.document).open()


def _export(window: MainWindow) -> None:
    from stillpoint_desktop.ui.printing.export import ExportDialog
    from stillpoint_desktop.ui.printing.subjects import subject_of

    if document := window.pages.document:
        subject = subject_of(window.session.workspace, document, document.game)
        ExportDialog(window, window.session, subject).open()
