"""Choosing an attack, and whom it or a spell is aimed at."""

from operator import attrgetter
from typing import Any

from stillpoint_desktop.games.play.arguments import Choice, Options, combatant_option
from stillpoint_desktop.games.play.combatant import AnyCombatant, once_per_sheet
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.rules.questions import Option

ELSEWHERE = "elsewhere"


def member_options(ctx: AnyContext) -> Options[Any]:
    return ((combatant_option(who), who) for who in ctx.state.members)


def sharer_options(ctx: AnyContext) -> Options[AnyCombatant]:
    return ((combatant_option(who), who) for who in ctx.state.sharers)


def attack_options(ctx: AnyContext) -> Options[Any]:
    return _attack_options_of(ctx.me)


@once_per_sheet
def _attack_options_of(who: AnyCombatant) -> Options[Any]:
    return tuple((Option(id=a.id, label=a.name, text=a.in_words), a) for a in who.attacks())


def _targets(ctx: AnyContext) -> Options[AnyCombatant | None]:
    """The other side first, and among them those still standing."""
    me, everyone = ctx.me, ctx.state.combatants
    for is_foe in (not me.is_foe, me.is_foe):
        side = [who for who in everyone if who.is_foe == is_foe and who is not me]
        for who in sorted(side, key=attrgetter("is_out")):
            yield combatant_option(who), who
    yield Option(id=ELSEWHERE, label="Someone not at the table"), None


def likeliest_target(ctx: AnyContext) -> str:
    """Of the other side, in sight and standing: the one aimed at, or else the first."""
    opposed = (who for who in ctx.state.combatants if who.is_foe != ctx.me.is_foe)
    open_to_it = [who.id for who in opposed if not who.is_out and not who.is_hidden]
    aimed_at = ctx.request.aimed_at
    return aimed_at if aimed_at in open_to_it else next(iter(open_to_it), ELSEWHERE)


class _Target(Choice[Any]):
    def named(self, ctx: AnyContext, text: str) -> tuple[Option, Any]:
        """An id needs no list of everyone."""
        who = ctx.state.find(text)
        if who and who is not ctx.me:
            return combatant_option(who), who
        return super().named(ctx, text)


TARGET: Choice[Any] = _Target(
    "target",
    "Target",
    _targets,
    default=likeliest_target,
    kept="until changed",
    keeps=lambda who: who is None or not who.is_out,
)
