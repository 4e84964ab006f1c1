"""The trash, and word of a file that was removed outside the app."""

from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def show_trash() -> None:
        from stillpoint_desktop.ui.recovery.trash import TrashDialog

        with window.session.reporting():
            TrashDialog(window).open()

    def tell_of(gone: Listing) -> None:
        text = f"{gone.title} was removed outside this window. The trash can bring it back."
        window.session.tell(text, "Trash…", show_trash)

    window.commands.add(Command("Trash…", show_trash, "File", 6))
    window.session.workspace.on_gone.append(tell_of)
