"""Making, opening, importing and exporting rule sets."""

from pathlib import Path
from typing import cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Document, HouseRules
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.files import safe_stem
from stillpoint_desktop.library.house_rules import sets
from stillpoint_desktop.library.house_rules.toml_files import (
    SUFFIX,
    read_rule_file,
    write_rule_file,
)
from stillpoint_desktop.rules.layers import STANDARD, RuleSet
from stillpoint_desktop.ui.house_rules.moves import ChooseDialog
from stillpoint_desktop.ui.house_rules.page import CHECKLIST, RulesPage
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.controls import TextField
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_open, ask_to_save

_KINDS = f"House rules (*{SUFFIX})"


def start_set(window: MainWindow, game_id: str) -> None:
    """A game's first set is the one that its new characters start under."""
    others = sets.sets_in(window.session.workspace, game_id)
    house = sets.new_set(game_id, "Our house rules", RuleSet(), others)
    window.session.add("Start house rules", [house.but(for_new_characters=not others)])
    cast("RulesPage", window.pages.page).go_to((CHECKLIST,))


def match_book(window: MainWindow) -> None:
    """In the open document's set, or else the one for new characters, or else a new one."""
    document = window.pages.document
    game_id = document.game if document else GAME_IDS[0]
    own = document.rule_set.id if document else STANDARD
    local = sets.sets_in(window.session.workspace, game_id)
    if local:
        window.pages.open(max(local, key=lambda h: (h.id == own, h.for_new_characters)).id)
        cast("RulesPage", window.pages.page).go_to((CHECKLIST,))
    else:
        start_set(window, game_id)


def choose(window: MainWindow) -> None:
    ChooseDialog(window, window.session, _open_document(window)).open()


def ask_to_import(window: MainWindow) -> None:
    if path := ask_to_open(window, "Import house rules", _KINDS):
        import_file(window, path)


def import_file(window: MainWindow, path: Path) -> None:
    file = read_rule_file(path)
    house = sets.import_set(window.session.workspace, file.game.id, file.rule_set)
    window.pages.open(house.id)
    if faults := file.faults():
        advice = "Nothing in it is in force until you mend these, here or in the file."
        show_at_length(window, "The file has faults", "\n\n".join([advice, *faults]))
    else:
        window.session.tell(f"Imported {house.title}")


def export_file(window: MainWindow) -> None:
    """A character's own copy can be exported too, which brings back a set that is gone."""
    document = _open_document(window)
    if isinstance(document, HouseRules) and document.pending:
        raise UserError("Apply or discard your changes first, so that the file has what you play.")
    name = safe_stem(document.rule_set.name) + SUFFIX
    if path := ask_to_save(window, "Export house rules", _KINDS, name):
        write_rule_file(path, document.game, document.rule_set)
        window.session.tell(f"Saved {path.name}")


def show_at_length(window: MainWindow, title: str, text: str) -> None:
    words = TextField(title)
    words.setReadOnly(True)
    words.show_text(text)
    dialog = Dialog(window, title, 640)
    dialog.arrange(words, dismiss="Close", grows=words)
    dialog.open()


def _open_document(window: MainWindow) -> Document:
    return window.session.workspace.document(window.pages.open_id)
