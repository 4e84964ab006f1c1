"""Time passing: scenes, watches and rests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Number,
    Options,
    entry_options,
)
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.lasting import pass_time
from stillpoint_desktop.games.play.effects.triggers import settle
from stillpoint_desktop.games.play.targets import member_options
from stillpoint_desktop.games.stillpoint.actions.harm import SALT, gain_hush
from stillpoint_desktop.games.stillpoint.actions.watch_checks import (
    RESULTS,
    Check,
    apply_effects,
    ask_checks,
    bring,
    reminder,
)
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.party import tempo_of, time_in_words
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import MOST_WATCHES, Rest, Tempo
from stillpoint_desktop.games.stillpoint.terms import entry_path
from stillpoint_desktop.games.stillpoint.values import is_slowed
from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.sources import Source


def _travels(_ctx: Context) -> Options[str]:
    yield Option(id="move", label="Move"), "moves one region"
    yield Option(id="explore", label="Explore"), "explores one site"


def _watch_actions(ctx: Context) -> Options[HasEffects | None]:
    yield Option(id="(none)", label="None"), None
    for each in ctx.state.rules.watch_actions.values():
        yield Option(id=each.id, label=each.name, source=each.source), each


def _usual_taker(ctx: Context) -> str | None:
    able = (who.id for who in ctx.state.members if not who.is_out)
    return ctx.actor.id if ctx.actor and not ctx.actor.is_foe else next(able, None)


def _rests(ctx: Context) -> Options[Rest]:
    return entry_options(ctx.rules.rests.values())


def _tempos(ctx: Context) -> Options[Tempo]:
    return entry_options(ctx.state.rules.tempos.values())


TRAVEL = Choice("travel", "The party", _travels, first_by_default=True, is_compact=True)
WATCH_ACTION = Choice("action", "Watch action", _watch_actions, first_by_default=True)
TAKER = Choice(
    "by", "Taken by", member_options, noun="member", default=_usual_taker, is_compact=True
)
REST = Choice("rest", "Rest", _rests, first_by_default=True, none="The rules have no rest.")
GRIT = Number("grit", "Grit regained", high=MOST, default=0, takes_dice=True)
QUICK = Number("quick", "Quick regained", high=MOST, default=0, takes_dice=True)
SHED = Number("hush", "Hush shed", high=MOST, default=0, takes_dice=True)
TEMPO = Choice("tempo", "Tempo", _tempos, none="The rules have no Tempo.")
WATCHES = Number("watches", "Watches it takes", high=MOST_WATCHES, default=0)
_OF_A_WATCH = (WATCH_ACTION, TAKER, SALT, *RESULTS)
_OF_A_REST = (REST, GRIT, QUICK, SHED, WATCHES)


@action("new-scene", "New scene", "Time", of_party=True)
def new_scene(ctx: Context) -> None:
    _reset_greed(ctx)
    pass_time(ctx, "scene", ctx.state.combatants)


@action("set-tempo", "Change the Tempo…", "Time", TEMPO, of_party=True)
def set_tempo(ctx: Context) -> None:
    change_tempo(ctx, TEMPO(ctx))


@dataclass(frozen=True)
class _Watch:
    """What was settled in the form. A safe watch has no checks, nor a reminder of them."""

    actions: Sequence[tuple[HasEffects, StillpointCombatant]] = ()
    checks: Sequence[Check] = ()
    reminder: str = ""


@action("pass-watch", "Pass a watch…", "Time", TRAVEL, *_OF_A_WATCH, of_party=True)
def pass_watch(ctx: Context) -> None:
    """It passes for everyone, and the next one is a new scene."""
    state = ctx.state
    travel = "" if state.is_lone else f": the party {TRAVEL(ctx)}"
    watch = _ask_watch(ctx)
    if ctx.request.asks_first or not state.is_lone:
        ctx.confirm("Pass the watch", watch.reminder and f"{watch.reminder}.")
    if found := _pass(ctx, watch, f"A watch passes{travel}"):
        text = ". ".join([time_in_words(state.party, state.rules), *found])
        state.note(Event(kind="outcome", text=text, private=True))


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
    *(*_OF_A_REST, *_OF_A_WATCH),
    needs=(a_party, members),
    each=(REST, "{}, everyone…"),
    of_party=True,
)
def rest_together(ctx: Context) -> None:
    _rest(ctx, ctx.state.members)


def change_tempo(ctx: Context, tempo: Tempo) -> None:
    state = ctx.state
    if tempo != tempo_of(state.party, state.rules):
        state.party = state.party.but(tempo=tempo.id)
        state.note(Event(kind="time", text=f"The Tempo is now {tempo.name}"))


def _reset_greed(ctx: Context) -> None:
    ctx.state.party = ctx.state.party.but(plucks_this_scene=0)
    ctx.state.note(Event(kind="scene", text="New scene: greed is reset"))


def _ask_watch(ctx: Context, suffix: str = "") -> _Watch:
    """A `suffix` tells apart the questions of later watches, and of later actions in one."""
    state, actions = ctx.state, []
    for nth in range(state.rules.march.watch_actions if state.members else 0):
        more = suffix + f"-{nth + 1}" * bool(nth)
        if chosen := replace(WATCH_ACTION, name=WATCH_ACTION.name + more)(ctx):
            taker = ctx.me if state.is_lone else replace(TAKER, name=TAKER.name + more)(ctx)
            actions.append((chosen, taker))
    return _Watch(actions, ask_checks(ctx, suffix), reminder(ctx))


def _pass(ctx: Context, watch: _Watch, opening: str) -> list[str]:
    """Gives what the checks found. Actions come once time has passed, so that they last on."""
    state = ctx.state
    state.party = state.party.but(watches_passed=state.party.watches_passed + 1)
    state.note(Event(kind="time", text=f"{opening}. {time_in_words(state.party, state.rules)}"))
    if state.party.plucks_this_scene:
        _reset_greed(ctx)
    for who in state.members:
        if is_slowed(who.values):
            gain_hush(ctx, who, who.rules.slowed.hush_per_watch, who.rules.slowed.name)
    is_dawn = state.party.watches_passed % state.rules.march.watches_per_day == 0
    pass_time(ctx, "day" if is_dawn else "watch", state.combatants)
    for chosen, who in watch.actions:
        state.say(who, Event(kind="time", text=f"Watch action: {chosen.name}"))
        rule = chosen.but(source=_source_of_result(chosen))
        Application(ctx, rule, who, path=entry_path("watch_actions", chosen)).apply()
    found = [words for check in watch.checks for words in bring(ctx, check)]
    for check in watch.checks:
        apply_effects(ctx, check)
    settle(ctx)
    if watch.reminder:
        state.note(Event(kind="for_gm", text=watch.reminder))
    return found


def _source_of_result(chosen: HasEffects) -> Source:
    """The book names the actions, but what they do is not the book's."""
    return next((each.source for each in chosen.effects.values()), chosen.source)


