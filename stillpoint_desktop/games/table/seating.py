"""Who sits at the table: members, paper players and foes."""

import re
from collections.abc import Iterable
from itertools import count

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.table.party import Seat, Written
from stillpoint_desktop.games.table.sitting import AnySitting
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Adjustment

SEATING = "seating"


def pinned(**numbers: object) -> tuple[Adjustment, ...]:
    """What holds a written sheet's derived numbers at the figures that were typed."""
    given = ({"key": key, "amount": amount} for key, amount in numbers.items())
    return tuple(Adjustment.checked({**each, "mode": "set", "reason": "typed"}) for each in given)


def join(sitting: AnySitting, characters: Iterable[Character]) -> None:
    for character in characters:
        sitting.put_seat(sitting.table.seat_type(id=character.id, name=character.name))


def add_paper_player(sitting: AnySitting, name: str, written: Written) -> None:
    rewrite(sitting, sitting.table.seat_type(), name, written)


def add_foes(
    sitting: AnySitting, name: str, written: Written, how_many: int = 1, *, is_hidden: bool = False
) -> None:
    """A foe that has the rules' own name and numbers keeps their source.

    Players hear of foes when they join the order, so until then they can be hidden unnoticed.
    """
    table, rules, names = sitting.table, sitting.rules, []
    entry = find_named(table.foes(rules), name)
    source = entry.source if entry and table.written_for(entry, rules) == written else "house"
    for _ in range(how_many):
        names.append(_free_name(sitting, _required(name), is_hidden, numbered=how_many > 1))
        seat = table.seat_type(is_foe=True, is_hidden=is_hidden, source=source)
        rewrite(sitting, seat, names[-1], written)
    sitting.note(Event(kind=SEATING, text=f"Added {listed(names)}", private=True))


def rewrite(sitting: AnySitting, seat: Seat, name: str, written: Written) -> None:
    """Give a paper player or a foe its name and numbers. Whatever is not given is the usual."""
    stats = sitting.table.stats(sitting.rules, is_foe=seat.is_foe)
    written = {stat.key: written.get(stat.key, stat.default) for stat in stats}
    for dice in written.values():
        if isinstance(dice, str) and dice:
            parse(dice)
    sheet = seat.sheet or sitting.game.blank(sitting.rules).but(id=seat.id)
    sheet = sitting.table.write_sheet(sheet.but(name=_required(name)), sitting.rules, written)
    source = seat.source if seat.written in ({}, written) else "house"
    sitting.put_seat(seat.but(name=sheet.name, source=source, written=written, sheet=sheet))


def set_hidden(sitting: AnySitting, seat_id: str, *, is_hidden: bool) -> None:
    seat = sitting.actor(seat_id).seat
    stem = re.sub(r" \d+$", "", seat.name)
    name = _free_name(sitting, stem, is_hidden, numbered=stem != seat.name)
    rewrite(sitting, seat.but(is_hidden=is_hidden), name, seat.written)
    if not is_hidden and any(place.seat == seat_id for place in sitting.party.encounter.order):
        sitting.note(Event(kind=SEATING, text=f"Enter {name}"))


def remove(sitting: AnySitting, seat_ids: Iterable[str]) -> None:
    """The order keeps an empty place, so that the round goes on from where it was."""
    gone = set(seat_ids)
    sitting.change(seats=tuple(seat for seat in sitting.party.seats if seat.id not in gone))
    if sitting.party.encounter.interrupter in gone:
        sitting.change_encounter(interrupter="")


def move_up(sitting: AnySitting, seat_id: str) -> None:
    """List order breaks the last tie in a round."""
    seats, seat = list(sitting.party.seats), sitting.actor(seat_id).seat
    here = seats.index(seat)
    if above := [i for i in range(here) if seats[i].is_foe == seat.is_foe]:
        seats[here], seats[above[-1]] = seats[above[-1]], seat
        sitting.change(seats=tuple(seats))


def _required(name: str) -> str:
    if not name.strip():
        raise UserError("Type a name.")
    return name.strip()


def _free_name(sitting: AnySitting, stem: str, is_hidden: bool, *, numbered: bool) -> str:
    """Hidden foes are numbered apart, or a gap in the numbers would give them away."""
    taken = {seat.name for seat in sitting.party.seats if seat.is_hidden == is_hidden}
    if not numbered and not {stem, f"{stem} 1"} & taken:
        return stem
    names = (f"{stem} {n}" for n in count(2 if stem in taken else 1))
    return next(name for name in names if name not in taken)
