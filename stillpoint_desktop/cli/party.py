"""stillpoint party"""

from argparse import Namespace

from stillpoint_desktop.app.unattended import UnattendedAsker
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.cli import console, who
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.as_json import party_as_json
from stillpoint_desktop.cli.characters import is_in_library, read_character
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.requests import Request, Who
from stillpoint_desktop.games.play.state import LoadedCharacters
from stillpoint_desktop.library.parties import new_party, state_for
from stillpoint_desktop.library.workspace import Workspace


def configure(parser: Parser) -> None:
    parser.add_argument("name", metavar="NAME", help="the party's name")
    parser.add_argument(
        "members", nargs="+", metavar="WHO", help="a character's file, or its name in the library"
    )
    parser.add_json("print the party as one line of JSON")


def run(arguments: Namespace) -> None:
    with who.library() as workspace:
        _require_free(workspace, arguments.name)
        members = [_character(workspace, name) for name in arguments.members]
        game = members[0].game
        if other := next((each for each in members if each.game != game), None):
            raise UserError(f"{members[0].title} and {other.title} are of different games.")
        party = new_party(workspace, game, arguments.name.strip())
        state = party_rules_of(game).state(party, LoadedCharacters(members))
        request = Request(Who(party.id), "add-characters", {"who": [each.id for each in members]})
        workspace.apply("Start a party", catalogue.run(state, request, UnattendedAsker()).changes)
        state = state_for(workspace, Who(party.id))
    if arguments.json:
        console.say_json(party_as_json(state))
    else:
        console.say(f"{party.title}: {listed(each.name for each in state.members)}")


def _require_free(workspace: Workspace, name: str) -> None:
    if not name.strip():
        raise UserError("The party needs a name.")
    for listing in workspace.listings.values():
        if listing.kind in ("party", "character") and folded(listing.title) == folded(name):
            raise UserError(f"The library has a {listing.kind} called “{listing.title}” already.")


def _character(workspace: Workspace, name: str) -> Character:
    """One from a file joins the library, unless the library has that character."""
    path, _ = who.split_off_file(name)
    if path and not is_in_library(path):
        arriving = read_character(path)
        if arriving.id not in workspace.listings:
            return arriving
        key = arriving.id
        if workspace.document(key) != arriving:
            console.complain(f"The library has its own {arriving.title}, and that one joins.")
    else:
        key = who.find(workspace, name).id
    document = workspace.document(key) if key in workspace.listings else None
    if not isinstance(document, Character):
        raise UserError(f"“{name}” is not a character in the library.")
    return document
