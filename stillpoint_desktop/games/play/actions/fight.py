"""Rounds and turns."""

from collections.abc import Callable

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.play.action import a_fight, a_party, action
from stillpoint_desktop.games.play.actions.time import offer_another_round
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.bearing import cause_of, sort_the_waiting
from stillpoint_desktop.games.play.effects.lasting import (
    dismiss_summoned,
    end_round,
    pass_time,
    restore_uses,
    start_turn,
)
from stillpoint_desktop.games.play.effects.triggers import settle
from stillpoint_desktop.games.play.party import Encounter, Seat
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.scenes import BY_CHANCE
from stillpoint_desktop.games.play.seating import cross_over, send_off
from stillpoint_desktop.rules.events import Event


def _not_started(ctx: AnyContext) -> str:
    return "The fight has started already." if ctx.state.encounter.round else ""


def _survivors(ctx: AnyContext) -> str:
    is_any = any(who.is_foe and not who.is_out for who in ctx.state.combatants)
    return "" if is_any else "No foe is left standing."


@action("start-fight", "Start the fight", "Fight", needs=(a_party, _not_started), of_party=True)
def start_fight(ctx: AnyContext) -> None:
    _announce_newcomers(ctx)
    for who in ctx.state.combatants:
        restore_uses(ctx.state, who, ("round", "fight"))
    _pass_the_turn(ctx)


@action("next-turn", "Next turn", "Fight", needs=(a_party, a_fight), of_party=True)
def next_turn(ctx: AnyContext) -> None:
    """It ends an interruption, or else moves on, into a new round if need be."""
    state = ctx.state
    interrupted = state.find(state.encounter.turn) if state.encounter.interrupter else None
    if interrupted and interrupted.takes_turns:
        state.encounter = state.encounter.but(interrupter="")
        _announce_turn(ctx, interrupted)
        return
    _announce_newcomers(ctx)
    _pass_the_turn(ctx)


@action("take-turn", "Give the turn", "Fight", needs=(a_fight,))
def take_turn(ctx: AnyContext) -> None:
    _announce_newcomers(ctx)
    begin_turn(ctx, ctx.me)


@action("act-last", "Act last", "Fight", needs=(a_fight,))
def act_last(ctx: AnyContext) -> None:
    state, me = ctx.state, ctx.me
    following = next(state.still_to_act(after=me.id), None)
    _announce_newcomers(ctx)
    order = sorted(state.places(), key=lambda place: place.seat == me.id)
    state.encounter = state.encounter.but(order=tuple(order))
    text = f"{me.name} acts last this round"
    if state.encounter.turn == me.id and following:
        begin_turn(ctx, following, text)
    else:
        state.note(Event(kind="outcome", text=text, private=True))


@action("reverse-round", "Reverse the round", "Fight", needs=(a_party, a_fight), of_party=True)
def reverse_round(ctx: AnyContext) -> None:
    """The round starts again from its other end, but for those who are always first."""
    state = ctx.state
    able = {who.id for who in state.combatants if who.takes_turns}
    places = [place for place in state.places() if place.seat in able]
    order = [place for place in places if place.always_first]
    order += [place for place in reversed(places) if not place.always_first]
    if order:
        _announce_newcomers(ctx)
        state.encounter = state.encounter.but(order=tuple(order))
        state.note(Event(kind="turn", text="The round is reversed"))
        begin_turn(ctx, state.combatant(order[0].seat), "The round is reversed")


@action("end-fight", "End the fight", "Fight", needs=(a_party, a_fight), of_party=True)
def end_fight(ctx: AnyContext) -> None:
    """Wounds stay. Foes leave, but for those who lie in wait, and came with no scene or check."""
    brought = {ctx.state.party.running_scene, BY_CHANCE} - {""}
    waiting = {who.id for who in ctx.state.combatants if who.is_hidden and not who.is_out}
    _end(ctx, "ends", lambda seat: seat.id in waiting and seat.scene not in brought)