def _rest(ctx: Context, resting: list[StillpointCombatant]) -> None:
    """Its watches pass first, and what it gives comes at their end."""
    state, chosen, count = ctx.state, REST(ctx), 0
    recoveries = ctx.ask_each(resting, lambda who: _ask_recovery(ctx, who, chosen))
    has_the_clock = state.is_lone or ctx.actor is None
    if has_the_clock and (chosen.watches or WATCHES.is_given(ctx)):
        count = WATCHES(ctx, default=chosen.watches, source=chosen.source_of("watches"))
    watches = [_Watch(reminder="" if chosen.is_safe else reminder(ctx))] * count
    if ctx.actor is None and not chosen.is_safe:
        watches = [_ask_watch(ctx, f"-watch{nth + 1}" * bool(nth)) for nth in range(count)]
    is_timeless = chosen.watches and not has_the_clock
    ctx.confirm("Finish the rest", "Time passes only when everyone rests." if is_timeless else "")
    found = [words for watch in watches for words in _pass(ctx, watch, "A watch passes at rest")]
    for recover in recoveries:
        recover()
    if found:
        state.note(Event(kind="for_gm", text=". ".join(found), private=True))
    ctx.conclude_with_gains(chosen.name)


def _ask_recovery(ctx: Context, who: StillpointCombatant, rest: Rest) -> Callable[[], None]:
    """It proposes each amount. In a party's rest, those that could do nothing are not asked."""
    whose, rolled = None if ctx.actor else who, None
    if rest.hit_dice and who.room_in("grit") and who.sheet.calling and not GRIT.is_given(ctx):
        dice = "+".join([calling_of(who.sheet, who.rules).hit_die] * rest.hit_dice)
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
        pass_time(ctx, "rest", [who])

    return recover
