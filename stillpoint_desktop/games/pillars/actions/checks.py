"""Attribute and skill checks."""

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
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, under_effects
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option


def _attributes(ctx: Context) -> Options[str]:
    return ((Option(id=key, label=score.name), key) for key, score in ctx.rules.scores.items())


def _skills(ctx: Context) -> Options[str]:
    yield Option(id="(none)", label="None"), ""
    values = ctx.me.values
    for key in sorted(filter(is_skill_key, values), key=lambda key: sort_key(values[key].label)):
        yield Option(id=key, label=f"{values[key].label} ({values[key].text})"), key


ATTRIBUTE = Choice("attribute", "Attribute", _attributes)
SKILL = Choice("skill", "Skill", _skills, first_by_default=True, is_quiet=True)


@action(
    "check", "Check…", "Rolls", ATTRIBUTE, SKILL, MODIFIER, WITHOUT, each=(ATTRIBUTE, "{} check")
)
def check(ctx: Context) -> None:
    me, rules, key = ctx.me, ctx.rules, SKILL(ctx)
    score = ATTRIBUTE(ctx, default=usual_score(me.sheet, rules, key) if key else None)
    require_able(ctx)
    name, skill = rules.scores[score].name, skill_term(me.values, key) if key else None
    label = f"{skill.label} ({name})" if skill else f"{name} check"
    terms = (*target_terms(me.values, rules, score, skill), *situation(ctx))
    roll = roll_under(label, rules.checks.dice, terms, ties_succeed=rules.checks.ties_succeed)
    roll = under_effects(ctx, me, roll, ANY_ROLL, "checks", f"{score}_check")
    rolled, won = make_roll(ctx, me, "roll", roll)
    ctx.state.say(me, roll.event("check", rolled, "Success" if won else "Failure"))


def roll_save(ctx: Context, who: PillarsCombatant, score: str, against: str, modifier: int) -> bool:
    """Resisting something: at or under the score."""
    rules, situation = who.rules, [Term("Situation", modifier, "house")] * bool(modifier)
    label = f"{who.values[score].label} save" + f" against {against}" * bool(against)
    terms = (*target_terms(who.values, rules, score), *situation)
    roll = roll_under(label, rules.checks.dice, terms, ties_succeed=True)
    roll = under_effects(ctx, who, roll, ANY_ROLL, "saves")
    rolled, won = make_roll(ctx, who, f"{who.id}.save", replace(roll, label=f"{who.name}: {label}"))
    ctx.state.say(who, roll.event("check", rolled, "Success" if won else "Failure"))
    return won
