"""Opening a filled-in PDF sheet, or the Pillars web generator's Markdown."""

from functools import partial
from pathlib import Path

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow

_SUFFIXES = (".pdf", ".md", ".markdown")


def install(window: MainWindow) -> None:
    window.openers |= dict.fromkeys(_SUFFIXES, partial(_import, window))
    window.commands.add(Command("Import a PDF or Markdown…", partial(_ask, window), "File", 0))


def _ask(window: MainWindow) -> None:
    from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_open

    patterns = " ".join(f"*{suffix}" for suffix in _SUFFIXES)
    if path := ask_to_open(window, "Import", f"PDF or Markdown ({patterns});;All files (*)"):
        _import(window, path)


def _import(window: MainWindow, path: Path) -> None:
    from stillpoint_desktop.ui.importing.review import import_file

    import_file(window, window.session, path)
