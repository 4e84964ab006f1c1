"""Rolling under a score, and the modifier that the GM puts on it."""

from functools import lru_cache

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.play.arguments import Number
from stillpoint_desktop.games.play.effects.rolls import situation_terms
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.target_rolls import Comparison, TargetRoll

MODIFIER = Number("modifier", "Modifier", low=-20, high=20, default=0, kept="until changed")


def situation(ctx: Context) -> tuple[Term, ...]:
    return situation_terms(MODIFIER(ctx))


def require_able(ctx: Context) -> None:
    if ctx.me.is_out:
        reason = f"{ctx.me.name} is {ctx.me.wound_state.lower()}, and cannot act."
        ctx.ask.confirm_override("unable", reason)


def roll_under(
    label: str, dice: str, terms: tuple[Term, ...], *, ties_succeed: bool, hint: str = ""
) -> TargetRoll:
    target = Explained("Roll at or under" if ties_succeed else "Roll under", terms)
    comparison: Comparison = "≤" if ties_succeed else "<"
    return TargetRoll(label=label, dice=dice, target=target, comparison=comparison, hint=hint)


def weapon_roll(
    rules: PillarsRules, label: str, terms: tuple[Term, ...], verbs: tuple[str, str]
) -> TargetRoll:
    attacks = rules.attacks
    sure = max(attacks.hits_up_to, attacks.critical_up_to)
    return _weapon_roll(label, attacks.dice, terms, (sure, attacks.misses_from), verbs)


@lru_cache(maxsize=512)
def _weapon_roll(
    label: str, dice: str, terms: tuple[Term, ...], limits: tuple[int, int], verbs: tuple[str, str]
) -> TargetRoll:
    """A fight has the same few again and again."""
    return TargetRoll(
        label=label,
        dice=dice,
        target=Explained("Roll at or under", terms),
        sure_up_to=limits[0],
        fails_from=limits[1],
        verbs=verbs,
    )


def make_roll(ctx: Context, who: PillarsCombatant, key: str, roll: TargetRoll) -> tuple[Roll, bool]:
    """The dice, and whether they succeed."""
    rolled = ctx.roll_against(who, key, roll)
    won = roll.succeeds(rolled.total)
    ctx.show_verdict(who, "Success" if won else "Failure", "good" if won else "bad")
    return rolled, won
