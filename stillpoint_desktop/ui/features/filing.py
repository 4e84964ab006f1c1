"""Tagging and archiving what is in the library."""

from functools import partial

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.text import label, show_text


def install(window: MainWindow) -> None:
    def is_open(*archived: bool) -> bool:
        filed = window.library.filing.of(window.pages.open_id)
        return window.pages.document is not None and filed.is_archived in archived

    def command(title: str, *, archives: bool) -> Command:
        run = partial(_archive_open, window, archives)
        return Command(title, run, "Edit", 2, is_enabled=partial(is_open, not archives))

    def tag() -> None:
        _TagsDialog(window).open()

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


class _TagsDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, "Tags")
        self._window, self._id = window, window.pages.open_id
        filing = window.library.filing
        filing.refresh()
        self._tags = LineField("Tags", "With commas between")
        self._tags.setText(", ".join(filing.of(self._id).tags))
        known = ", ".join(filing.tags_of(window.session.workspace.listings))
        about = "They stay in this library, and go with no export." + f" In use: {known}" * bool(
            known
        )
        self._note = label(about, "small", wrap=True)
        self.arrange(self._tags, self._note, go="Keep")
        self._tags.setFocus()

    def accept(self) -> None:
        try:
            self._window.session.workspace.store.check_reachable()
            self._window.library.filing.tag(self._id, self._tags.text().split(","))
        except UserError as error:
            show_text(self._note, str(error), "bad")
        else:
            self._window.library.regroup()
            super().accept()