@action(
    "break-off",
    "End the fight, and keep the survivors",
    "Fight",
    needs=(a_party, a_fight, _survivors),
    of_party=True,
)
def break_off(ctx: AnyContext) -> None:
    """They no longer belong to their scene, so they stay for the next."""
    standing = {who.id: who for who in ctx.state.combatants if not who.is_out}
    _end(ctx, "is broken off", lambda seat: seat.id in standing)
    for who in standing.values():
        if who.seat.scene and ctx.state.find(who.id):
            ctx.state.put_seat(who.seat.but(scene=""))


def _end(ctx: AnyContext, how: str, stays: Callable[[Seat], bool]) -> None:
    state = ctx.state
    rounds = counted(state.encounter.round, "round")
    state.note(Event(kind="fight_ends", text=f"The fight {how} after {rounds}"))
    state.encounter = Encounter()
    for who in state.combatants:
        if who.is_foe and who.seat.has_turned and not stays(who.seat):
            cross_over(state, who)  # a member comes back, and is not sent off with the foes
    send_off(state, [seat.id for seat in state.party.seats if seat.is_foe and not stays(seat)])
    pass_time(ctx, "fight", state.combatants)
    offer_another_round(ctx)


def begin_turn(ctx: AnyContext, who: AnyCombatant, cause: str = "") -> bool:
    """Gives whether they get to act. `cause` opens the headline, if the turn did not come round."""
    state = ctx.state
    state.encounter = state.encounter.but(turn=who.id, interrupter="", order=state.places())
    start_turn(ctx, who)
    settle(ctx)
    if party_rules_of(state.party.game).begin_turn(ctx, who):
        return True
    if held := cause_of(state, who, "skip_turn"):
        state.say(who, Event(kind="turn", text=f"Loses the turn: {held}"), is_open=not who.is_foe)
        return False
    _announce_turn(ctx, who, cause)
    if extra := cause_of(state, who, "act_again"):
        state.interrupt(who)
        state.say(who, Event(kind="turn", text=f"{extra}: an extra action"))
    return who.takes_turns


def _pass_the_turn(ctx: AnyContext) -> None:
    """Past any who lose their turn, but into one new round at most."""
    state, is_new_round = ctx.state, False
    while True:
        who = next(state.still_to_act(), None)
        if not who and not is_new_round:
            who, is_new_round = _new_round(ctx), True
        if not who or begin_turn(ctx, who):
            return


def _announce_newcomers(ctx: AnyContext) -> None:
    """Players hear of foes as they join the order, so until then they can be hidden unnoticed."""
    if not ctx.state.is_logged:
        return
    placed = {place.seat for place in ctx.state.encounter.order}
    seen = (who for who in ctx.state.combatants if who.is_foe and not who.is_hidden)
    if names := [who.name for who in seen if who.id not in placed]:
        ctx.state.note(Event(kind="membership", text=f"Enter {listed(names)}"))


def _announce_turn(ctx: AnyContext, who: AnyCombatant, cause: str = "") -> None:
    turn = f"Round {ctx.state.encounter.round}: {who.name}’s turn"
    text = f"{cause}. {turn}" if cause else turn
    if ctx.state.events:
        ctx.state.note(Event(kind="outcome", text=text, private=True))
    else:  # a line for every turn would bury the rolls in the log
        ctx.unlogged = text


def _new_round(ctx: AnyContext) -> AnyCombatant | None:
    """Gives the first to take a turn in it."""
    state, party_rules = ctx.state, party_rules_of(ctx.state.party.game)
    if state.encounter.round:
        end_round(state)
        dismiss_summoned(state)
    if not any(who.takes_turns for who in state.combatants):
        raise UserError("Nobody at the table can take a turn.")
    state.encounter = Encounter(round=state.encounter.round + 1)
    state.note(Event(kind="round", text=f"Round {state.encounter.round}"))
    state.encounter = state.encounter.but(order=tuple(party_rules.order_round(ctx)))
    sort_the_waiting(state)
    party_rules.open_round(ctx)
    for who in state.combatants:
        ctx.happen("round", who)
    settle(ctx)
    order = state.turn_order()
    if state.is_logged:
        counts = {place.seat: place.count for place in state.encounter.order if place.count}
        words = ", ".join(f"{x.name} ({counts[x.id]})" for x in order if x.id in counts)
        state.note(Event(kind="turn", text=words, private=True))
    return next((who for who in order if who.takes_turns), None)
