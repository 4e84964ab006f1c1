"""Bringing foes and stat blocks to the table, and sending them off."""

from collections.abc import Collection
from itertools import count

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.lasting import leave_the_scene
from stillpoint_desktop.games.play.foes import Foe
from stillpoint_desktop.games.play.loot import carried_on, carrying
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event


def seat_foes(
    state: AnyState,
    foe: Foe,
    how_many: int,
    *,
    is_hidden: bool,
    stem: str = "",
    scene: str = "",
    seated: int = 0,
) -> list[str]:
    """Gives the names of those not `seated` already. There is only one of a named individual."""
    if isinstance(foe, BestiaryEntry) and foe.is_named:
        if state.find(foe.id):
            raise UserError(f"{foe.title} is at the table already.")
        seat = party_rules_of(state.party.game).seat_type(id=foe.id, name=foe.name, scene=scene)
        state.put_seat(seat.but(is_foe=True, is_hidden=is_hidden))
        return [foe.title]
    block, stem = foe.stat_block if isinstance(foe, BestiaryEntry) else foe, stem or name_of(foe)
    names = []
    for _ in range(seated, how_many):
        names.append(free_name(state, stem, is_hidden=is_hidden, is_numbered=how_many > 1))
        key = seat_stat_block(
            state, names[-1], block, is_foe=True, is_hidden=is_hidden, scene=scene
        )
        if isinstance(foe, BestiaryEntry):
            copy, game = state.combatant(key), state.party.game
            copy.sheet = carrying(game, copy.sheet, carried_on(game, foe.sheet))
    return names


def name_of(foe: Foe) -> str:
    return foe.title if isinstance(foe, BestiaryEntry) else foe.name


def seat_stat_block(
    state: AnyState, name: str, block: Entry, *, is_foe: bool, is_hidden: bool, scene: str = ""
) -> str:
    """Gives the seat's id."""
    sheet = state.game.blank(state.rules).but(name=name, stat_block=block)
    seat = party_rules_of(state.party.game).seat_type(id=sheet.id, name=name, sheet=sheet)
    state.put_seat(seat.but(is_foe=is_foe, is_hidden=is_hidden, scene=scene))
    return str(sheet.id)


def free_name(state: AnyState, stem: str, *, is_hidden: bool, is_numbered: bool) -> str:
    """Hidden foes are numbered apart, or a gap in the numbers would give them away."""
    taken = {who.sheet.name for who in state.combatants if who.is_hidden == is_hidden}
    if not is_numbered and not {stem, f"{stem} 1"} & taken:
        return stem
    names = (f"{stem} {n}" for n in count(2 if stem in taken else 1))
    return next(name for name in names if name not in taken)


def cross_over(state: AnyState, who: AnyCombatant) -> None:
    seat = who.seat
    state.put_seat(
        seat.but(is_foe=not seat.is_foe, is_hidden=False, has_turned=not seat.has_turned)
    )
    text = "Joins the foes" if who.is_foe else "Joins the party"
    state.say(who, Event(kind="membership", text=text), is_open=True)


def send_off(state: AnyState, seat_ids: Collection[str]) -> None:
    """A foe who lives in the library must not bring this scene's effects to their next."""
    for who in state.combatants:
        if who.id in seat_ids and who.is_foe and not who.seat.sheet:
            leave_the_scene(state, who)
    state.remove_seats(seat_ids)
