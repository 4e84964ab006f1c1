"""Checks and saves."""

from dataclasses import replace

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.combatant import once_per_sheet
from stillpoint_desktop.games.play.effects.rolls import under_effects
from stillpoint_desktop.games.stillpoint.actions.rolls import (
    SET_UP,
    event_of,
    plain_roll,
    quickening_roll,
    stir_the_hush,
)
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.target_rolls import TargetRoll


def _attributes(ctx: Context) -> Options[str]:
    return ((Option(id=key, label=ctx.rules.attributes[key].name), key) for key in ATTRIBUTES)


def _difficulties(ctx: Context) -> Options[tuple[Term, ...]]:
    return _difficulties_of(ctx.me)


@once_per_sheet
def _difficulties_of(who: StillpointCombatant) -> Options[tuple[Term, ...]]:
    return difficulties_in(who.rules)


def difficulties_in(rules: StillpointRules) -> list[tuple[Option, tuple[Term, ...]]]:
    listed, found = rules.difficulties.values(), list[tuple[Option, tuple[Term, ...]]]()
    if all(each.adjustment for each in listed):
        found.append((Option(id="(none)", label="No change"), ()))
    for each in listed:
        label, source = f"{each.name} ({signed(each.adjustment)})", each.source_of("adjustment")
        term = rule_term(each.name, each, "adjustment", "difficulties")
        found.append((Option(id=each.id, label=label, source=source), (term,) * bool(term.amount)))
    return found


def _no_change(ctx: Context) -> str:
    return next(option.id for option, terms in _difficulties(ctx) if not terms)


ATTRIBUTE = Choice("attribute", "Attribute", _attributes)
DIFFICULTY = Choice("difficulty", "Difficulty", _difficulties, default=_no_change, kept="next roll")


@action("check", "Check…", "Rolls", ATTRIBUTE, DIFFICULTY, *SET_UP, each=(ATTRIBUTE, "{} check"))
def check(ctx: Context) -> None:
    score = ctx.me.values[key := ATTRIBUTE(ctx)]
    _roll(ctx, f"{score.label} check", (score.as_term(),), "checks", f"{key}_check")


@action("save", "Save…", "Rolls", ATTRIBUTE, DIFFICULTY, *SET_UP, each=(ATTRIBUTE, "{} save"))
def save(ctx: Context) -> None:
    target = ctx.me.values[key := f"{ATTRIBUTE(ctx)}_save"]
    _roll(ctx, target.label, target.terms, "saves", key)


def roll_save(
    ctx: Context,
    who: StillpointCombatant,
    attribute: str,
    against: str,
    situation: tuple[Term, ...],
) -> bool:
    """One that the GM or an effect calls for."""
    target = who.values[key := f"{attribute}_save"]
    label = target.label + f" against {against}" * bool(against)
    return _called_for(ctx, who, label, target.terms, situation, "saves", key)


def roll_check(
    ctx: Context, who: StillpointCombatant, attribute: str, situation: tuple[Term, ...]
) -> bool:
    """One that the GM calls for."""
    score, kinds = who.values[attribute], ("checks", f"{attribute}_check")
    return _called_for(ctx, who, f"{score.label} check", (score.as_term(),), situation, *kinds)


def _called_for(
    ctx: Context,
    who: StillpointCombatant,
    label: str,
    terms: tuple[Term, ...],
    situation: tuple[Term, ...],
    *kinds: str,
) -> bool:
    terms = (*terms, *situation)
    roll = under_effects(ctx, who, plain_roll(who.rules, label, terms), ANY_ROLL, *kinds)
    rolled = ctx.roll_against(who, f"{who.id}.save", replace(roll, label=f"{who.name}: {label}"))
    return _log(ctx, who, roll, rolled)


def _roll(ctx: Context, label: str, terms: tuple[Term, ...], *kinds: str) -> None:
    roll = quickening_roll(ctx, label, (*terms, *DIFFICULTY(ctx)), *kinds)
    _log(ctx, ctx.me, roll, ctx.roll_against(ctx.me, "roll", roll))


def _log(ctx: Context, who: StillpointCombatant, roll: TargetRoll, rolled: Roll) -> bool:
    succeeds = roll.succeeds(rolled.total)
    event = event_of(roll, "check", rolled, "Success" if succeeds else "Failure")
    ctx.show_verdict(who, event.verdict, event.tone)
    ctx.state.say(who, event)
    stir_the_hush(ctx, who, roll, rolled)
    return succeeds
