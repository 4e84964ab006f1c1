"""What the Table menu does."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.table.party import Party
from stillpoint_desktop.games.table.sitting import table_of
from stillpoint_desktop.library.files import safe_stem, write_atomically
from stillpoint_desktop.library.house_rules.sets import sets_in, starting_rules
from stillpoint_desktop.library.parties import party_of
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.table.page import PartyPage
from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_save


def party_at_hand(window: MainWindow) -> Party:
    """The open party, or that of the open character."""
    document = window.pages.document
    if isinstance(document, Party):
        return document
    if party := party_of(window.session.workspace, window.pages.open_id):
        return party
    raise UserError("Open a party first, or start one from the Table menu.")


def start_party(window: MainWindow, game_id: str) -> None:
    rule_set = starting_rules(sets_in(window.session.workspace, game_id))
    party = table_of(game_id).party_type(game=game_id, name="New party", rule_set=rule_set)
    window.session.add("Start a party", [party])
    if isinstance(page := window.pages.page, PartyPage):
        page.name.setFocus()
        page.name.selectAll()


def go_to_party(window: MainWindow) -> None:
    window.pages.open(party_at_hand(window).id)


def choose_rules(window: MainWindow) -> None:
    from stillpoint_desktop.ui.house_rules.moves import ChooseDialog

    ChooseDialog(window, window.session, party_at_hand(window)).open()


def export_recap(window: MainWindow) -> None:
    from stillpoint_desktop.exchange.recap import recap_of

    party = party_at_hand(window)
    recap, name = recap_of(window.session.workspace, party.id), f"{safe_stem(party.title)}-recap.md"
    if path := ask_to_save(window, "Export the recap", "Markdown (*.md)", name):
        write_atomically(path, recap.encode())
        window.session.tell(f"Saved {path.name}")


def show_player_screen(window: MainWindow, party_id: str = "") -> None:
    from stillpoint_desktop.ui.table.screen_window import ScreenWindow

    party_id = party_id or party_at_hand(window).id
    (window.findChild(ScreenWindow) or ScreenWindow(window)).present(party_id)
