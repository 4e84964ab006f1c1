"""Conditions begin, run down and end. Uses come back."""

from collections.abc import Callable, Container, Iterable

from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.effects.bearing import sort_the_waiting
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.effects import Break, When
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.sources import marked

_FIGHT = frozenset({"round", "giver_turn", "fight"})
_HOURS_LONG = ("watch", "rest", "day")
# What is over once each of these is.
_OVER = {
    "fight": _FIGHT,
    "scene": _FIGHT | {"scene"},
    "watch": _FIGHT | {"scene", "watch"},
    "rest": _FIGHT | {"scene", "rest"},
    "day": _FIGHT | {"scene", "watch", "day"},
}


def give_condition(state: AnyState, who: AnyCombatant, row: Condition, detail: str = "") -> None:
    """It takes the place of one with its id."""
    rule = row.resolve(who.known_conditions)
    name = marked(rule.name, rule.source)
    if row.entry or not rule.effects:
        text = f"Now {name}" + f", {row.duration}" * bool(row.duration)
    else:  # named after a spell or what it does, which nobody can be
        text = f"{name}, {row.duration or 'until ended'}"
    detail = detail or described(rule, who.vocabulary)
    state.say(who, Event(kind="condition", text=text, detail=detail), is_open=True)
    state.update(who, who.sheet.with_condition(row))
    if state.encounter.round and any(
        each.does in ("act_first", "act_last") for each in rule.effects.values()
    ):
        sort_the_waiting(state)


def end_conditions(state: AnyState, who: AnyCombatant, ends: Callable[[Condition], bool]) -> None:
    if ended := list(filter(ends, who.sheet.conditions)):
        for row in ended:
            state.say(who, who.ending_of(row), is_open=True)
        kept = tuple(row for row in who.sheet.conditions if row not in ended)
        state.update(who, who.sheet.but(conditions=kept))


def break_conditions(state: AnyState, who: AnyCombatant, cause: Break) -> None:
    end_conditions(state, who, lambda row: cause in row.ends_on)


def end_lapsed_spells(state: AnyState) -> None:
    """It follows every action, and at most tables there is nothing to look at."""
    for who in state.combatants:
        if who.leaves_with or who.sheet.conditions:
            release_unheld(state)
            dismiss_summoned(state)
            return


def release_unheld(state: AnyState) -> None:
    """Where concentration is over, what it held starts to run down, or ends."""
    for who in [each for each in state.combatants if each.sheet.conditions]:
        for row in [each for each in who.sheet.conditions if each.held_by]:
            giver = state.find(row.given_by)
            if giver and any(each.id == row.held_by for each in giver.sheet.conditions):
                continue
            if row.rounds or row.minutes:
                who.sheet = who.sheet.with_condition(row.but(held_by=""))
            else:
                end_conditions(state, who, row.__eq__)


def dismiss_summoned(state: AnyState) -> None:
    """Those whose spell has ended."""
    for who in state.combatants:
        if who.leaves_with and all(row.id != who.leaves_with for row in who.sheet.conditions):
            state.say(who, Event(kind="membership", text=f"{who.name} is gone"), is_open=True)
            state.remove_seats([who.id])


def pass_minutes(state: AnyState, minutes: int) -> None:
    for who in state.combatants:
        end_conditions(state, who, lambda row: 0 < row.minutes <= minutes and not row.held_by)
        _count_down(who, "minutes", minutes)


def start_turn(ctx: AnyContext, who: AnyCombatant) -> None:
    """The last turn is over, and so is whatever waited for this one."""
    state = ctx.state
    for each in [each for each in state.combatants if each.sheet.conditions]:
        end_conditions(
            state,
            each,
            lambda row: row.turns == 0 or (row.until == "giver_turn" and row.given_by == who.id),
        )
    _count_down(who, "turns")
    for row in who.sheet.conditions:
        can_save = row.save and row.save in who.values and not row.is_ignored and not who.is_out
        if can_save and party_rules_of(state.party.game).roll_save(ctx, who, row.save, row.name):
            end_conditions(state, who, row.__eq__)
    ctx.happen("turn", who)


