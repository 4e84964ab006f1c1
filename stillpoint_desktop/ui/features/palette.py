"""The command palette."""

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def show_palette() -> None:
        from stillpoint_desktop.ui.shell.palette import Palette

        window.commands.renew()
        palette = Palette(window, window.commands.entries())
        window.pages.switched.connect(palette.close)  # the old page's commands are deleted
        palette.open()

    window.commands.add(Command("Find a command…", show_palette, "Help", shortcut="Ctrl+K"))
