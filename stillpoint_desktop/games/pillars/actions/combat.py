"""Blows: the attack, the parry, the armour and the wound."""

from typing import NamedTuple

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.pillars.actions.harm import MOST_DAMAGE, take_hit
from stillpoint_desktop.games.pillars.actions.rolls import (
    MODIFIER,
    make_roll,
    require_able,
    situation,
    weapon_roll,
)
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.gear import in_use, with_mishap
from stillpoint_desktop.games.pillars.weapons import Weapon, gripping
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.actions.gear import repack
from stillpoint_desktop.games.play.arguments import Choice, Number, Offered
from stillpoint_desktop.games.play.combatant import AnyCombatant, once_per_sheet
from stillpoint_desktop.games.play.effects.lasting import break_conditions
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, under_effects
from stillpoint_desktop.games.play.targets import TARGET, attack_options
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.questions import Option, Tone
from stillpoint_desktop.rules.target_rolls import TargetRoll

WEAPON: Choice[Weapon] = Choice(
    "weapon",
    "Weapon",
    attack_options,
    first_by_default=True,
    kept="until changed",
    keeps=lambda weapon: not weapon.mishap,
)
PARRY = Offered("parry", "The target parries")
DEALT = Number("damage", "Damage", high=MOST_DAMAGE, takes_dice=True)
_CRITICAL = "Critical hit"


class Swing(NamedTuple):
    roll: Roll
    verdict: str
    tone: Tone


@action(
    "attack",
    "Attack",
    "Fight",
    *(WEAPON, TARGET, MODIFIER, WITHOUT, PARRY, DEALT),
    each=(WEAPON, "Attack with {}"),
)
def attack(ctx: Context) -> None:
    """`damage` is for a weapon whose damage is left to the GM."""
    weapon = _wielded(ctx)
    target: PillarsCombatant | None = TARGET(ctx)
    label = f"{weapon.name} on {target.name}" if target else weapon.name
    swing = roll_to_hit(ctx, label, (*weapon.target.terms, *situation(ctx)), target, weapon.id)
    total = swing.roll.total
    if swing.tone == "bad":
        _suffer_mishap(ctx, weapon, total, label, target)
        return
    if not (target or weapon.damage):
        return
    is_critical = swing.verdict == _CRITICAL
    if target and not is_critical and _parries(ctx, target):
        ctx.conclude(f"{label}: parried", "Parried", "bad", naming=target)
        return
    hit = f"{label}: {swing.verdict.lower()}"
    if weapon.is_harmless:
        ctx.conclude(f"{hit}, for no damage", swing.verdict, "good", naming=target)
        return
    damage = _roll_damage(ctx, weapon, target, ctx.rules.attacks.multiplier(total))
    if target is None:
        both = ", to Fatigue and Body both" * is_critical
        ctx.conclude(f"{hit} for {damage}{both}", swing.verdict, "good")
        return
    was_out = target.is_out
    text = f"{hit} for {take_hit(ctx, target, damage, is_critical=is_critical)}"
    falls = f". {target.name} falls" * (target.is_out and not was_out)
    # What gets through would give a foe's armour away.
    for_players = hit + falls if target.is_foe else ""
    ctx.conclude(text + falls, swing.verdict, "good", players_text=for_players, naming=target)


@action("parry", "Parry", "Fight", WEAPON, MODIFIER, WITHOUT, each=(WEAPON, "Parry with {}"))
def parry(ctx: Context) -> None:
    """Against a blow that was rolled away from the app."""
    weapon = _wielded(ctx)
    if not _has_a_parry(ctx, ctx.me):
        ctx.ask.confirm_override("parried", f"{ctx.me.name} has no parry left this round.")
    terms = (*weapon.parry.terms, *situation(ctx))
    _roll_parry(ctx, ctx.me, _parry_roll(ctx, ctx.me, f"{weapon.name} parry", terms), None)


def roll_to_hit(
    ctx: Context, label: str, terms: tuple[Term, ...], target: AnyCombatant | None, weapon: str = ""
) -> Swing:
    roll = weapon_roll(ctx.rules, label, terms, ("hits", "misses"))
    roll = under_effects(ctx, ctx.me, roll, ANY_ROLL, "attacks", target=target, weapon=weapon)
    rolled = ctx.roll_against(ctx.me, "attack", roll)
    hits = roll.succeeds(rolled.total)
    is_critical = rolled.total <= ctx.rules.attacks.critical_up_to
    verdict = _CRITICAL if is_critical else "Hit" if hits else "Miss"
    swing = Swing(rolled, verdict, "good" if hits else "bad")
    ctx.show_verdict(ctx.me, verdict, swing.tone)
    if ctx.state.is_logged:
        _tell(ctx, ctx.me, roll.event("attack", rolled, verdict), target)
    break_conditions(ctx.state, ctx.me, "attack")
    return swing


