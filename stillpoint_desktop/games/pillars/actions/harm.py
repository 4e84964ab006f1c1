"""Hits, death saves, and moving a tracker by hand."""

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.pillars.actions.rolls import make_roll, roll_under
from stillpoint_desktop.games.pillars.combatant import Context, PillarsCombatant
from stillpoint_desktop.games.pillars.targets import score_term
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.actions.trackers import CHANGE, TRACKER, tracker_change
from stillpoint_desktop.games.play.arguments import Flag, Number, Offered
from stillpoint_desktop.games.play.effects.bearing import lessened
from stillpoint_desktop.games.play.effects.rolls import under_effects
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.target_rolls import TargetRoll

MOST_DAMAGE = 9_999

DAMAGE = Number("amount", "Damage", low=1, high=MOST_DAMAGE, takes_dice=True)
CRITICAL = Flag("critical", "Critical")
PAST_ARMOUR = Flag("ignores-armour", "Ignores armour")
_DEATH_SAVE = Offered("death-save", "The dying make their death save")


def _dead(ctx: Context) -> str:
    return f"{ctx.me.name} is not dead." if ctx.me.sheet.alive else ""


@action("damage", "Take a hit…", "Harm", DAMAGE, CRITICAL, PAST_ARMOUR)
def take_damage(ctx: Context) -> None:
    is_critical, is_past = CRITICAL(ctx), PAST_ARMOUR(ctx)
    take_hit(ctx, ctx.me, DAMAGE(ctx), is_critical=is_critical, ignores_armour=is_past)
    if ctx.request.asks_first:
        ctx.confirm("Take the hit", ". ".join(event.text for event in ctx.state.events))


@action("death-save", "Death save", "Harm")
def death_save(ctx: Context) -> None:
    me = ctx.me
    if me.wound_state != "Dying":
        reason = f"Death saves are for the dying, and {me.name} is {me.wound_state.lower()}."
        ctx.ask.confirm_override("not_dying", reason)
    _roll_death_save(ctx, me)


@action("revive", "Bring back to life…", "Harm", needs=(_dead,))
def revive(ctx: Context) -> None:
    """Each pool rises just far enough for the character to wake."""
    me, awake = ctx.me, ctx.rules.wounds.unconscious_at + 1
    ctx.ask.confirm_override("revive", "Nothing in the rules brings back the dead.")
    gains = {key: max(0, awake - me.amount_of(key)) for key in ("fatigue", "body")}
    ctx.state.say(me, Event(kind="condition", text="Back to life", tone="good"))
    ctx.change_trackers(me, "", **gains)
    ctx.state.update(me, me.sheet.but(alive=True, epitaph=""))


@action("track", "Change a tracker…", "Harm", TRACKER, CHANGE)
def track(ctx: Context) -> None:
    key, change = tracker_change(ctx)
    if key == "coin":
        change_coin(ctx, change)
    else:
        ctx.change_trackers(ctx.me, "", **{key: change})


def take_hit(
    ctx: Context,
    who: PillarsCombatant,
    damage: int,
    *,
    is_critical: bool = False,
    ignores_armour: bool = False,
    source: str = "",
    kind: str = "hit",
    pierces: int = 0,
) -> int:
    """Gives what got through the armour."""
    stopped = 0 if ignores_armour else max(0, min(who.amount_of("armour") - pierces, damage))
    kind = "piercing" if ignores_armour else kind
    taken, by_effects = lessened(ctx.state, who, kind, damage - stopped)
    cause = f"{'Critical hit' if is_critical else 'Hit'} for {taken}"
    cause += f" by {source}" * bool(source)
    stops = ", ".join(filter(None, [f"{stopped} stopped by armour" * bool(stopped), by_effects]))
    detail = f"{damage} damage, {stops}" if stops else ""
    ctx.change_trackers(who, cause, detail, fatigue=-taken, body=-taken * is_critical)
    return taken


def change_coin(ctx: Context, change: int, cause: str = "") -> None:
    me = ctx.me
    if change < 0 and me.amount_of("coin") + change < 0:
        reason = f"That takes {-change} coin, and {me.name} has {number(me.amount_of('coin'))}."
        ctx.ask.confirm_override(f"debt.{change}", reason)
    ctx.change_trackers(me, cause, coin=change)


def offer_death_save(ctx: Context, who: PillarsCombatant) -> bool:
    """As their turn comes. Gives whether it was made."""
    if who.wound_state == "Dying":
        save = Option(id="", label="Death save", text=_death_roll(ctx, who).odds)
        label = f"{who.name} is dying"
        if _DEATH_SAVE.offer(ctx, who, label, save, "Not this turn", unattended=True):
            _roll_death_save(ctx, who)
            return True
    return False


def _death_roll(ctx: Context, who: PillarsCombatant) -> TargetRoll:
    """Against the bare score: the wound penalty is for those who can still act."""
    wounds, hint = who.rules.wounds, "A failure is death."
    terms = (score_term(who.values, wounds.save_score),)
    roll = roll_under("Death save", wounds.save_dice, terms, ties_succeed=True, hint=hint)
    return under_effects(ctx, who, roll, ANY_ROLL, "saves", "death_save")


def _roll_death_save(ctx: Context, who: PillarsCombatant) -> None:
    roll = _death_roll(ctx, who)
    rolled, lives = make_roll(ctx, who, "death_save", roll)
    event = roll.event("check", rolled, "Holds on" if lives else "Dies").but(is_notable=True)
    ctx.state.update(who, who.sheet if lives else who.sheet.but(alive=False), event)
