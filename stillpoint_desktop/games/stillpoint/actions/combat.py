"""Attacks, from the roll to the wound, and helping an ally."""

from dataclasses import replace

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.dice.editing import with_first_pool
from stillpoint_desktop.dice.expression import pools
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.play.action import a_party, action
from stillpoint_desktop.games.play.arguments import Choice, Number, Options, combatant_option
from stillpoint_desktop.games.play.effects.applying import Application
from stillpoint_desktop.games.play.targets import ELSEWHERE, TARGET, attack_options
from stillpoint_desktop.games.stillpoint.actions.gear import STOW, free_hands
from stillpoint_desktop.games.stillpoint.actions.harm import SALT, wound
from stillpoint_desktop.games.stillpoint.actions.quick import require_able
from stillpoint_desktop.games.stillpoint.actions.rolls import (
    SET_UP,
    event_of,
    quickening_roll,
    stir_the_hush,
)
from stillpoint_desktop.games.stillpoint.attacks import StillpointAttack
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.gear import equip_item, in_the_way
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.sources import marked


def _allies(ctx: Context) -> Options[StillpointCombatant]:
    side = (who for who in ctx.state.combatants if who.is_foe == ctx.me.is_foe)
    return ((combatant_option(who), who) for who in side if who is not ctx.me)


WEAPON: Choice[StillpointAttack] = Choice(
    "weapon", "Weapon", attack_options, first_by_default=True, kept="until changed"
)
GUARD = Number(
    "guard",
    "Their Guard",
    low=-99,
    high=99,
    default=0,
    kept="until changed",
    only_with=(TARGET.name, ELSEWHERE),
)
ALLY = Choice("ally", "Help whom?", _allies, none="{name} has no ally here.")


@action(
    "attack",
    "Attack",
    "Fight",
    *(WEAPON, TARGET, GUARD, *SET_UP, SALT, STOW),
    each=(WEAPON, "Attack with {}"),
)
def attack(ctx: Context) -> None:
    """`guard` is that of someone not at the table, whose damage is only read out."""
    me, weapon = ctx.me, WEAPON(ctx)
    target: StillpointCombatant | None = TARGET(ctx)
    require_able(ctx)
    for item in [each for each in me.sheet.items if each.id == weapon.id]:
        if in_the_way(me.sheet, me.rules, gear := item.resolve(me.rules.gear)):
            free_hands(ctx, gear)
            me.sheet = equip_item(me.sheet, me.rules, item.id)
    guard = target.values["guard"].as_term() if target else Term("", GUARD(ctx), "book")
    terms = (*weapon.target.terms, Term("Their Guard", -guard.amount, guard.source, "guard"))
    label = f"{weapon.name} on {target.name}" if target else weapon.name
    kinds = ("attacks", f"attack_{weapon.kind}")
    roll = quickening_roll(ctx, label, terms, *kinds, target=target, weapon=weapon.id)
    roll = replace(roll, verbs=("hits", "misses"))
    rolled = ctx.roll_against(me, "attack", roll)
    hits, is_perfect = roll.succeeds(rolled.total), roll.is_sure(rolled.total)
    event = event_of(roll, "attack", rolled, "Hit" if hits else "Miss")
    # The Target Number holds a foe's Guard or Attack Value.
    ctx.state.say(me, event.but(players_text=event.text), is_open=True, naming=target)
    if not hits:
        stir_the_hush(ctx, me, roll, rolled)
        return
    ctx.show_verdict(me, "A Perfect Beat" if is_perfect else "A hit", "good")
    damage, dealt = _roll_damage(ctx, weapon, is_perfect=is_perfect)
    ctx.state.say(me, dealt, naming=target)
    text = f"{label}: hit for {damage}" + " Chill" * (weapon.damage_kind == "chill")
    text += ", a Perfect Beat" * is_perfect
    if target:
        text += wound(ctx, target, damage, weapon.damage_kind)
    ctx.conclude(text, f"Hit for {damage}", "good", naming=target)


@action("help", "Help an ally…", "Fight", ALLY, needs=(a_party,))
def help_ally(ctx: Context) -> None:
    require_able(ctx)
    ally, rule = ALLY(ctx), ctx.rules.helping
    worth = marked(rule.text, rule.source_of("text"))
    event = Event(kind="feature", text=f"Helps {ally.name}", detail=worth)
    ctx.state.say(ctx.me, event, naming=ally)
    Application(ctx, rule, ctx.me, path=rule.id, aim={"ally": [ally], "one": [ally]}).apply()


def _roll_damage(ctx: Context, weapon: StillpointAttack, *, is_perfect: bool) -> tuple[int, Event]:
    rule, dice = ctx.rules.damage, weapon.damage
    if not any(pools(parse(dice))) or (is_perfect and rule.perfect_beat == "maximum damage"):
        rolled, total = None, bounds(dice)[1]
    else:
        if is_perfect:
            dice = with_first_pool(dice, lambda p: replace(p, count=p.count + 1, keep=p.keep + 1))
        rolled = ctx.roll_dice(ctx.me, "damage", "Damage", dice)
        total = rolled.total
    damage = max(total, rule.minimum)
    detail = f"{number(total)}, raised to the minimum" if damage > total else ""
    text = f"{damage} damage on {dice}"
    return damage, Event(kind="damage", text=text, detail=detail, roll=rolled)
