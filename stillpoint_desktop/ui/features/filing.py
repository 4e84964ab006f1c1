"""Tagging and archiving what is in the library."""

from functools import partial

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def is_open(*archived: bool) -> bool:
        filed = window.library.filing.of(window.pages.open_id)
        return window.pages.document is not None and filed.is_archived in archived

    def command(title: str, *, archives: bool) -> Command:
        run = partial(_archive_open, window, archives)
        return Command(title, run, "Edit", 2, is_enabled=partial(is_open, not archives))

    def tag() -> None:
        from stillpoint_desktop.ui.shell.tags_dialog import TagsDialog

        TagsDialog(window).open()

    commands = [
        Command("Tags…", tag, "Edit", 2, is_enabled=partial(is_open, False, True)),
        command("Archive", archives=True),
        command("Take out of the archive", archives=False),
    ]
    window.library.list.addActions(window.commands.add(*commands))


def _archive_open(window: MainWindow, is_archived: bool) -> None:
    """A party takes its members along."""
    listing = window.session.workspace.listings[window.pages.open_id]
    filing, ids = window.library.filing, [listing.id, *listing.members.split()]
    moving = [key for key in ids if filing.of(key).is_archived != is_archived]

    def archive(is_in: bool) -> None:
        window.session.workspace.store.check_reachable()
        filing.archive(moving, is_archived=is_in)
        window.library.regroup()
        window.commands.refresh()

    def take_back() -> None:
        with window.session.reporting():
            archive(not is_archived)

    archive(is_archived)
    what = f"{listing.title} and its members are" if moving[1:] else f"{listing.title} is"
    window.session.tell(
        f"{what} {'in' if is_archived else 'out of'} the archive", "Undo", take_back
    )
