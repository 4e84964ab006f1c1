"""Casting a spell: plainly, pushed, or against another."""

from dataclasses import replace

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.pillars.actions.combat import roll_to_hit
from stillpoint_desktop.games.pillars.actions.push import (
    EXTRA_BODY,
    EXTRA_FATIGUE,
    Stake,
    ask_stake,
    roll_push,
)
from stillpoint_desktop.games.pillars.actions.rolls import (
    MODIFIER,
    make_roll,
    require_able,
    roll_under,
    situation,
)
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import Context
from stillpoint_desktop.games.pillars.spells import casting_score, is_counter, is_push
from stillpoint_desktop.games.pillars.targets import target_terms
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, combatant_option
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.aiming import BESIDE_TARGET, Aim
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, under_effects
from stillpoint_desktop.games.play.targets import ELSEWHERE, likeliest_target
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.target_rolls import TargetRoll

_MOST_LEVEL = 99


def _castable(ctx: Context) -> Options[Spell]:
    spells = (spell for spell in ctx.me.spells() if not is_push(ctx.rules, spell))
    return ((Option(id=spell.key, label=spell.title), spell) for spell in spells)


def _pushable(ctx: Context) -> Options[Spell]:
    return (each for each in _castable(ctx) if not is_counter(ctx.rules, each[1]))


def _targets(ctx: Context) -> Options[AnyCombatant | None]:
    yield Option(id=ELSEWHERE, label="Nobody at the table"), None
    yield from ((combatant_option(who), who) for who in ctx.state.combatants)


def _ask_target(ctx: Context, spell: Spell) -> AnyCombatant | None:
    """It is asked for only if the spell has an effect on one creature."""
    aimed = {each.to for each in _effects_of(ctx, spell).effects.values()}
    if not aimed & {"foe", "one", "ally"}:
        return TARGET(ctx)
    usual = likeliest_target(ctx) if aimed & {"foe", "one"} else ctx.me.id
    return replace(TARGET, is_quiet=False, first_by_default=False)(ctx, unattended=usual)


def _effects_of(ctx: Context, spell: Spell) -> HasEffects:
    """A spell's counter has none of its effects."""
    rule = ctx.rules.spells.get(spell.entry, spell.fallback)
    return HasEffects(name=spell.name) if spell.is_counter else rule


SPELL = Choice("spell", "Spell", _castable, none="{name} knows no spell to cast.")
PUSHED = Choice("spell", "Spell", _pushable, none="{name} knows no spell to push.")
TARGET = Choice("target", "On whom?", _targets, first_by_default=True, is_quiet=True)
RIVAL = Number("against", "Level of the spell to counter", low=1, high=_MOST_LEVEL, default=1)


@action(
    "cast",
    "Cast a spell…",
    "Magic",
    SPELL,
    TARGET,
    *BESIDE_TARGET,
    MODIFIER,
    WITHOUT,
    RIVAL,
    each=(SPELL, "Cast {}"),
)
def cast(ctx: Context) -> None:
    """A counter first asks what it is up against."""
    spell = SPELL(ctx)
    target = _ask_target(ctx, spell)
    roll = _casting_roll(ctx, spell, target)
    if not is_counter(ctx.rules, spell):
        _release(ctx, spell, roll, target, Stake())
        return
    level = RIVAL(
        ctx, default=spell.level - ctx.rules.learning.counter_levels_above * spell.is_counter
    )
    if level > spell.level:
        reason = f"{spell.title} cannot stop a spell above level {spell.level}."
        ctx.ask.confirm_override("weak", reason)
    else:
        ctx.confirm("Counter it", roll.odds)
    if _release(ctx, spell, roll, target, Stake()) and spell.level >= level:
        ctx.conclude(
            f"{roll.label}: the level-{level} spell is countered",
            "Countered",
            "good",
            naming=target,
        )
    else:
        ctx.conclude(
            f"{roll.label}: the level-{level} spell goes through",
            "Not countered",
            "bad",
            naming=target,
        )


