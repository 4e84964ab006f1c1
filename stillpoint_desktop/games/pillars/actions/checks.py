"""Attribute and skill checks."""

from collections.abc import Iterable
from dataclasses import replace

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.pillars.actions.rolls import (
    MODIFIER,
    make_roll,
    require_able,
    roll_under,
    situation,
)
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.skills import is_skill_key, usual_score
from stillpoint_desktop.games.pillars.targets import skill_term, target_terms
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Options
from stillpoint_desktop.games.play.combatant import once_per_sheet
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, under_effects
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.target_rolls import TargetRoll


def _attributes(ctx: Context) -> Options[str]:
    return ((Option(id=key, label=score.name), key) for key, score in ctx.rules.scores.items())


def _skills(ctx: Context) -> Options[str]:
    yield Option(id="(none)", label="None"), ""
    yield from _skills_of(ctx.me)


@once_per_sheet
def _skills_of(who: PillarsCombatant) -> Options[str]:
    values = who.values
    keys = sorted(filter(is_skill_key, values), key=lambda key: sort_key(values[key].label))
    return [
        (Option(id=key, label=f"{values[key].label} ({values[key].text})"), key) for key in keys
    ]


ATTRIBUTE = Choice("attribute", "Attribute", _attributes)
SKILL = Choice("skill", "Skill", _skills, first_by_default=True, is_quiet=True)


@action(
    "check", "Check…", "Rolls", ATTRIBUTE, SKILL, MODIFIER, WITHOUT, each=(ATTRIBUTE, "{} check")
)
def check(ctx: Context) -> None:
    me, rules, key = ctx.me, ctx.rules, SKILL(ctx)
    score = ATTRIBUTE(ctx, default=usual_score(me.sheet, rules, key) if key else None)
    require_able(ctx)
    roll = _check(ctx, me, score, key, situation(ctx))
    rolled, won = make_roll(ctx, me, "roll", roll)
    ctx.state.say(me, roll.event("check", rolled, "Success" if won else "Failure"))


def roll_check(
    ctx: Context, who: PillarsCombatant, score: str, skill: str, situation: tuple[Term, ...]
) -> bool:
    """One that the GM calls for."""
    held = skill if skill in who.values else ""
    return _called_for(ctx, who, _check(ctx, who, score, held, situation))


def roll_save(
    ctx: Context, who: PillarsCombatant, score: str, against: str, situation: tuple[Term, ...]
) -> bool:
    """Resisting something: at or under the score."""
    label = f"{who.values[score].label} save" + f" against {against}" * bool(against)
    terms = (*target_terms(who.values, who.rules, score), *situation)
    roll = roll_under(label, who.rules.checks.dice, terms, ties_succeed=True)
    return _called_for(ctx, who, under_effects(ctx, who, roll, ANY_ROLL, "saves"))


def _check(
    ctx: Context, who: PillarsCombatant, score: str, skill_key: str, extra: Iterable[Term]
) -> TargetRoll:
    rules, skill = who.rules, skill_term(who.values, skill_key) if skill_key else None
    name = rules.scores[score].name
    label = f"{skill.label} ({name})" if skill else f"{name} check"
    terms = (*target_terms(who.values, rules, score, skill), *extra)
    roll = roll_under(label, rules.checks.dice, terms, ties_succeed=rules.checks.ties_succeed)
    return under_effects(ctx, who, roll, ANY_ROLL, "checks", f"{score}_check")


def _called_for(ctx: Context, who: PillarsCombatant, roll: TargetRoll) -> bool:
    named = replace(roll, label=f"{who.name}: {roll.label}")
    rolled, won = make_roll(ctx, who, f"{who.id}.save", named)
    ctx.state.say(who, roll.event("check", rolled, "Success" if won else "Failure"))
    return won
