"""The roll to cast a spell, and its cost."""

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.pillars.actions.rolls import make_roll, roll_under
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.spells import casting_score
from stillpoint_desktop.games.pillars.targets import target_terms
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.lasting import break_conditions
from stillpoint_desktop.games.play.effects.rolls import under_effects
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Term
from stillpoint_desktop.rules.target_rolls import TargetRoll


def cost_of(who: PillarsCombatant, spell: Spell) -> int:
    return max(0, who.amount_of(spell.key))


def casting_roll(
    ctx: Context, who: PillarsCombatant, spell: Spell, label: str, terms: tuple[Term, ...] = ()
) -> TargetRoll:
    rules = who.rules
    roll = roll_under(
        label,
        rules.casting.dice,
        (*target_terms(who.values, rules, casting_score(rules, spell)), *terms),
        ties_succeed=rules.checks.ties_succeed,
        hint=f"It costs {cost_of(who, spell)} {rules.fatigue.name}.",
    )
    return under_effects(ctx, who, roll, ANY_ROLL, "casting")


def roll_to_cast(
    ctx: Context, who: PillarsCombatant, spell: Spell, roll: TargetRoll, target: AnyCombatant | None
) -> bool:
    """Roll it and pay for it."""
    rules, cost = who.rules, cost_of(who, spell)
    rolled, worked = make_roll(ctx, who, "cast", roll)
    is_free = not worked and roll.succeeds(rolled.total - rules.casting.free_misses)
    verdict = "Cast" if worked else "Near miss" if is_free else "Failed"
    event = roll.event("magic", rolled, verdict, f"Costs no {rules.fatigue.name}" * is_free)
    ctx.state.say(who, event.but(players_text=event.text * who.is_foe), is_open=True, naming=target)
    flag_if_special(ctx, who, rolled)
    if not is_free:
        ctx.pay(who, f"Cost {cost}", fatigue=cost)
    break_conditions(ctx.state, who, "cast")
    return worked


def flag_if_special(ctx: Context, who: PillarsCombatant, rolled: Roll | None) -> None:
    if rolled and rolled.total in who.rules.casting.special_rolls:
        ctx.state.say(who, Event(kind="for_gm", text=f"Special roll ({rolled.total}): ask the GM"))