def _wielded(ctx: Context) -> Weapon:
    me, weapon = ctx.me, WEAPON(ctx)
    require_able(ctx)
    if weapon.mishap:
        ctx.ask.confirm_override("mishap", f"{weapon.name} is {weapon.mishap}.")
    strength = me.values[me.rules.attacks.weapon_score]
    if strength.value < weapon.least_str:
        needs = f"{weapon.name} needs {strength.label} {weapon.least_str}"
        ctx.ask.confirm_override("heavy", f"{needs}, and {me.name} has {strength.text}.")
    return _in_hand(ctx, weapon)


def _in_hand(ctx: Context, weapon: Weapon) -> Weapon:
    me, sheet = ctx.me, ctx.me.sheet
    if weapon.mishap or not me.has_shield() or weapon.two_handed == _uses_both_hands(me):
        return weapon
    gripped = gripping(sheet, me.rules, weapon)
    if gripped != sheet:
        repack(ctx, ctx.me, gripped, f"Takes up {weapon.name}")
    return next(each for each in ctx.me.attacks() if each.id == weapon.id)


@once_per_sheet
def _uses_both_hands(who: PillarsCombatant) -> bool:
    return any(gear.two_handed for _, gear in in_use(who.sheet, who.rules))


def _suffer_mishap(
    ctx: Context, weapon: Weapon, total: int, label: str, target: PillarsCombatant | None
) -> None:
    mishap = ctx.rules.attacks.mishap(total)
    if not mishap or weapon.is_natural or weapon.mishap == "broken":
        return
    repack(ctx, ctx.me, with_mishap(ctx.me.sheet, weapon.id, mishap), f"{weapon.name} is {mishap}")
    ctx.conclude(f"{label}: miss, and the weapon is {mishap}", mishap.title(), "bad", naming=target)
    if mishap == "dropped":
        sentence = f"{weapon.name} is on the ground."
        ctx.offer(ctx.me, sentence, "Pick it up", "pick-up", {"weapon": weapon.id})


def _has_a_parry(ctx: Context, who: PillarsCombatant) -> bool:
    return ctx.state.encounter.parried.count(who.id) < who.rules.attacks.parries_per_turn


def _parries(ctx: Context, target: PillarsCombatant) -> bool:
    """With their best parry, if they have one left this round."""
    if target.is_out or not _has_a_parry(ctx, target):
        return False
    best = max(
        (weapon.parry for weapon in target.attacks() if not weapon.mishap),
        key=lambda each: each.value,
    )
    roll = _parry_roll(ctx, target, "Parry", best.terms)
    if PARRY.is_given(ctx):
        wanted = PARRY(ctx)
    else:
        yes = Option(id="", label="Parry", text=roll.odds)
        wanted = PARRY.offer(ctx, target, target.name, yes, "Take the hit")
    return wanted and _roll_parry(ctx, target, roll, ctx.me)


def _parry_roll(
    ctx: Context, who: PillarsCombatant, label: str, terms: tuple[Term, ...]
) -> TargetRoll:
    roll = weapon_roll(who.rules, label, terms, ("succeeds", "fails"))
    return under_effects(ctx, who, roll, ANY_ROLL, "parries")


def _roll_parry(
    ctx: Context, who: PillarsCombatant, roll: TargetRoll, attacker: PillarsCombatant | None
) -> bool:
    state = ctx.state
    if state.encounter.round:
        state.encounter = state.encounter.but(parried=(*state.encounter.parried, who.id))
    rolled, won = make_roll(ctx, who, "parry.roll", roll)
    if state.is_logged:
        verdict, note = ("Parried", "Stops any hit but a critical one") if won else ("Failed", "")
        _tell(ctx, who, roll.event("attack", rolled, verdict, note), attacker)
    return won


def _roll_damage(ctx: Context, weapon: Weapon, target: PillarsCombatant | None, times: int) -> int:
    rolled = ctx.roll_dice(ctx.me, "damage", "Damage", weapon.damage) if weapon.damage else None
    damage = (
        max(0, rolled.total)
        if rolled
        else DEALT(ctx, hint=f"The GM sets the damage of {weapon.name}.")
    )
    if ctx.state.is_logged:
        text = f"{weapon.name}: {f'{damage} × {times} = ' * (times > 1)}{damage * times} damage"
        event = Event(kind="damage", text=text, detail=weapon.damage, roll=rolled)
        ctx.state.say(ctx.me, event, naming=target)
    return damage * times


def _tell(ctx: Context, roller: PillarsCombatant, event: Event, other: AnyCombatant | None) -> None:
    """Players see a foe's dice and how they fell, but not what it needed."""
    event = event.but(players_text=event.text if roller.is_foe else "")
    ctx.state.say(roller, event, is_open=True, naming=other)
