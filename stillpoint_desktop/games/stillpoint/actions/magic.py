"""Casting Workings and performing Tendings."""

from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Flag, Options
from stillpoint_desktop.games.play.effects.aiming import AIMING, TARGET
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, under_effects
from stillpoint_desktop.games.stillpoint.actions.harm import SALT
from stillpoint_desktop.games.stillpoint.actions.quick import pay_quick, require_able
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.details import describe_magic
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.terms import entry_path, rule_term
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.rules.target_rolls import TargetRoll


def _spells(ctx: Context) -> Options[Working | Tending]:
    for key, magic in ctx.me.magic().items():
        text = describe_magic(magic, ctx.rules)
        yield Option(id=key, label=magic.name, text=text, source=magic.source), magic


SPELL = Choice("spell", "Working or Tending", _spells, none="{name} knows no magic.")
OUT_OF_TICK = Flag("out-of-tick", "Out of Tick")


@action(
    "cast", "Cast…", "Magic", SPELL, OUT_OF_TICK, *AIMING, SALT, WITHOUT, each=(SPELL, "Cast {}")
)
def cast(ctx: Context) -> None:
    magic = SPELL(ctx)
    require_able(ctx)
    path = entry_path("workings" if isinstance(magic, Working) else "tendings", magic)
    effects = Application(ctx, magic, ctx.me, path=path)
    effects.confirm_if_wasted()
    opening = _work(ctx, magic) if isinstance(magic, Working) else _tend(ctx, magic)
    results = effects.apply()
    if not magic.effects and TARGET.is_given(ctx) and (target := TARGET(ctx)):
        results.tell(f"aimed at {target.name}", target)
    if opening.tone == "bad" and not results.words:
        ctx.conclude(opening.text, opening.verdict, opening.tone)
    results.conclude(ctx, opening)


def _work(ctx: Context, working: Working) -> Event:
    rules, limit = ctx.rules, ctx.me.values.get("tier_max")
    may_interrupt = OUT_OF_TICK.is_given(ctx) or (working.out_of_tick and ctx.request.asks_first)
    is_out_of_tick = may_interrupt and OUT_OF_TICK(ctx)
    if limit and working.tier > limit.value:
        reason = f"{working.name} is Tier {working.tier}; your highest is {limit.text}."
        ctx.ask.confirm_override("tier", reason)
    if is_out_of_tick and not working.out_of_tick:
        reason = f"{working.name} cannot be cast {rules.out_of_tick.name}."
        ctx.ask.confirm_override("timing", reason)
    title = working.name + f" {rules.out_of_tick.name}" * is_out_of_tick
    pay_quick(ctx, working.cost + rules.casting.out_of_tick_cost * is_out_of_tick, title)
    if is_out_of_tick:
        ctx.state.interrupt(ctx.me)
    return _risk_backlash(ctx, f"Casts {title}")


def _tend(ctx: Context, tending: Tending) -> Event:
    me = ctx.me
    if me.amount_of("tendings") < 1:
        ctx.ask.confirm_override("uses", f"{me.name} has no Tendings left before a rest.")
    event = Event(kind="magic", text=f"Performs {tending.name}", detail=tending.text)
    ctx.state.say(me, event, is_open=True)
    pay_quick(ctx, tending.cost, tending.name)
    ctx.change_trackers(me, tendings=-1)
    return event


def _risk_backlash(ctx: Context, title: str) -> Event:
    me, rule, table = ctx.me, ctx.rules.casting, ctx.rules.backlash
    target = Explained("Roll over", (rule_term("Backlash on or under", rule, "backlash_on"),))
    roll = TargetRoll(label="Backlash die", dice=rule.backlash_die, target=target, comparison=">")
    roll = under_effects(ctx, me, roll, "backlash")
    rolled = ctx.roll_against(me, "backlash", roll)
    is_safe = roll.succeeds(rolled.total)
    event = roll.event("magic", rolled, "Backlash").but(text=f"{title}, with Backlash", detail="")
    if is_safe:  # no verdict, so that the result is headed by what the Working did
        event = event.but(text=title, verdict="", detail="No Backlash")
    ctx.show_verdict(me, event.verdict or event.detail, event.tone)
    ctx.state.say(me, event, is_open=True)
    if not is_safe:
        ctx.happen("backlash", me)
    if not is_safe and table.rows:
        effect = ctx.roll_dice(me, "effect", "What goes wrong", table.dice)
        row = table.row_for(effect.total)
        text = f"Backlash: {marked(row.name, row.source)}. {row.text}".strip()
        ctx.state.say(me, Event(kind="magic", text=text, roll=effect, tone="bad"))
        Application(ctx, row, me, path=table.id).apply()
        return event.but(text=f"{event.text} ({marked(row.name, row.source)})")
    if not is_safe:
        ctx.state.say(me, Event(kind="for_gm", text="Tickwarden: how does time misbehave?"))
    return event
