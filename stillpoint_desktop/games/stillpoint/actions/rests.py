"""Rests: the watches that they take, and what they give back."""

from collections.abc import Callable

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Number,
    Options,
    entry_options,
)
from stillpoint_desktop.games.play.effects.lasting import pass_time
from stillpoint_desktop.games.stillpoint.actions.harm import SALT
from stillpoint_desktop.games.stillpoint.actions.march import OF_A_WATCH, Watch, ask_watch, let_pass
from stillpoint_desktop.games.stillpoint.actions.watch_checks import (
    reminder,
)
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import MOST_WATCHES, Rest
from stillpoint_desktop.rules.events import Event


def _rests(ctx: Context) -> Options[Rest]:
    return entry_options(ctx.rules.rests.values())


REST = Choice("rest", "Rest", _rests, first_by_default=True, none="The rules have no rest.")
GRIT = Number("grit", "Grit regained", high=MOST, default=0, takes_dice=True)
QUICK = Number("quick", "Quick regained", high=MOST, default=0, takes_dice=True)
SHED = Number("hush", "Hush shed", high=MOST, default=0, takes_dice=True)
WATCHES = Number("watches", "Watches it takes", high=MOST_WATCHES, default=0)
_OF_A_REST = (REST, GRIT, QUICK, SHED, WATCHES)


@action("rest", "Rest", "Time", *_OF_A_REST, SALT, each=(REST, "{}…"))
def rest(ctx: Context) -> None:
    """The clock is the whole party's, so a member's own rest does not move it."""
    if WATCHES.is_given(ctx) and not ctx.state.is_lone:
        raise UserError("watches: only the whole party’s rest takes time.")
    _rest(ctx, [ctx.me])


@action(
    "rest",
    "Rest",
    "Time",
    *(*_OF_A_REST, *OF_A_WATCH),
    needs=(a_party, members),
    each=(REST, "{}, everyone…"),
    of_party=True,
)
def rest_together(ctx: Context) -> None:
    _rest(ctx, ctx.state.members)


def _rest(ctx: Context, resting: list[StillpointCombatant]) -> None:
    """Its watches pass first, and what it gives comes at their end."""
    state, chosen, count = ctx.state, REST(ctx), 0
    recoveries = ctx.ask_each(resting, lambda who: _ask_recovery(ctx, who, chosen))
    has_the_clock = state.is_lone or ctx.actor is None
    if has_the_clock and (chosen.watches or WATCHES.is_given(ctx)):
        count = WATCHES(ctx, default=chosen.watches, source=chosen.source_of("watches"))
    watches = [Watch(reminder="" if chosen.is_safe else reminder(ctx))] * count
    if ctx.actor is None and not chosen.is_safe:
        watches = [ask_watch(ctx, f"-watch{nth + 1}" * bool(nth)) for nth in range(count)]
    is_timeless = chosen.watches and not has_the_clock
    ctx.confirm("Finish the rest", "Time passes only when everyone rests." if is_timeless else "")
    found = [words for watch in watches for words in let_pass(ctx, watch, "A watch passes at rest")]
    for who, recover in zip(resting, recoveries, strict=True):
        recover()
        # The last watch began a scene, and what was done in it, such as scouting, still counts.
        pass_time(ctx, "rest", [who], in_this_scene=bool(watches))
    if found:
        state.note(Event(kind="for_gm", text=". ".join(found), private=True))
    ctx.conclude_with_gains(chosen.name)


def _hit_die(who: StillpointCombatant) -> str:
    if who.sheet.stat_block:
        return who.sheet.stat_block.hit_die
    return calling_of(who.sheet, who.rules).hit_die if who.sheet.calling else ""


def _ask_recovery(ctx: Context, who: StillpointCombatant, rest: Rest) -> Callable[[], None]:
    """It proposes each amount. In a party's rest, those that could do nothing are not asked."""
    whose, rolled = None if ctx.actor else who, None
    die = _hit_die(who)
    if die and rest.hit_dice and who.room_in("grit") and not GRIT.is_given(ctx):
        dice = "+".join([die] * rest.hit_dice)
        label = f"{who.name}: Hit die" if whose else "Hit die"
        rolled = ctx.roll_dice(who, f"{who.id}.die", label, dice)

    def amount(argument: Number, room: int, proposed: int) -> int:
        if whose and not room and not argument.is_given(ctx):
            return proposed
        return argument(ctx, default=proposed, source=rest.source, whose=whose)

    grit = amount(GRIT, who.room_in("grit"), rolled.total if rolled else 0)
    quick = who.room_in("quick") if rest.refills_quick else rest.quick
    quick = amount(QUICK, who.room_in("quick"), quick)
    hush = amount(SHED, who.amount_of("hush"), rest.sheds_hush)

    def recover() -> None:
        if rolled:
            ctx.state.say(who, Event(kind="rest", text=f"Hit die: {rolled.total}", roll=rolled))
        ctx.change_trackers(who, grit=grit, quick=quick, hush=-hush)
        if rest.resets_tendings and "tendings" in who.values:
            ctx.change_trackers(who, tendings=who.room_in("tendings"))
            who.sheet = who.sheet.but(tendings_used=0)

    return recover
