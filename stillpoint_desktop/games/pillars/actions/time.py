"""Rest, and time passing outside a fight."""

from stillpoint_desktop.base.wording import hours_or_minutes
from stillpoint_desktop.games.pillars.actions.harm import MOST_DAMAGE
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.play.action import a_party, action, no_fight
from stillpoint_desktop.games.play.arguments import Number
from stillpoint_desktop.games.play.effects.lasting import pass_minutes, pass_time
from stillpoint_desktop.rules.events import Event

_NO_RATE = "The book has no rate of recovery, so the GM decides."

FATIGUE = Number("fatigue", "Fatigue regained", high=MOST_DAMAGE, default=0, takes_dice=True)
BODY = Number("body", "Body regained", high=MOST_DAMAGE, default=0, takes_dice=True)
MINUTES = Number("minutes", "Minutes", low=1, high=9_999, default=60)


@action("rest", "Rest…", "Time", FATIGUE, BODY)
def rest(ctx: Context) -> None:
    if not ctx.me.sheet.alive:
        ctx.ask.confirm_override("dead", f"{ctx.me.name} is dead, and rest will not mend that.")
    _regain(ctx, ctx.me)
    pass_time(ctx, "rest", [ctx.me])
    ctx.confirm("Take the rest", _NO_RATE)
    ctx.conclude_with_gains("Rest")


@action("rest", "Rest, everyone…", "Time", FATIGUE, BODY, needs=(a_party,), of_party=True)
def rest_together(ctx: Context) -> None:
    living = (who for who in ctx.state.members if who.sheet.alive)
    weary = [who for who in living if who.sheet.fatigue.damage or who.sheet.body.damage]
    ctx.state.note(Event(kind="rest", text="The party rests"))
    for who in weary:
        _regain(ctx, who)
    ctx.confirm("Take the rest", _NO_RATE if weary else "Nobody has anything to regain.")
    pass_time(ctx, "rest", ctx.state.members)
    ctx.conclude_with_gains("Rest")


@action("new-day", "New day", "Time", of_party=True)
def new_day(ctx: Context) -> None:
    ctx.state.note(Event(kind="time", text="A new day"))
    pass_time(ctx, "day", ctx.state.combatants)


@action("pass-time", "Let time pass…", "Time", MINUTES, needs=(no_fight,), of_party=True)
def let_time_pass(ctx: Context) -> None:
    """Spells that last hours run down, and those that last turns end."""
    minutes = MINUTES(ctx)
    ctx.confirm("Let it pass")
    ctx.state.note(Event(kind="time", text=f"Time passes: {hours_or_minutes(minutes)}"))
    pass_time(ctx, "fight", ctx.state.combatants)
    pass_minutes(ctx.state, minutes)


def _regain(ctx: Context, who: PillarsCombatant) -> None:
    """The rules have no rate of recovery, so the amounts are asked for."""
    whose, rules, sheet = None if ctx.actor else who, who.rules, who.sheet
    gains = {
        rule.id: argument(
            ctx,
            label=f"{rule.name} regained",
            hint=f"Of {pool.damage} lost",
            default=usual,
            whose=whose,
        )
        for argument, rule, pool, usual in (
            (FATIGUE, rules.fatigue, sheet.fatigue, sheet.fatigue.damage),
            (BODY, rules.body, sheet.body, 0),
        )
    }
    ctx.change_trackers(who, "", **gains)
