"""Giving tags to the open document."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.text import label, show_text


class TagsDialog(Dialog):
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
