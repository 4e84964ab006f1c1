"""The Quickening Roll: a d20 at or under a Target Number, and what sets one up."""

from collections.abc import Callable
from fractions import Fraction

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.play.arguments import Flag
from stillpoint_desktop.games.stillpoint.actions.quick import pay_quick
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.values import is_slowed
from stillpoint_desktop.rules.events import Event, EventKind
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.target_rolls import TargetRoll

ADVANTAGE = Flag("advantage", "Advantage", kept="next roll")
DISADVANTAGE = Flag("disadvantage", "Disadvantage", kept="next roll")
QUICKEN = Flag("quicken", "Quicken", kept="next roll")
SET_UP = (ADVANTAGE, DISADVANTAGE, QUICKEN)

_DICE = {1: "2d20kl1", 0: "d20", -1: "2d20kh1"}
_MANNERS = {1: "with advantage", 0: "", -1: "with disadvantage"}
# The lower of two d20 is f in 41 − 2f ways of 400.
_CHANCES = {
    edge: {face: Fraction(20 + edge * (21 - 2 * face), 400) for face in range(1, 21)}
    for edge in _DICE
}


def net_edge(advantages: int, disadvantages: int) -> int:
    """1 for advantage, −1 for disadvantage, and 0 where they cancel."""
    return (advantages > disadvantages) - (advantages < disadvantages)


def quickening_roll(
    ctx: Context,
    label: str,
    terms: tuple[Term, ...],
    *,
    verbs: tuple[str, str] = ("succeeds", "fails"),
    wins: Callable[[int], bool] | None = None,
) -> TargetRoll:
    """The actor's roll, as it has been set up."""
    edge = net_edge(ADVANTAGE(ctx) + (quickens := QUICKEN(ctx)), DISADVANTAGE(ctx))
    me, rules = ctx.me, ctx.rules
    if quickens and is_slowed(me.values):
        reason = f"{me.name} is {rules.slowed.name}, and cannot {rules.quicken.name}."
        ctx.ask.confirm_override("slowed", reason)
    if quickens:
        pay_quick(ctx, rules.quicken.cost, rules.quicken.name)
    return TargetRoll(
        label=label,
        dice=_DICE[edge],
        target=Explained("Target Number", terms),
        sure_up_to=rules.checks.perfect_beat,
        fails_from=rules.checks.hush_stirs,
        verbs=verbs,
        wins=wins,
        chances=_CHANCES[edge],
        needs_faces=True,
        manner=_MANNERS[edge],
    )


def event_of(roll: TargetRoll, kind: EventKind, rolled: Roll, verdict: str) -> Event:
    """A dropped die is never a Perfect Beat, and never stirs the Hush."""
    is_perfect = roll.is_sure(rolled.total)
    is_natural = is_perfect or roll.is_doomed(rolled.total)
    event = roll.event(kind, rolled, verdict, f"a natural {rolled.total}" * is_natural)
    return event.but(text=event.text + ", a Perfect Beat" * is_perfect)


def stir_the_hush(ctx: Context, roll: TargetRoll, rolled: Roll) -> None:
    """A kept 20 on the party's side banks a ★."""
    state = ctx.state
    if roll.is_doomed(rolled.total) and not ctx.me.is_foe:
        banked = state.rules.stars.banked
        state.party = state.party.but(stars=state.party.stars + banked)
        text = f"The Hush Stirs: the Tickwarden banks {banked} ★"
        state.say(ctx.me, Event(kind="tracker", text=text, tone="bad"))
