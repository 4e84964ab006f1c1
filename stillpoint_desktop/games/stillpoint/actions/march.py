"""Time passing: scenes, watches and the Tempo."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import (
    Choice,
    Options,
    entry_options,
)
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.lasting import end_conditions, pass_time
from stillpoint_desktop.games.play.effects.triggers import settle
from stillpoint_desktop.games.play.targets import member_options
from stillpoint_desktop.games.stillpoint.actions.harm import SALT, gain_hush
from stillpoint_desktop.games.stillpoint.actions.watch_checks import (
    RESULTS,
    Check,
    apply_effects,
    ask_checks,
    bring,
    conclude_checks,
    reminder,
)
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.party import tempo_of, time_in_words
from stillpoint_desktop.games.stillpoint.schema.world import Tempo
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


def _tempos(ctx: Context) -> Options[Tempo]:
    return entry_options(ctx.state.rules.tempos.values())


TRAVEL = Choice("travel", "The party", _travels, first_by_default=True, is_compact=True)
WATCH_ACTION = Choice("action", "Watch action", _watch_actions, first_by_default=True)
TAKER = Choice(
    "by", "Taken by", member_options, noun="member", default=_usual_taker, is_compact=True
)
TEMPO = Choice("tempo", "Tempo", _tempos, none="The rules have no Tempo.")
OF_A_WATCH = (WATCH_ACTION, TAKER, SALT, *RESULTS)


@action("new-scene", "New scene", "Time", of_party=True)
def new_scene(ctx: Context) -> None:
    ctx.state.party = ctx.state.party.but(plucks_this_scene=0)
    ctx.state.note(Event(kind="scene", text="New scene: greed is reset"))
    pass_time(ctx, "scene", ctx.state.combatants)


@action("set-tempo", "Change the Tempo…", "Time", TEMPO, of_party=True)
def set_tempo(ctx: Context) -> None:
    change_tempo(ctx, TEMPO(ctx))


@frozen
class Watch:
    """What was settled in the form. A safe watch has no checks, nor a reminder of them."""

    actions: Sequence[tuple[HasEffects, StillpointCombatant]] = ()
    checks: Sequence[Check] = ()
    reminder: str = ""


@action("pass-watch", "Pass a watch…", "Time", TRAVEL, *OF_A_WATCH, of_party=True)
def pass_watch(ctx: Context) -> None:
    """It passes for everyone, and the next one is a new scene."""
    state = ctx.state
    travel = "" if state.is_lone else f": the party {TRAVEL(ctx)}"
    watch = ask_watch(ctx)
    if ctx.request.asks_first or not state.is_lone:
        ctx.confirm("Pass the watch", watch.reminder and f"{watch.reminder}.")
    if found := let_pass(ctx, watch, opening := f"A watch passes{travel}"):
        now = time_in_words(state.party, state.rules)
        conclude_checks(ctx, f"{opening}. {now}", [now, *found])


def change_tempo(ctx: Context, tempo: Tempo) -> None:
    state = ctx.state
    if tempo != tempo_of(state.party, state.rules):
        state.party = state.party.but(tempo=tempo.id)
        state.note(Event(kind="time", text=f"The Tempo is now {tempo.name}"))


def ask_watch(ctx: Context, suffix: str = "") -> Watch:
    """A `suffix` tells apart the questions of later watches, and of later actions in one."""
    state, actions = ctx.state, []
    for nth in range(state.rules.march.watch_actions if state.members else 0):
        more = suffix + f"-{nth + 1}" * bool(nth)
        if chosen := replace(WATCH_ACTION, name=WATCH_ACTION.name + more)(ctx):
            taker = ctx.me if state.is_lone else replace(TAKER, name=TAKER.name + more)(ctx)
            actions.append((chosen, taker))
    return Watch(actions, ask_checks(ctx, suffix), reminder(ctx))


def let_pass(ctx: Context, watch: Watch, opening: str) -> list[str]:
    """Gives what the checks found. Actions come once time has passed, so that they last on."""
    state = ctx.state
    state.party = state.party.but(watches_passed=state.party.watches_passed + 1)
    state.note(Event(kind="time", text=f"{opening}. {time_in_words(state.party, state.rules)}"))
    if state.party.plucks_this_scene:
        state.party = state.party.but(plucks_this_scene=0)
        state.note(Event(kind="tracker", text="Greed is reset"))  # the recap's scene goes on
    for who in state.members:
        if is_slowed(who.values):
            gain_hush(ctx, who, who.rules.slowed.hush_per_watch, who.rules.slowed.name)
    is_dawn = state.party.watches_passed % state.rules.march.watches_per_day == 0
    ending = {who.id: _ending_with_watch(who, is_dawn=is_dawn) for who in state.combatants}
    spared = [row for rows in ending.values() for row in rows]
    pass_time(ctx, "day" if is_dawn else "watch", state.combatants, spared=spared)
    for chosen, who in watch.actions:
        state.say(who, Event(kind="time", text=f"Watch action: {chosen.name}"))
        rule = chosen.but(source=_source_of_result(chosen))
        path = entry_path("watch_actions", chosen)
        Application(ctx, rule, who, path=path).apply()
        _keep_for_the_watch(ctx, path)
    found = [words for check in watch.checks for words in bring(ctx, check)]
    for check in watch.checks:
        apply_effects(ctx, check)
    for who in state.combatants:
        end_conditions(state, who, partial(_is_among, ending.get(who.id, ())))
    settle(ctx)
    if watch.reminder:
        state.note(Event(kind="for_gm", text=watch.reminder))
    return found


def _keep_for_the_watch(ctx: Context, path: str) -> None:
    """Rounds that a watch action gives are for the watch's fight, which may open a new scene."""
    for who in ctx.state.members:
        for row in who.sheet.conditions:
            if row.rule.startswith(path) and (row.rounds or row.turns):
                who.sheet = who.sheet.with_condition(row.but(until="watch"))


def _ending_with_watch(who: StillpointCombatant, *, is_dawn: bool) -> list[Condition]:
    """These still count for its checks. What the last watch's action gave has had its check."""
    ends = ("watch", "day") if is_dawn else ("watch",)
    rows = (row for row in who.sheet.conditions if row.until in ends)
    return [row for row in rows if not row.rule.startswith("watch_actions.")]


def _is_among(rows: Sequence[Condition], row: Condition) -> bool:
    """By identity, as one that was given anew may be equal, and lasts on."""
    return any(each is row for each in rows)


def _source_of_result(chosen: HasEffects) -> Source:
    """The book names the actions, but what they do is not the book's."""
    return next((each.source for each in chosen.effects.values()), chosen.source)
