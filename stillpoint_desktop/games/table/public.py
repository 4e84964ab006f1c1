"""All that players may see. The player screen and the recap are given nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.table.encounter import ROUND, order_of
from stillpoint_desktop.games.table.party import Party
from stillpoint_desktop.games.table.roster import Vital, member_cards
from stillpoint_desktop.games.table.seating import SEATING
from stillpoint_desktop.games.table.sitting import AnySitting
from stillpoint_desktop.rules.events import GM_PROMPT, Event
from stillpoint_desktop.rules.questions import Tone


@dataclass(frozen=True)
class Told:
    """An event without its terms and odds. `dice` are (sides, face, whether it was kept)."""

    kind: str
    who: str
    text: str
    figure: str
    verdict: str
    tone: Tone
    dice: tuple[tuple[int, int, bool], ...]


@dataclass(frozen=True)
class Member:
    name: str
    summary: str
    vitals: tuple[Vital, ...]
    states: tuple[str, ...]
    is_out: bool
    is_acting: bool


@dataclass(frozen=True)
class Turn:
    """It has no count, since a foe's would be one of its numbers."""

    name: str
    states: tuple[str, ...]
    is_foe: bool
    is_out: bool
    is_acting: bool


@dataclass(frozen=True)
class PlayerView:
    game: str
    title: str
    trackers: dict[str, str]
    members: tuple[Member, ...]
    round: int
    omen: str
    turns: tuple[Turn, ...]
    roll: Told | None


def concerns(party: Party, event: Event) -> bool:
    """Whether it was done at this party's table, or on a member's own sheet."""
    return event.party == party.id if event.party else event.subject in party.character_ids


def told(party: Party, events: Iterable[Event]) -> list[Told]:
    """A roll in nobody's name was made in the tray, in front of everyone."""
    return [
        _told(event)
        for event in events
        if not event.private
        and event.kind != GM_PROMPT
        and (concerns(party, event) or (event.roll and not event.subject and not event.party))
    ]


def kept_private(events: Iterable[Event]) -> tuple[Event, ...]:
    """A private roll and all that followed from it. That a round began is plain to everyone."""
    return tuple(e if e.kind in (ROUND, SEATING) else e.but(private=True) for e in events)


def player_view(sitting: AnySitting, roll: Told | None) -> PlayerView:
    party, table = sitting.party, sitting.table
    acting = _seen_to_act(sitting)
    seen = (sitting.actor(place.seat) for place in order_of(sitting))
    turns = (
        Turn(
            actor.name,
            tuple(table.evident_states(actor)),
            actor.seat.is_foe,
            table.is_out(actor),
            actor.id == acting,
        )
        for actor in seen
        if not actor.seat.is_hidden
    )
    members = (
        Member(card.name, card.summary, card.vitals, card.states, card.is_out, card.id == acting)
        for card in member_cards(sitting)
        if not card.trouble
    )
    return PlayerView(
        game=party.game,
        title=party.title,
        trackers=table.trackers(sitting),
        members=tuple(members),
        round=party.encounter.round,
        omen=party.encounter.omen,
        turns=tuple(turns),
        roll=roll,
    )


def _seen_to_act(sitting: AnySitting) -> str:
    """A turn that was nobody's would give a hidden foe away, so the nearest open one is shown."""
    encounter, hidden = sitting.party.encounter, {s.id for s in sitting.party.seats if s.is_hidden}
    for key in (encounter.acting, encounter.turn):
        if key not in hidden:
            return str(key)
    ids = [place.seat for place in order_of(sitting)]
    here = ids.index(encounter.turn) if encounter.turn in ids else 0
    nearest = (key for key in (*reversed(ids[:here]), *ids[here:]) if key not in hidden)
    return next((key for key in nearest if sitting.table.takes_turns(sitting.actor(key))), "")


def _told(event: Event) -> Told:
    roll = event.roll
    total = number(roll.total) if roll else ""
    return Told(
        kind=event.kind,
        who=event.who,
        text=event.told or event.text,
        figure=total if event.told else event.against or total,
        verdict=event.verdict,
        tone=event.tone,
        dice=tuple((die.sides, die.face, die.kept) for die in roll.dice) if roll else (),
    )
