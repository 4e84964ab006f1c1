"""Time passing: scenes, watches and rests."""

from dataclasses import replace

from stillpoint_desktop.games.play.action import a_party, action, members
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Number,
    Options,
    entry_options,
)
from stillpoint_desktop.games.play.effects.lasting import pass_time
from stillpoint_desktop.games.play.targets import member_options
from stillpoint_desktop.games.stillpoint.actions.harm import SALT, gain_hush
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.party import tempo_of, time_in_words
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import Rest, Tempo
from stillpoint_desktop.games.stillpoint.values import is_slowed
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option

_REMINDER = "Tickwarden: check for an encounter, and for the Hush"


def _travels(_ctx: Context) -> Options[str]:
    yield Option(id="move", label="Move"), "moves one region"
    yield Option(id="explore", label="Explore"), "explores one site"


def _watch_actions(ctx: Context) -> Options[Entry | None]:
    yield Option(id="(none)", label="None"), None
    yield from entry_options(ctx.state.rules.watch_actions.values())


def _rests(ctx: Context) -> Options[Rest]:
    return entry_options(ctx.rules.rests.values())


def _tempos(ctx: Context) -> Options[Tempo]:
    return entry_options(ctx.state.rules.tempos.values())


TRAVEL = Choice("travel", "The party", _travels, first_by_default=True)
WATCH_ACTION = Choice("action", "Watch action", _watch_actions, first_by_default=True)
TAKER = Choice(
    "by", "Taken by", member_options, noun="member", default=lambda ctx: ctx.actor and ctx.actor.id
)
REST = Choice("rest", "Rest", _rests, first_by_default=True, none="The rules have no rest.")
GRIT = Number("grit", "Grit regained", high=MOST, default=0, takes_dice=True)
QUICK = Number("quick", "Quick regained", high=MOST, default=0, takes_dice=True)
SHED = Number("hush", "Hush shed", high=MOST, default=0, takes_dice=True)
TEMPO = Choice("tempo", "Tempo", _tempos, none="The rules have no Tempo.")


@action("new-scene", "New scene", "Time", of_party=True)
def new_scene(ctx: Context) -> None:
    _reset_greed(ctx)
    pass_time(ctx, "scene", ctx.state.combatants)


@action("set-tempo", "Change the Tempo…", "Time", TEMPO, of_party=True)
def set_tempo(ctx: Context) -> None:
    change_tempo(ctx, TEMPO(ctx))


@action("pass-watch", "Pass a watch…", "Time", TRAVEL, WATCH_ACTION, TAKER, SALT, of_party=True)
def pass_watch(ctx: Context) -> None:
    """It passes for everyone, and the next one is a new scene."""
    state, had_greed = ctx.state, bool(ctx.state.party.plucks_this_scene)
    is_form = ctx.request.asks_first or not state.is_lone
    state.party = state.party.but(watches_passed=state.party.watches_passed + 1)
    travel = "" if state.is_lone else f": the party {TRAVEL(ctx)}"
    text = f"A watch passes{travel}. {time_in_words(state.party, state.rules)}"
    state.note(Event(kind="time", text=text))
    for nth in range(state.rules.march.watch_actions if state.members else 0):
        _take_watch_action(ctx, f"-{nth + 1}" * bool(nth))
    if is_form:
        ctx.confirm("Pass the watch", f"{_REMINDER}.")
    if had_greed:
        _reset_greed(ctx)
    for who in state.members:
        if is_slowed(who.values):
            gain_hush(ctx, who, who.rules.slowed.hush_per_watch, who.rules.slowed.name)
    is_dawn = state.party.watches_passed % state.rules.march.watches_per_day == 0
    pass_time(ctx, "day" if is_dawn else "watch", state.combatants)
    state.note(Event(kind="for_gm", text=_REMINDER))


@action("rest", "Rest", "Time", REST, GRIT, QUICK, SHED, each=(REST, "{}…"))
def rest(ctx: Context) -> None:
    chosen = REST(ctx)
    _recover(ctx, ctx.me, chosen)
    ctx.confirm("Finish the rest")
    ctx.conclude_with_gains(chosen.name)


@action(
    "rest",
    "Rest",
    "Time",
    *(REST, GRIT, QUICK, SHED),
    needs=(a_party, members),
    each=(REST, "{}, everyone…"),
    of_party=True,
)
def rest_together(ctx: Context) -> None:
    chosen = REST(ctx)
    ctx.ask_each(ctx.state.members, lambda who: _recover(ctx, who, chosen))
    ctx.confirm("Finish the rest")
    ctx.conclude_with_gains(chosen.name)


def change_tempo(ctx: Context, tempo: Tempo) -> None:
    state = ctx.state
    if tempo != tempo_of(state.party, state.rules):
        state.party = state.party.but(tempo=tempo.id)
        state.note(Event(kind="time", text=f"The Tempo is now {tempo.name}"))


def _reset_greed(ctx: Context) -> None:
    ctx.state.party = ctx.state.party.but(plucks_this_scene=0)
    ctx.state.note(Event(kind="scene", text="New scene: greed is reset"))


def _take_watch_action(ctx: Context, suffix: str) -> None:
    """Where house rules allow several, `suffix` tells the later ones apart."""
    if chosen := replace(WATCH_ACTION, name=WATCH_ACTION.name + suffix)(ctx):
        who = ctx.me if ctx.state.is_lone else replace(TAKER, name=TAKER.name + suffix)(ctx)
        ctx.state.say(who, Event(kind="time", text=f"Watch action: {chosen.name}"))


def _recover(ctx: Context, who: StillpointCombatant, rest: Rest) -> None:
    """It proposes each amount. In a party's rest, those that could do nothing are left out."""
    whose, rolled = None if ctx.actor else who, None
    if rest.hit_dice and who.room_in("grit") and who.sheet.calling and not GRIT.is_given(ctx):
        dice = "+".join([calling_of(who.sheet, who.rules).hit_die] * rest.hit_dice)
        label = f"{who.name}: Hit die" if whose else "Hit die"
        rolled = ctx.roll_dice(who, f"{who.id}.die", label, dice)

    def amount(argument: Number, room: int, proposed: int) -> int:
        if whose and not room:
            return 0
        return argument(ctx, default=proposed, source=rest.source, whose=whose)

    grit = amount(GRIT, who.room_in("grit"), rolled.total if rolled else 0)
    quick = who.room_in("quick") if rest.refills_quick else rest.quick
    quick = amount(QUICK, who.room_in("quick"), quick)
    hush = amount(SHED, who.amount_of("hush"), rest.sheds_hush)
    if rolled:
        ctx.state.say(who, Event(kind="rest", text=f"Hit die: {rolled.total}", roll=rolled))
    ctx.change_trackers(who, grit=grit, quick=quick, hush=-hush)
    if rest.resets_tendings and "tendings" in who.values:
        ctx.change_trackers(who, tendings=who.room_in("tendings"))
        who.sheet = who.sheet.but(tendings_used=0)
    pass_time(ctx, "rest", [who])
