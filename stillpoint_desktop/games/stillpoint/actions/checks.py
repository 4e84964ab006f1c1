"""Checks and saves."""

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.stillpoint.actions.rolls import (
    SET_UP,
    event_of,
    quickening_roll,
    stir_the_hush,
)
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option


def _attributes(ctx: Context) -> Options[str]:
    return ((Option(id=key, label=ctx.rules.attributes[key].name), key) for key in ATTRIBUTES)


def _difficulties(ctx: Context) -> Options[tuple[Term, ...]]:
    listed = ctx.rules.difficulties.values()
    if all(each.adjustment for each in listed):
        yield Option(id="(none)", label="No change"), ()
    for each in listed:
        label, source = f"{each.name} ({signed(each.adjustment)})", each.source_of("adjustment")
        term = rule_term(each.name, each, "adjustment", "difficulties")
        yield Option(id=each.id, label=label, source=source), (term,) if term.amount else ()


def _no_change(ctx: Context) -> str:
    return next(option.id for option, terms in _difficulties(ctx) if not terms)


ATTRIBUTE = Choice("attribute", "Attribute", _attributes)
DIFFICULTY = Choice("difficulty", "Difficulty", _difficulties, default=_no_change, kept="next roll")


@action("check", "Check…", "Rolls", ATTRIBUTE, DIFFICULTY, *SET_UP, each=(ATTRIBUTE, "{} check"))
def check(ctx: Context) -> None:
    score = ctx.me.values[ATTRIBUTE(ctx)]
    _roll(ctx, f"{score.label} check", (score.as_term(),))


@action("save", "Save…", "Rolls", ATTRIBUTE, DIFFICULTY, *SET_UP, each=(ATTRIBUTE, "{} save"))
def save(ctx: Context) -> None:
    target = ctx.me.values[f"{ATTRIBUTE(ctx)}_save"]
    _roll(ctx, target.label, target.terms)


def _roll(ctx: Context, label: str, terms: tuple[Term, ...]) -> None:
    roll = quickening_roll(ctx, label, (*terms, *DIFFICULTY(ctx)))
    rolled = ctx.roll_against(ctx.me, "roll", roll)
    verdict = "Success" if roll.succeeds(rolled.total) else "Failure"
    ctx.state.say(ctx.me, event_of(roll, "check", rolled, verdict))
    stir_the_hush(ctx, roll, rolled)