def end_round(state: AnyState) -> None:
    """What counts the turns of someone who takes none would otherwise never end."""
    able = {who.id for who in state.combatants if who.takes_turns}

    def is_over(row: Condition) -> bool:
        waits_in_vain = row.until == "giver_turn" and row.given_by not in able
        return (row.rounds == 1 and not row.held_by) or row.turns == 0 or waits_in_vain

    for who in state.combatants:
        if who.sheet.conditions:
            if who.id not in able:
                _count_down(who, "turns")
            end_conditions(state, who, is_over)
            _count_down(who, "rounds")
        restore_uses(state, who, {"round"})


def pass_time(
    ctx: AnyContext,
    period: str,
    everyone: Iterable[AnyCombatant],
    *,
    in_this_scene: bool = False,
    spared: Container[Condition] = (),
) -> None:
    """A fight, scene, watch, rest or day is over. A fight that goes on keeps its own time.

    With `in_this_scene` a new scene has just begun, and goes on.
    The `spared` are left for the caller to end.
    """
    state = ctx.state
    goes_on = _OVER["scene"] if in_this_scene else _FIGHT if state.encounter.round else ()
    over = _OVER[period].difference(goes_on)

    def is_over(row: Condition) -> bool:
        if period == "scene" and row.until == "watch":
            return False  # its rounds wait for the watch's fight
        has_run_out = (row.is_counted and "round" in over) or (
            row.minutes and period in _HOURS_LONG
        )
        return row not in spared and (row.until in over or bool(has_run_out and not row.held_by))

    moments: tuple[When, ...] = ("rest",) if period == "rest" else ("watch", "scene")
    everyone = list(everyone)
    for who in everyone:  # first, as concentration may be among these
        end_conditions(state, who, lambda row: row.until in over and row.is_concentration)
    release_unheld(state)
    _restore_stashed_uses(state, over)
    for who in everyone:
        end_conditions(state, who, is_over)
        restore_uses(state, who, over)
        for moment in moments:
            if moment in over:
                ctx.happen(moment, who)


def leave_the_scene(state: AnyState, who: AnyCombatant) -> None:
    """It is over for them alone, and no effect answers that."""
    over = _OVER["scene"]
    end_conditions(state, who, lambda row: row.until in over or row.is_counted or bool(row.held_by))
    restore_uses(state, who, over)


def restore_uses(state: AnyState, who: AnyCombatant, periods: Container[str]) -> None:
    """Also those of items that were left behind."""
    spent = who.sheet.uses_spent
    features = who.features() if spent else {}
    back = {key: rule for key, rule in features.items() if key in spent and rule.per in periods}
    if back:
        kept = {key: count for key, count in spent.items() if key in features and key not in back}
        who.sheet = who.sheet.but(uses_spent=kept)
    used = ((item.id, who.rule_of(item)) for item in who.items if item.uses_spent)
    if items := {key: rule for key, rule in used if rule.per in periods}:
        who.sheet = who.with_items(x.but(uses_spent=0) if x.id in items else x for x in who.items)
    for rule in (back | items).values():
        if rule.per != "round":
            state.say(who, Event(kind="feature", text=f"{rule.name} is ready again"))


def _restore_stashed_uses(state: AnyState, periods: Container[str]) -> None:
    stash, gear = state.party.stash, party_rules_of(state.party.game).gear(state.rules)
    if back := {x.id for x in stash.items if x.uses_spent and x.resolve(gear).per in periods}:
        items = tuple(x.but(uses_spent=0) if x.id in back else x for x in stash.items)
        state.party = state.party.but(stash=stash.but(items=items))


def _count_down(who: AnyCombatant, field: str, step: int = 1) -> None:
    if any(getattr(row, field) for row in who.sheet.conditions):
        rows = (
            row.with_fields({field: left - step})
            if (left := getattr(row, field)) and not row.held_by
            else row
            for row in who.sheet.conditions
        )
        who.sheet = who.sheet.but(conditions=tuple(rows))
