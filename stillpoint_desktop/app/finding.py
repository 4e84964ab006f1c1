"""Finding a character, a party or someone at its table by name."""

from collections.abc import Mapping

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.suggestions import unknown_name
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.library.parties import state_for
from stillpoint_desktop.library.workspace import Workspace

_SHORT_ID = 8


def find_in_library(workspace: Workspace, name: str) -> Who:
    """By name, by id, or as PARTY/NAME. A name may itself have a slash in it."""
    listings = [x for x in workspace.listings.values() if not x.duplicate_of]
    titles = {x.id: x.title for x in listings if x.kind in ("character", "party")}
    parties = {x.id: x.title for x in listings if x.kind == "party"}
    if key := _id_of(name, titles):
        return Who(key)
    for at in (at for at, letter in enumerate(name) if letter == "/"):
        if party := _id_of(name[:at], parties):
            return find_at_table(state_for(workspace, Who(party)), name[at + 1 :])
    for listing in listings:
        if folded(listing.title) == folded(name):
            raise UserError(f"{listing.title} cannot be played: {listing.summary}")
    if "/" in name:
        raise unknown_name("party", name.partition("/")[0], parties.values())
    raise unknown_name("file, character or party", name, titles.values())


def find_at_table(state: AnyState, name: str) -> Who:
    names = {who.id: who.name for who in state.combatants}
    in_sight = {who.id: who.name for who in state.combatants if not who.is_hidden}
    if key := _id_of(name, in_sight) or _id_of(name, names):
        return Who(key, state.party.id)
    raise unknown_name(f"member or foe of {state.party.title}", name, in_sight.values())


def find_scene(state: AnyState, name: str) -> str:
    """Gives its id."""
    titles = {each.id: each.title for each in state.party.scenes}
    if key := _id_of(name, titles):
        return key
    raise unknown_name(f"scene of {state.party.title}", name, titles.values())


def _id_of(name: str, names: Mapping[str, str]) -> str:
    wanted = folded(name)
    found = [key for key, each in names.items() if wanted in (folded(each), key, key[:_SHORT_ID])]
    found = [key for key in found if names[key].casefold() == name.strip().casefold()] or found
    if len(found) > 1:
        ids = listed((key[:_SHORT_ID] for key in found), "or")
        raise UserError(f"{len(found)} are called “{names[found[0]]}”. Give an id instead: {ids}.")
    return found[0] if found else ""
