"""Rounds and turns."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.table.party import Encounter, Place
from stillpoint_desktop.games.table.seating import SEATING, remove
from stillpoint_desktop.games.table.sitting import AnySitting
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event

ROUND = "round"
ORDER = "order"
FIGHT_ENDS = "fight_ends"


def order_of(sitting: AnySitting) -> list[Place]:
    """The round's order. Whoever arrived or got up since it began comes last."""
    present = {actor.id for actor in sitting.actors}
    return [place for place in _whole_order(sitting) if place.seat in present]


def next_turn(sitting: AnySitting, ask: Asker) -> None:
    """It starts the fight, ends an interruption, or moves on, into a new round if need be."""
    encounter = sitting.party.encounter
    if encounter.interrupter:
        sitting.change_encounter(interrupter="")
        if encounter.turn in _able(sitting):
            return
    _announce_newcomers(sitting)
    order = _whole_order(sitting)
    ids, able = [place.seat for place in order], _able(sitting)
    later = ids[ids.index(encounter.turn) + 1 :] if encounter.turn in ids else []
    if waiting := [key for key in later if key in able]:
        sitting.change_encounter(order=tuple(order))
        give_turn(sitting, ask, waiting[0])
    else:
        _new_round(sitting, ask)


def give_turn(sitting: AnySitting, ask: Asker, seat_id: str) -> None:
    sitting.change_encounter(turn=seat_id, interrupter="", order=tuple(_whole_order(sitting)))
    sitting.table.begin_turn(sitting, ask, seat_id)


def act_last(sitting: AnySitting, ask: Asker, seat_id: str) -> None:
    order = _whole_order(sitting)
    ids, able = [place.seat for place in order], _able(sitting)
    waiting = [key for key in ids[ids.index(seat_id) + 1 :] if key in able]
    sitting.change_encounter(order=tuple(sorted(order, key=lambda place: place.seat == seat_id)))
    if sitting.party.encounter.turn == seat_id and waiting:
        give_turn(sitting, ask, waiting[0])


def reverse_round(sitting: AnySitting, ask: Asker) -> None:
    """The round starts again from its other end."""
    able = _able(sitting)
    if order := [place for place in reversed(order_of(sitting)) if place.seat in able]:
        sitting.change_encounter(order=tuple(order))
        give_turn(sitting, ask, order[0].seat)


def end_fight(sitting: AnySitting, _ask: Asker) -> None:
    """Members keep their wounds. Foes leave, but for those still in hiding."""
    rounds = counted(sitting.party.encounter.round, "round")
    remove(sitting, [s.id for s in sitting.party.seats if s.is_foe and not s.is_hidden])
    sitting.change(encounter=Encounter())
    sitting.note(Event(kind=FIGHT_ENDS, text=f"The fight ends after {rounds}"))


def _announce_newcomers(sitting: AnySitting) -> None:
    placed = {place.seat for place in sitting.party.encounter.order}
    seen = (seat for seat in sitting.party.seats if seat.is_foe and not seat.is_hidden)
    if names := [seat.title for seat in seen if seat.id not in placed]:
        sitting.note(Event(kind=SEATING, text=f"Enter {listed(names)}"))


def _new_round(sitting: AnySitting, ask: Asker) -> None:
    if not _able(sitting):
        raise UserError("Nobody at the table can take a turn.")
    number = sitting.party.encounter.round + 1
    sitting.change(encounter=Encounter(round=number))
    sitting.note(Event(kind=ROUND, text=f"Round {number}"))
    order = sitting.table.order_round(sitting, ask)
    sitting.change_encounter(order=tuple(order))
    words = ", ".join(f"{sitting.actor(place.seat).name} ({place.count})" for place in order)
    sitting.note(Event(kind=ORDER, text=words, private=True))
    give_turn(sitting, ask, order[0].seat)


def _whole_order(sitting: AnySitting) -> list[Place]:
    encounter = sitting.party.encounter
    if not encounter.round:
        return []
    placed = {place.seat for place in encounter.order}
    return [*encounter.order, *(Place(seat=a.id) for a in sitting.actors if a.id not in placed)]


def _able(sitting: AnySitting) -> set[str]:
    return {actor.id for actor in sitting.actors if sitting.table.takes_turns(actor)}
