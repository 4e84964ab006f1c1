"""Asking which secrets go along, and saving a copy of a document for someone else."""

from collections.abc import Callable, Sequence

from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.documents import Document, Secret
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library.exporting import brought_by, outgoing, secrets_in
from stillpoint_desktop.library.files import SUFFIXES, safe_stem, write_documents
from stillpoint_desktop.library.travel.moments import sent
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_save
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.text import label

_NAMES: dict[Secret, str] = {
    "quickening": "the Quickening",
    "notes": "the GM’s notes",
    "foes": "the foes",
    "scenes": "the prepared scenes, with their notes and foes",
}


def export_copy(window: MainWindow) -> None:
    session = window.session
    document = session.workspace.document(window.pages.open_id)
    party = document if isinstance(document, Party) else None
    members = list(session.workspace.documents(party.member_ids if party else []))
    suffix = SUFFIXES[document.kind]

    def save(included: Sequence[Secret]) -> None:
        name = safe_stem(document.name) + suffix
        if path := ask_to_save(window, "Export a copy", f"Stillpoint files (*{suffix})", name):
            ids = brought_by(party, included) if party else []
            listings, seated = session.workspace.listings, party.character_ids if party else []
            ids = [key for key in ids if key in listings or key in seated]
            brought = list(session.workspace.documents(ids))
            leaving = [outgoing(sent(session.workspace, x), included) for x in (document, *brought)]
            write_documents(path, leaving)
            if lost := len(ids) - len(brought):
                lacking = counted(lost, "member")
                session.complain(f"Saved {path.name}, without {lacking} that cannot be opened.")
            else:
                session.tell(f"Saved {path.name}")

    ask_about_secrets(window, "Export a copy", [document, *members], save)


def ask_about_secrets(
    window: MainWindow,
    title: str,
    leaving: Sequence[Document],
    go_on: Callable[[Sequence[Secret]], None],
) -> None:
    """Nothing starts ticked, whatever was chosen last. With no secrets there is no question."""
    names = _NAMES | ({"quickening": "each Quickening"} if leaving[1:] else {})
    ticks = {secret: check_box(f"Include {names[secret]}") for secret in secrets_in(leaving)}
    if not ticks:
        go_on(())
        return

    def accept() -> None:
        included = [secret for secret, tick in ticks.items() if tick.isChecked()]
        with window.session.reporting():
            go_on(included)

    brings = f"The file brings {listed(m.title for m in leaving[1:])}. " if leaving[1:] else ""
    words = label(f"{brings}Secrets are left out unless you tick them.", tone="muted", wrap=True)
    dialog = Dialog(window, title)
    dialog.arrange(words, column(*ticks.values(), gap=6), go="Export…")
    dialog.accepted.connect(accept)
    dialog.open()
