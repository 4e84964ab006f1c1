"""Casting Workings and performing Tendings."""

from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.arguments import Choice, Flag, Options, combatant_option
from stillpoint_desktop.games.play.targets import ELSEWHERE, likeliest_target
from stillpoint_desktop.games.stillpoint.actions.harm import wound
from stillpoint_desktop.games.stillpoint.actions.quick import interrupt, pay_quick, require_able
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.details import describe_magic
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.sources import marked
from stillpoint_desktop.rules.target_rolls import TargetRoll

Target = StillpointCombatant | None


def _spells(ctx: Context) -> Options[Working | Tending]:
    for key, magic in ctx.me.magic().items():
        text = describe_magic(magic)
        yield Option(id=key, label=magic.name, text=text, source=magic.source), magic


def _everyone(ctx: Context) -> Options[Target]:
    """The caster's side first, each with what they lack."""
    for who in sorted(ctx.state.combatants, key=lambda who: who.is_foe != ctx.me.is_foe):
        grit = f"Grit {who.amount_of('grit')} of {who.amount_of('grit_max')}"
        needs = "" if who.is_foe else f"{grit}, Hush {who.amount_of('hush')}"
        yield combatant_option(who, needs), who
    yield Option(id=ELSEWHERE, label="Someone not at the table"), None


SPELL = Choice("spell", "Working or Tending", _spells, none="{name} knows no magic.")
TARGET = Choice("target", "On whom?", _everyone)
ALLY = Choice("ally", "Who is healed?", _everyone)
OUT_OF_TICK = Flag("out-of-tick", "Out of Tick")


@action("cast", "Cast…", "Magic", SPELL, OUT_OF_TICK, TARGET, ALLY, each=(SPELL, "Cast {}"))
def cast(ctx: Context) -> None:
    """`ally` is for a Working that both hurts its target and heals someone."""
    me, magic = ctx.me, SPELL(ctx)
    require_able(ctx)
    hurts = magic.damage if isinstance(magic, Working) else ""
    victim = _victim(ctx) if hurts else None
    helps = bool(magic.heals or magic.sheds_hush)
    ally = (ALLY if hurts else TARGET)(ctx, unattended=me.id) if helps else None
    opening = _work(ctx, magic) if isinstance(magic, Working) else _tend(ctx, magic)
    results = [_hurt(ctx, magic.name, hurts, victim)] if hurts else []
    results += [_relieve(ctx, magic, ally)] if helps else []
    if not results and TARGET.is_given(ctx) and (victim := TARGET(ctx)):
        results = [f"aimed at {victim.name}"]
    if results or opening.tone == "bad":
        text = f"{opening.text}: {'; '.join(results)}" if results else opening.text
        hidden = next((who for who in (victim, ally) if who and who.is_hidden), None)
        for_players = opening.text if me.is_foe or (ally and ally.is_foe) else ""
        ctx.conclude(text, opening.verdict, opening.tone, players_text=for_players, naming=hidden)


def _victim(ctx: Context) -> Target:
    usual = likeliest_target(ctx)
    is_obvious = usual == ELSEWHERE and not TARGET.is_given(ctx)
    return None if is_obvious else TARGET(ctx, unattended=usual)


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
    pay_quick(ctx, working.tier + rules.casting.out_of_tick_cost * is_out_of_tick, title)
    if is_out_of_tick:
        interrupt(ctx)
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
    rolled = ctx.roll_against(me, "backlash", roll)
    is_safe = roll.succeeds(rolled.total)
    event = roll.event("magic", rolled, "No Backlash" if is_safe else "Backlash")
    event = event.but(text=title if is_safe else f"{title}, with Backlash", detail="")
    ctx.ask.outcome(event.verdict, event.tone)
    ctx.state.say(me, event, is_open=True)
    if not is_safe and table.rows:
        effect = ctx.roll_dice(me, "effect", "What goes wrong", table.dice)
        row = table.row_for(effect.total)
        text = f"Backlash: {marked(row.name, row.source)}. {row.text}".strip()
        ctx.state.say(me, Event(kind="magic", text=text, roll=effect, tone="bad"))
        return event.but(text=f"{event.text} ({marked(row.name, row.source)})")
    if not is_safe:
        ctx.state.say(me, Event(kind="for_gm", text="Tickwarden: how does time misbehave?"))
    return event


def _hurt(ctx: Context, name: str, dice: str, victim: Target) -> str:
    rolled = ctx.roll_dice(ctx.me, "damage", "Hurt dealt", dice)
    hurt = max(0, rolled.total)
    event = Event(kind="damage", text=f"{name} deals {hurt} Hurt", roll=rolled)
    ctx.state.say(ctx.me, event, naming=victim)
    if victim is None:
        return f"{hurt} Hurt"
    return f"{hurt} Hurt to {victim.name}{wound(ctx, victim, hurt, 'hurt')}"


def _relieve(ctx: Context, magic: Working | Tending, ally: Target) -> str:
    grit, hush = 0, magic.sheds_hush
    if magic.heals:
        rolled = ctx.roll_dice(ctx.me, "heals", "Grit healed", magic.heals)
        grit = max(0, rolled.total)
        text = f"{magic.name} heals {grit} Grit"
        ctx.state.say(ctx.me, Event(kind="magic", text=text, roll=rolled, tone="good"), naming=ally)
    if ally:
        grit, hush = min(grit, ally.room_in("grit")), min(hush, ally.amount_of("hush"))
        ctx.change_trackers(ally, magic.name if grit or hush else "", grit=grit, hush=-hush)
    gains = [f"regains {grit} Grit"] * bool(magic.heals)
    gains += [f"sheds {hush} Hush"] * bool(magic.sheds_hush)
    return f"{ally.name if ally else 'an ally'} {' and '.join(gains)}"
