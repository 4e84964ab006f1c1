"""What the Table menu does."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library.parties import new_party, party_of
from stillpoint_desktop.ui.party.page import PartyPage
from stillpoint_desktop.ui.shell.window import MainWindow


class PartyCommands:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def _party(self) -> Party:
        """The open party, or that of the open character."""
        document = self._window.pages.document
        if isinstance(document, Party):
            return document
        if party := party_of(self._window.session.workspace, self._window.pages.open_id):
            return party
        raise UserError("Open a party first, or start one from the Table menu.")

    def start_party(self, game_id: str) -> None:
        party = new_party(self._window.session.workspace, game_id, "New party")
        self._window.session.add("Start a party", [party])
        if isinstance(page := self._window.pages.page, PartyPage):
            page.name.setFocus()
            page.name.selectAll()

    def go_to_party(self) -> None:
        self._window.pages.open(self._party().id)

    def choose_rules(self) -> None:
        from stillpoint_desktop.ui.house_rules.moves import ChooseDialog

        ChooseDialog(self._window, self._window.session, self._party()).open()

    def export_recap(self) -> None:
        from stillpoint_desktop.ui.party.recap_dialog import RecapDialog

        RecapDialog(self._window, self._window.session, self._party()).open()

    def show_player_screen(self, party_id: str = "") -> None:
        from stillpoint_desktop.ui.party.screen_window import ScreenWindow

        party_id = party_id or self._party().id
        (self._window.findChild(ScreenWindow) or ScreenWindow(self._window)).present(party_id)
