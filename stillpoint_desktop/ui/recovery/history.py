"""Browsing a document's versions, and naming a checkpoint."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import capitalized, shortened
from stillpoint_desktop.library import recovery
from stillpoint_desktop.library.differences import differences
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.history import Version
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.recovery.differences import DifferencesView
from stillpoint_desktop.ui.recovery.times import in_words
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.text import label


class HistoryDialog(Dialog):
    def __init__(self, origin: QWidget, session: Session, document_id: str) -> None:
        document = session.workspace.document(document_id)
        super().__init__(origin, f"Versions of {shortened(document.title, 60)}", 720)
        self._session, self._id = session, document_id
        self.versions = LinesList("Versions", _describe, "No earlier versions yet")
        self.versions.setFixedWidth(px(232))
        self.versions.picked.connect(self._compare)
        self.differences = DifferencesView()
        secret = look_of(document.game).secret
        self.reveal = check_box(f"Show {secret}", lambda _: self._compare())
        self.copy = button("Open as a copy", self._open_copy)
        self.forget = button("Remove checkpoint", self._forget, kind="quiet")
        new = button("New checkpoint…", self._add_checkpoint, icon="bookmark-plus")
        left = column(self.versions, new, grows=self.versions)
        actions = row(self.reveal, STRETCH, self.forget, self.copy)
        right = column(self.differences, actions, grows=self.differences)
        body = row(left, right, gap=16, grows=right)
        self.arrange(body, go="Restore this version", dismiss="Close", grows=body)
        self.go.setDefault(False)  # Enter in the list must not restore
        room = origin.window().size()
        self.resize(min(px(940), room.width() - 64), min(px(600), room.height() - 64))
        self.accepted.connect(self._restore)
        self._list()
        self.versions.setFocus()

    def _list(self) -> None:
        self.versions.source.show_records(recovery.versions_of(self._session.workspace, self._id))
        self.versions.select(lambda _: True)
        self._compare()

    def _compare(self, _: object = None) -> None:
        version = self.versions.current_record()
        is_sound = has_secret = False
        if version is None:
            self.differences.say("Versions are kept by themselves as you make changes.")
        else:
            try:
                now = self._session.workspace.document(self._id)
                found = differences(read_document(version.path), now)
            except UserError as error:
                self.differences.say(str(error))
            else:
                is_sound, has_secret = True, any(each.is_secret for each in found)
                self.differences.show_all(found, reveals=self.reveal.isChecked())
        self.reveal.setVisible(has_secret)
        self.forget.setVisible(bool(version and version.name))
        self.copy.setEnabled(is_sound)
        self.go.setEnabled(is_sound)

    def _restore(self) -> None:
        if version := self.versions.current_record():
            with self._session.reporting():
                recovery.restore_version(self._session.workspace, self._id, version)
                self._session.tell(f"Restored the version from {in_words(version.at)}")

    def _open_copy(self) -> None:
        if version := self.versions.current_record():
            with self._session.reporting():
                copy = recovery.open_as_copy(self._session.workspace, version)
                self._session.open_requested.emit(copy.id)
            self.reject()

    def _add_checkpoint(self) -> None:
        ask_for_checkpoint(self, self._session, self._id).accepted.connect(self._list)

    def _forget(self) -> None:
        if not (version := self.versions.current_record()):
            return

        def forget() -> None:
            with self._session.reporting():
                self._session.workspace.store.history.forget(version)
            self._list()

        dialog = Dialog(self, "Remove this checkpoint?")
        words = label(f"“{shortened(version.name, 200)}” cannot be brought back.", wrap=True)
        dialog.arrange(words, go="Remove")
        dialog.accepted.connect(forget)
        dialog.open()


def ask_for_checkpoint(origin: QWidget, session: Session, document_id: str) -> Dialog:
    name = LineField("Checkpoint name", "Before the boss fight")

    def keep() -> None:
        chosen = " ".join(name.text().split()) or "Checkpoint"
        with session.reporting():
            recovery.keep_version(session.workspace, document_id, chosen)
            session.tell(f"Kept the checkpoint “{chosen}”")

    dialog = Dialog(origin, "New checkpoint")
    about = label("A checkpoint is a version that stays for good.", tone="muted", wrap=True)
    dialog.arrange(about, name, go="Keep")
    dialog.accepted.connect(keep)
    dialog.open()
    name.setFocus()
    return dialog


def _describe(version: Version) -> TwoLines:
    when = capitalized(in_words(version.at))
    if version.name:
        return TwoLines(version.name, when, "bookmark", "quick")
    return TwoLines(when, "Automatic", "history")
