"""Parties in the library: their members, their moves, and keeping both in agreement."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.actions import Deed, Outcome
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.table import seating
from stillpoint_desktop.games.table.party import Party
from stillpoint_desktop.games.table.public import PlayerView, Told, concerns, player_view, told
from stillpoint_desktop.games.table.sitting import AnySitting, Move, Sitting
from stillpoint_desktop.library.house_rules.sets import documents
from stillpoint_desktop.library.log import Record
from stillpoint_desktop.library.undo import Snapshots
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event

KIND = "party"
_STEPS_TO_A_ROLL = 100


def parties_in(workspace: Workspace) -> list[Party]:
    """A second copy, left by a synced folder, comes after the party that it is a copy of."""
    listings = [listing for listing in workspace.listings.values() if listing.kind == KIND]
    ids = [listing.id for listing in sorted(listings, key=lambda each: bool(each.duplicate_of))]
    return [each for each in documents(workspace, ids) if isinstance(each, Party)]


def party_of(workspace: Workspace, character_id: str) -> Party | None:
    return next((p for p in parties_in(workspace) if character_id in p.character_ids), None)


def sitting_of(workspace: Workspace, party_id: str) -> AnySitting:
    party = workspace.document(party_id)
    if not isinstance(party, Party):
        raise UserError(f"{party.title} is not a party.")
    return _sitting(workspace, party, {})


def deed_of(workspace: Workspace, party_id: str, move: Move) -> Deed:
    """The move, on the party and its members as they are stored whenever the deed runs."""

    def run(ask: Asker) -> Outcome:
        sitting = sitting_of(workspace, party_id)
        move(sitting, ask)
        return sitting.outcome()

    return run


def view_for_players(workspace: Workspace, party_id: str) -> PlayerView:
    sitting = sitting_of(workspace, party_id)
    records = islice(workspace.log.standing(), _STEPS_TO_A_ROLL)
    steps = (told(sitting.party, record.events) for record in records)
    rolls = (event for events in steps for event in events if event.figure)
    return player_view(sitting, next(rolls, None))


def latest_evening(workspace: Workspace, party: Party) -> list[tuple[Record, list[Told]]]:
    """Oldest first: what players were told since the party's last long pause."""
    return workspace.log.latest_evening(partial(concerns, party), partial(told, party))


def keep_together(workspace: Workspace, tell: Callable[[str], object]) -> None:
    """`tell` hears when a character changes party."""
    workspace.consequences.append(_Keeper(workspace, tell).follow)


def _sitting(workspace: Workspace, party: Party, wanted: Snapshots) -> AnySitting:
    ids = party.character_ids
    found = {each.id: each for each in documents(workspace, [i for i in ids if i not in wanted])}
    found |= {key: document for key in ids if (document := wanted.get(key))}
    return Sitting(party, found, (i for i in ids if i not in found and i in workspace.listings))


class _Keeper:
    def __init__(self, workspace: Workspace, tell: Callable[[str], object]) -> None:
        self._workspace, self._tell = workspace, tell

    def follow(self, wanted: Snapshots, events: Sequence[Event]) -> Iterator[Document]:
        if not events and not any(isinstance(d, Party | Character) for d in wanted.values()):
            return
        stored = {party.id: party for party in parties_in(self._workspace)}
        parties = {key: p for key, p in {**stored, **wanted}.items() if isinstance(p, Party)}
        for key in [key for key in parties if key in wanted]:
            self._seat_once(key, parties, stored)
        claimed: set[str] = set()
        for key, party in parties.items():
            members = set(party.character_ids) - claimed
            claimed |= members
            own = [e for e in events if concerns(party, e) and (e.party or e.subject in members)]
            if own or party is not stored.get(key) or members & wanted.keys():
                yield from self._in_agreement(party, members, wanted, own)

    def _seat_once(self, key: str, parties: dict[str, Party], stored: dict[str, Party]) -> None:
        """Joining moves a character. A party that is copied or restored takes nobody away."""
        had = stored[key].character_ids if key in stored else []
        for other in [each for each in parties.values() if each.id != key]:
            party = parties[key]
            shared = (set(party.character_ids) - set(had)) & set(other.character_ids)
            if shared:
                loser, keeper = (other, party) if key in stored else (party, other)
                sitting: AnySitting = Sitting(loser, {})
                seating.remove(sitting, shared)
                parties[loser.id] = sitting.party
                names = listed(seat.title for seat in other.seats if seat.id in shared)
                self._tell(
                    f"{names} moved here from {loser.title}."
                    if keeper is party
                    else f"{names} stayed with {keeper.title}: a character has one party."
                )

    def _in_agreement(
        self, party: Party, members: set[str], wanted: Snapshots, events: Sequence[Event]
    ) -> Iterator[Document]:
        sitting = _sitting(self._workspace, party, wanted)
        sitting.party = sitting.table.follow(party, sitting.rules, events)
        for actor in sitting.members:
            if actor.id in members:
                yield sitting.table.align(actor.character, sitting.party)
                if actor.seat.name != actor.character.name:  # to name it if it goes missing
                    sitting.put_seat(actor.seat.but(name=actor.character.name))
        yield sitting.party
