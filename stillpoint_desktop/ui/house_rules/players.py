"""Who plays under the open rule set."""

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.rules.layers import STANDARD
from stillpoint_desktop.ui.house_rules.model import RulesModel
from stillpoint_desktop.ui.house_rules.moves import ChooseDialog
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.layouts import column
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.tables import RecordsTable


class Players(QWidget):
    title = "Who uses these rules"
    about = "Each character plays under one rule set, so two groups can differ."

    def __init__(self, model: RulesModel) -> None:
        super().__init__()
        self._model = model
        self._for_new = check_box("New characters start under these rules", self._set_for_new)
        columns: list[Column[Listing]] = [
            Column("Uses them", self._uses, self._choose, "check", 96),
            Column("Character", lambda listing: listing.title),
            Column("Who they are", lambda listing: listing.summary),
        ]
        self._table = RecordsTable("Characters", columns, "No characters of this game yet", 20)
        self.setLayout(column(self._for_new, self._table))

    def summary(self) -> str:
        users = sum(map(self._uses, self._listings()))
        if self._model.house.for_new_characters:
            return f"{users:,}, and all new ones" if users else "All new characters"
        return counted(users, "character") if users else "Nobody yet"

    def refresh(self) -> None:
        self._for_new.setChecked(self._model.house.for_new_characters)
        self._table.show_records(sorted(self._listings(), key=lambda x: sort_key(x.title)))

    def _listings(self) -> list[Listing]:
        listings, game_id = self._model.session.workspace.listings.values(), self._model.game.id
        return [x for x in listings if x.game == game_id and x.kind in ("character", "draft")]

    def _uses(self, listing: Listing) -> bool:
        return listing.rule_set == self._model.house.id

    def _choose(self, position: int, is_wanted: bool) -> None:
        session = self._model.session
        with session.reporting():
            document = session.workspace.document(self._table.source.records[position].id)
            first = self._model.house.id if is_wanted else STANDARD
            ChooseDialog(self, session, document, first).open()

    def _set_for_new(self, is_wanted: bool) -> None:
        house = self._model.house.but(for_new_characters=is_wanted)
        self._model.store("Choose the rules for new characters", house)
