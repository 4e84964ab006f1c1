"""The Quickening Roll: a d20 at or under a Target Number, and what sets one up."""

from dataclasses import replace

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.arguments import Flag
from stillpoint_desktop.games.play.effects.rolls import WITHOUT, under_effects
from stillpoint_desktop.games.stillpoint.actions.quick import pay_quick
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.values import is_slowed
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.events import Event, EventKind
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.target_rolls import TargetRoll

ADVANTAGE = Flag("advantage", "Advantage", kept="next roll")
DISADVANTAGE = Flag("disadvantage", "Disadvantage", kept="next roll")
QUICKEN = Flag("quicken", "Quicken", kept="next roll")
SET_UP = (ADVANTAGE, DISADVANTAGE, QUICKEN, WITHOUT)


def quickening_roll(
    ctx: Context,
    label: str,
    terms: tuple[Term, ...],
    *kinds: str,
    target: StillpointCombatant | None = None,
    weapon: str = "",
) -> TargetRoll:
    """The actor's roll, as it has been set up. The rest is as for `under_effects`."""
    advantages = ADVANTAGE(ctx) + (quickens := QUICKEN(ctx))
    me, rules = ctx.me, ctx.rules
    roll = replace(
        plain_roll(rules, label, terms),
        advantages=("",) * advantages,
        disadvantages=("",) * DISADVANTAGE(ctx),
    )
    if quickens and is_slowed(me.values):
        reason = f"{me.name} is {rules.slowed.name}, and cannot {rules.quicken.name}."
        ctx.ask.confirm_override("slowed", reason)
    if quickens:
        pay_quick(ctx, rules.quicken.cost, rules.quicken.name)
    return under_effects(ctx, me, roll, ANY_ROLL, *kinds, target=target, weapon=weapon)


def plain_roll(rules: StillpointRules, label: str, terms: tuple[Term, ...]) -> TargetRoll:
    return TargetRoll(
        label=label,
        dice="d20",
        target=Explained("Target Number", terms),
        sure_up_to=rules.checks.perfect_beat,
        fails_from=rules.checks.hush_stirs,
        needs_faces=True,
    )


def event_of(roll: TargetRoll, kind: EventKind, rolled: Roll, verdict: str) -> Event:
    """A dropped die is never a Perfect Beat, and never stirs the Hush."""
    is_perfect = roll.is_sure(rolled.total)
    is_natural = is_perfect or roll.is_doomed(rolled.total)
    event = roll.event(kind, rolled, verdict, f"a natural {rolled.total}" * is_natural)
    return event.but(text=event.text + ", a Perfect Beat" * is_perfect)


def stir_the_hush(ctx: Context, who: StillpointCombatant, roll: TargetRoll, rolled: Roll) -> None:
    """A kept 20 on the party's side banks a ★."""
    state = ctx.state
    if roll.is_doomed(rolled.total) and not who.is_foe:
        banked = state.rules.stars.banked
        state.party = state.party.but(stars=state.party.stars + banked)
        text = f"The Hush Stirs: the Tickwarden banks {banked} ★"
        state.say(who, Event(kind="tracker", text=text, tone="bad"))
