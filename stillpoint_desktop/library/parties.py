"""Parties in the library: their states, what their players see, and one party to a character.

The window starts with this module, so the rules of play are imported on first use.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BESTIARY, BestiaryEntry
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.library.house_rules.sets import sets_in, starting_rules
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.library.undo import Snapshots
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Question

if TYPE_CHECKING:
    from stillpoint_desktop.games.play.player_view import PlayerView
    from stillpoint_desktop.games.play.state import AnyState

KIND = "party"
_STEPS_TO_A_ROLL = 100


def parties_in(workspace: Workspace) -> list[Party]:
    """A second copy, left by a synced folder, comes after the party that it is a copy of."""
    listings = [listing for listing in workspace.listings.values() if listing.kind == KIND]
    ids = [listing.id for listing in sorted(listings, key=lambda each: bool(each.duplicate_of))]
    return [each for each in workspace.documents(ids) if isinstance(each, Party)]


def party_of(workspace: Workspace, character_id: str) -> Party | None:
    return next((p for p in parties_in(workspace) if character_id in p.character_ids), None)


def new_party(workspace: Workspace, game_id: str, name: str) -> Party:
    """Empty, and under the rule set for new characters. It is not in the library yet."""
    from stillpoint_desktop.games.play.party_rules import party_rules_of

    party_type: type[Party] = party_rules_of(game_id).party_type
    return party_type(game=game_id, name=name, rule_set=starting_rules(sets_in(workspace, game_id)))


def state_for(workspace: Workspace, who: Who) -> AnyState:
    """A party's state. A character's is that of their party, or else a party of one."""
    from stillpoint_desktop.games.play.party_rules import party_rules_of

    document = workspace.document(who.party or who.id)
    party_rules = party_rules_of(document.game)
    if isinstance(document, Character):
        if (party := party_of(workspace, document.id)) is None:
            return party_rules.party_of_one(document)
        document = party
    if not isinstance(document, Party):
        raise UserError(f"{document.title} is neither a character nor a party.")
    return party_rules.state(document, _LibraryCharacters(workspace))


def view_for_players(
    workspace: Workspace, party_id: str, question: Question | None = None
) -> PlayerView:
    """Its story is the latest actions, newest first."""
    from stillpoint_desktop.games.play.player_view import player_view

    records = islice(workspace.log.standing(), _STEPS_TO_A_ROLL)
    state = state_for(workspace, Who(party_id))
    return player_view(state, (record.events for record in records), question)


def latest_evening(workspace: Workspace, party: Party) -> list[Record]:
    """Oldest first: the actions that players saw any of, since the party's last long pause."""
    from stillpoint_desktop.games.play.player_view import concerns, is_seen

    def seen(events: Sequence[Event]) -> list[Event]:
        return [event for event in events if is_seen(party, event)]

    return [record for record, _ in workspace.log.latest_evening(partial(concerns, party), seen)]


def sync_parties(workspace: Workspace, tell: Callable[[str], object]) -> None:
    """`tell` hears when a character changes party."""
    workspace.consequences.append(partial(_parties_in_step, workspace, tell))


class _LibraryCharacters:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def names(self, game: str) -> Mapping[str, str]:
        return self._titles("character", game)

    def bestiary(self, game: str) -> Mapping[str, str]:
        return self._titles(BESTIARY, game)

    def _titles(self, kind: str, game: str) -> dict[str, str]:
        listings = self._workspace.listings.values()
        return {x.id: x.title for x in listings if (x.kind, x.game) == (kind, game)}

    def entry(self, key: str) -> BestiaryEntry | None:
        listing = self._workspace.listings.get(key)
        found = self._workspace.documents([key] if listing and listing.kind == BESTIARY else [])
        return next((each for each in found if isinstance(each, BestiaryEntry)), None)

    def get(self, key: str) -> Character | None:
        document = next(self._workspace.documents([key]), None)
        if isinstance(document, BestiaryEntry):
            return document.played
        return document if isinstance(document, Character) else None

    def is_damaged(self, key: str) -> bool:
        return key in self._workspace.listings and self.get(key) is None


def _parties_in_step(
    workspace: Workspace, tell: Callable[[str], object], wanted: Snapshots, _events: Sequence[Event]
) -> Iterator[Document]:
    if not any(isinstance(each, Party | Character | BestiaryEntry) for each in wanted.values()):
        return
    stored = {party.id: party for party in parties_in(workspace)}
    parties = {key: p for key, p in {**stored, **wanted}.items() if isinstance(p, Party)}
    for key in [key for key in parties if key in wanted]:
        _keep_to_one_party(key, parties, stored, tell)
    for key, party in parties.items():
        named = _with_names(party, wanted)
        if named is not stored.get(key):
            yield named


def _keep_to_one_party(
    key: str, parties: dict[str, Party], stored: dict[str, Party], tell: Callable[[str], object]
) -> None:
    """Joining moves a character. A party that is copied or restored takes nobody away."""
    from stillpoint_desktop.games.play.party_rules import party_rules_of

    had = stored[key].character_ids if key in stored else []
    for other in [each for each in parties.values() if each.id != key]:
        party = parties[key]
        if shared := (set(party.character_ids) - set(had)) & set(other.character_ids):
            loser, keeper = (other, party) if key in stored else (party, other)
            state = party_rules_of(loser.game).state(loser)
            state.remove_seats(shared)
            parties[loser.id] = state.party
            names = listed(seat.title for seat in other.seats if seat.id in shared)
            tell(
                f"{names} moved here from {loser.title}."
                if keeper is party
                else f"{names} stayed with {keeper.title}: a character has one party."
            )


def _with_names(party: Party, wanted: Snapshots) -> Party:
    """A seat has its character's name, to show if the file goes missing."""
    names = {key: each.name for key in party.character_ids if (each := wanted.get(key))}
    if all(names.get(seat.id, seat.name) == seat.name for seat in party.seats):
        return party
    return party.but(seats=tuple(s.but(name=names.get(s.id, s.name)) for s in party.seats))
