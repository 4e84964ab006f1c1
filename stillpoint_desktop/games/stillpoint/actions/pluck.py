"""The Pluck: taking something from the Still."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from stillpoint_desktop.base.wording import counted, percent, signed
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Flag, Options
from stillpoint_desktop.games.stillpoint.actions.quick import require_able
from stillpoint_desktop.games.stillpoint.actions.rolls import (
    SET_UP,
    event_of,
    quickening_roll,
    stir_the_hush,
)
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.party import greed_of, tempo_of
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.vocabulary import PLUCK_KINDS
from stillpoint_desktop.games.stillpoint.schema.world import PluckResult
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.rules.target_rolls import TargetRoll


def _objects(ctx: Context) -> Options[Term]:
    for each in ctx.rules.pluck_objects.values():
        label = f"{each.name} ({signed(each.adjustment)})" if each.adjustment else each.name
        term = rule_term(each.name, each, "adjustment", "pluck_objects")
        yield Option(id=each.id, label=label, source=each.source), term


OBJECT = Choice("object", "Object", _objects, first_by_default=True, kept="until changed")
CAREFUL = Flag("careful", "A careful minute", kept="until changed")


@action("pluck", "Pluck…", "Rolls", OBJECT, CAREFUL, *SET_UP)
def pluck(ctx: Context) -> None:
    """The zone is the party's Tempo, and greed counts everyone's tries."""
    state, me, rules = ctx.state, ctx.me, ctx.rules
    require_able(ctx)
    thing, is_careful = (OBJECT(ctx),) if rules.pluck_objects else (), CAREFUL(ctx)
    changes = (*thing, *_circumstances(ctx, is_careful=is_careful))
    terms = (*me.values["pluck"].terms, *(term for term in changes if term.amount))
    roll = quickening_roll(ctx, "Pluck", terms, *PLUCK_KINDS)
    target = roll.target.value

    def is_taken(face: int) -> bool:
        return pluck_result(rules, target, face).outcome in ("clean", "noisy")

    roll = replace(roll, wins=is_taken)
    rolled = ctx.roll_against(me, "pluck", replace(roll, hint=_odds_in_words(rules, roll)))
    result = pluck_result(rules, target, rolled.total)
    text = f"Pluck: {result.name}, margin {signed(target - rolled.total)}"
    event = event_of(roll, "check", rolled, result.name)
    state.say(me, event.but(text=f"{text}. {result.text}" if result.text else text))
    state.party = state.party.but(plucks_this_scene=state.party.plucks_this_scene + 1)
    stir_the_hush(ctx, me, roll, rolled)
    for is_due, call in (
        (result.outcome == "thaw", "what does the Thaw set loose?"),
        (result.outcome == "noisy", "did anything hear?"),
        (is_careful, "does the careful minute bring Hush?"),
    ):
        if is_due:
            state.say(me, Event(kind="for_gm", text=f"Tickwarden: {call}"))


def pluck_result(rules: StillpointRules, target: int, face: int) -> PluckResult:
    table = rules.pluck_results
    if face <= rules.checks.perfect_beat:
        return table.in_order[-1]
    return table.in_order[0] if face >= rules.checks.hush_stirs else table.row_for(target - face)


def _circumstances(ctx: Context, *, is_careful: bool) -> Iterator[Term]:
    party, rule = ctx.state.party, ctx.rules.pluck
    if tempo := tempo_of(party, ctx.state.rules):
        yield rule_term(f"{tempo.name} zone", tempo, "pluck_adjustment", "tempos")
    if is_careful:
        yield rule_term("A careful minute", rule, "careful")
    greed = rule_term(f"Greed ({counted(party.plucks_this_scene, 'earlier Pluck')})", rule, "greed")
    yield replace(greed, amount=greed_of(party, ctx.rules))


def _odds_in_words(rules: StillpointRules, roll: TargetRoll) -> str:
    """The chance of each result, best first."""
    results = {face: pluck_result(rules, roll.target.value, face) for face in range(1, 21)}

    def chance_of(result: PluckResult) -> str:
        return percent(sum((roll.chances[f] for f in results if results[f] is result), Fraction(0)))

    rows = reversed(rules.pluck_results.in_order)
    words = " · ".join(f"{row.name} {chance_of(row)}" for row in rows)
    return marked(words, rules.pluck_results.source)
