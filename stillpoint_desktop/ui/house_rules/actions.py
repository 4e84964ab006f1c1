"""Making, opening, importing and exporting rule sets."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Document, HouseRules, Secret
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.exporting import outgoing
from stillpoint_desktop.library.files import safe_stem
from stillpoint_desktop.library.house_rules import sets
from stillpoint_desktop.library.house_rules.toml_files import (
    SUFFIX,
    read_rule_file,
    write_rule_file,
)
from stillpoint_desktop.rules.layers import STANDARD, RuleSet
from stillpoint_desktop.ui.exporting import ask_about_secrets
from stillpoint_desktop.ui.house_rules.moves import ChooseDialog
from stillpoint_desktop.ui.house_rules.page import CHECKLIST, PLAYERS, RulesPage
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import TextField
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_open, ask_to_save

_KINDS = f"House rules (*{SUFFIX})"


class Actions:
    def __init__(self, window: MainWindow) -> None:
        self._window, self._session = window, window.session
        self._workspace = window.session.workspace

    def start_set(self, game_id: str) -> None:
        """A game's first set is the one that its new characters start under."""
        others = sets.sets_in(self._workspace, game_id)
        house = sets.new_set(game_id, "Our house rules", RuleSet(), others)
        self._session.add("Start house rules", [house.but(for_new_characters=not others)])
        self._open(house, CHECKLIST)

    def match_book(self) -> None:
        """In the open document's set, or else the one for new characters, or else a new one."""
        document = self._window.pages.document
        game_id = document.game if document else GAME_IDS[0]
        own = document.rule_set.id if document else STANDARD
        if local := sets.sets_in(self._workspace, game_id):
            self._open(max(local, key=lambda h: (h.id == own, h.for_new_characters)), CHECKLIST)
        else:
            self.start_set(game_id)

    def choose(self) -> None:
        ChooseDialog(self._window, self._session, self._document()).open()

    def ask_to_import(self) -> None:
        if path := ask_to_open(self._window, "Import house rules", _KINDS):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        file = read_rule_file(path)
        self._open(sets.import_set(self._workspace, file.game.id, file.rule_set), PLAYERS)
        if faults := file.faults():
            advice = "Nothing in it is in force until you mend these, here or in the file."
            self.show_at_length("The file has faults", "\n\n".join([advice, *faults]))
        else:
            self._session.tell(f"Imported {self._document().title}")

    def export_file(self) -> None:
        """A character's own copy can be exported too, which brings back a set that is gone."""
        document = self._document()
        if isinstance(document, HouseRules) and document.pending:
            raise UserError(
                "Apply or discard your changes first, so that the file has what you play."
            )
        house = HouseRules(game=document.game, rule_set=document.rule_set)

        def save(included: Sequence[Secret]) -> None:
            name = safe_stem(house.rule_set.name) + SUFFIX
            if path := ask_to_save(self._window, "Export house rules", _KINDS, name):
                write_rule_file(path, house.game, outgoing(house, included).rule_set)
                self._session.tell(f"Saved {path.name}")

        ask_about_secrets(self._window, "Export house rules", [house], save)

    def show_at_length(self, title: str, text: str) -> None:
        words = TextField(title)
        words.setReadOnly(True)
        words.setMinimumHeight(320)
        words.show_text(text)
        dialog = Dialog(self._window, title, 640)
        dialog.arrange(words, dismiss="Close", grows=words)
        dialog.open()

    def _open(self, house: HouseRules, overview: str) -> None:
        self._window.pages.open(house.id)
        cast("RulesPage", self._window.pages.page).start_at(overview)

    def _document(self) -> Document:
        return self._workspace.document(self._window.pages.open_id)