@action(
    "push",
    "Push a spell…",
    "Magic",
    PUSHED,
    TARGET,
    *BESIDE_TARGET,
    MODIFIER,
    WITHOUT,
    EXTRA_FATIGUE,
    EXTRA_BODY,
)
def cast_pushed(ctx: Context) -> None:
    me, rules, spell = ctx.me, ctx.rules, PUSHED(ctx)
    target = _ask_target(ctx, spell)
    ctx.title, roll = f"Push {spell.title}", _casting_roll(ctx, spell, target)
    if rules.push.spell and not any(is_push(rules, each) for each in me.spells()):
        ctx.ask.confirm_override("no_push", f"{me.name} has not learned {rules.push.name}.")
    _release(ctx, spell, roll, target, ask_stake(ctx, roll, _cost(ctx, spell)))


def _cost(ctx: Context, spell: Spell) -> int:
    return max(0, ctx.me.amount_of(spell.key))


def _casting_roll(ctx: Context, spell: Spell, target: AnyCombatant | None) -> TargetRoll:
    rules = ctx.rules
    require_able(ctx)
    roll = roll_under(
        f"{spell.title} on {target.name}" if target else spell.title,
        rules.casting.dice,
        (*target_terms(ctx.me.values, rules, casting_score(rules, spell)), *situation(ctx)),
        ties_succeed=rules.checks.ties_succeed,
        hint=f"It costs {_cost(ctx, spell)} {rules.fatigue.name}.",
    )
    return under_effects(ctx, ctx.me, roll, ANY_ROLL, "casting")


def _release(
    ctx: Context, spell: Spell, roll: TargetRoll, target: AnyCombatant | None, stake: Stake
) -> bool:
    """Roll it, and all that follows. Gives whether it was cast."""
    me, rules, cost, was_alive = ctx.me, ctx.rules, _cost(ctx, spell), ctx.me.sheet.alive
    to_hit = target_terms(me.values, rules, rules.attacks.score)
    effects = _aimed(ctx, spell, target)
    rolled, worked = make_roll(ctx, me, "cast", roll)
    is_free = not worked and roll.succeeds(rolled.total - rules.casting.free_misses)
    verdict = "Cast" if worked else "Near miss" if is_free else "Failed"
    event = roll.event("magic", rolled, verdict, f"Costs no {rules.fatigue.name}" * is_free)
    ctx.state.say(me, event.but(players_text=event.text * me.is_foe), is_open=True, naming=target)
    _flag_if_special(ctx, rolled)
    if not is_free:
        ctx.pay(me, f"Cost {cost}", fatigue=cost)
    steps = [roll_push(ctx, stake)] if worked and stake.points else []
    if worked and spell.must_hit and me.sheet.alive == was_alive:
        aim = roll_to_hit(ctx, f"{spell.name} to hit", to_hit, target)
        _flag_if_special(ctx, aim.roll)
        steps.append(aim.but(text=aim.verdict.lower()))
    if steps:
        _sum_up(ctx, roll.label, steps, target)
    has_missed = spell.must_hit and bool(steps) and steps[-1].tone == "bad"
    if worked and not has_missed and me.sheet.alive == was_alive:
        effects.apply().conclude(ctx, event)
    return worked


def _aimed(ctx: Context, spell: Spell, target: AnyCombatant | None) -> Application:
    rule, reached = _effects_of(ctx, spell), [target] if target else []
    aim: Aim = {"foe": reached, "one": reached}
    if not any(each.to in aim for each in rule.effects.values()):
        aim["ally"] = reached
    path = f"spells.{spell.entry}" if spell.entry else ""
    return Application(ctx, rule, ctx.me, path=path, aim=aim)


def _sum_up(ctx: Context, label: str, steps: list[Event], target: AnyCombatant | None) -> None:
    """The headline is the first thing that went wrong, or else the last that went right."""
    telling = next((step for step in steps if step.tone == "bad"), steps[-1])
    text = f"{label}: cast; {'; '.join(step.text for step in steps)}"
    verdict = telling.verdict
    if not ctx.me.sheet.alive:
        text, verdict = f"{text}. {ctx.me.name} dies", "Dies"
    # What a push cost would give a foe's Fatigue away.
    for_players = f"{label}: cast; {telling.verdict.lower()}" * ctx.me.is_foe
    ctx.conclude(text, verdict, telling.tone, players_text=for_players, naming=target)


def _flag_if_special(ctx: Context, rolled: Roll | None) -> None:
    if rolled and rolled.total in ctx.rules.casting.special_rolls:
        text = f"Special roll ({rolled.total}): ask the GM"
        ctx.state.say(ctx.me, Event(kind="for_gm", text=text))
