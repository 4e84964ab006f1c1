"""Hurt, Chill and healing, the salt that holds off the Hush, and moving a tracker by hand."""

from dataclasses import replace
from math import ceil

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.play.action import action
from stillpoint_desktop.games.play.actions.trackers import CHANGE, TRACKER, tracker_change
from stillpoint_desktop.games.play.arguments import Choice, Number, word_options
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.effects.bearing import lessened
from stillpoint_desktop.games.stillpoint.actions.advancement import bank_grains
from stillpoint_desktop.games.stillpoint.combatant import Context
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.stat_block import DamageKind

KIND: Choice[DamageKind] = Choice(
    "kind", "Kind of damage", word_options("hurt", "chill"), first_by_default=True, is_quiet=True
)
DAMAGE = Number("amount", "Damage taken", low=1, high=MOST, takes_dice=True)
HEALING = Number("amount", "Grit healed", low=1, high=MOST, takes_dice=True)
SALT = Number("salt", "Doses of salt", high=MOST, default=0)
CANCELS = Number("cancels", "Hush cancelled", high=MOST, default=1)


@action("damage", "Take damage", "Harm", DAMAGE, KIND, SALT, each=(KIND, "Take {}…"))
def take_damage(ctx: Context) -> None:
    kind = KIND(ctx)
    wound(ctx, ctx.me, DAMAGE(ctx, label=f"{kind.capitalize()} taken"), kind)


@action("heal", "Heal…", "Harm", HEALING)
def heal(ctx: Context) -> None:
    amount = HEALING(ctx)
    ctx.change_trackers(ctx.me, f"Healed {amount}", grit=amount)


@action("use-salt", "Use salt…", "Harm", CANCELS)
def use_salt(ctx: Context) -> None:
    """One dose, against Hush that has just been marked."""
    me, rule = ctx.me, ctx.rules.salt
    if me.amount_of("salt") < 1:
        ctx.ask.confirm_override("none", f"{me.name} has no salt.")
    if me.amount_of("hush") < 1:
        ctx.ask.confirm_override("warm", f"{me.name} has no Hush for salt to cancel.")
    hint, source = "Only Hush just gained.", rule.source_of("cancels")
    cancelled = CANCELS(ctx, default=rule.cancels, hint=hint, source=source)
    ctx.confirm("Use a dose")
    ctx.change_trackers(me, "A dose of salt", hush=-cancelled, salt=-1)


@action("track", "Change a tracker…", "Harm", TRACKER, CHANGE)
def track(ctx: Context) -> None:
    """Marking Hush stays one click, so the salt is offered just afterwards."""
    me, hush = ctx.me, ctx.me.amount_of("hush")
    key, change = tracker_change(ctx)
    if key == "grains":
        bank_grains(ctx, me, change)
    else:
        ctx.change_trackers(me, "", **{key: change})
    if me.amount_of("hush") > hush and me.amount_of("salt"):
        sentence = "The Hush creeps in. Salt can still cancel it."
        ctx.offer(me, sentence, "Use salt", "use-salt", {}, undoes_harm_to=me)


def wound(ctx: Context, who: AnyCombatant, amount: int, kind: DamageKind, cause: str = "") -> str:
    """Gives words to end a headline with, if it is lessened or puts them out of the fight."""
    was_out = who.is_out
    taken, stopped = lessened(ctx.state, who, kind, amount)
    text = f"{taken} {kind.capitalize()}" + f" from {cause}" * bool(cause)
    text += f" ({stopped})" * bool(stopped)
    if kind == "chill":
        gain_hush(ctx, who, taken * who.rules.damage.hush_per_chill, text)
    else:
        ctx.change_trackers(who, text, grit=-taken)
    ending = f", {stopped}" if stopped and not who.is_foe else ""
    return ending + (
        f". {who.name} is {who.evident_state_words()[-1]}" if who.is_out > was_out else ""
    )


def gain_hush(ctx: Context, who: AnyCombatant, amount: int, cause: str) -> None:
    """Whoever carries salt is offered it first."""
    carried, rule, doses = who.amount_of("salt"), who.rules.salt, 0
    if carried > 0 and amount > 0 and rule.cancels:
        again = ctx.fresh_key(f"{who.id}.hush").removeprefix(f"{who.id}.hush")
        salt = SALT if SALT.is_given(ctx) else replace(SALT, name=SALT.name + again)
        doses = salt(
            ctx,
            high=min(carried, ceil(amount / rule.cancels)),
            hint=f"{carried} carried. Each cancels {rule.cancels} Hush.",
            source=rule.source_of("cancels"),
            whose=who,
        )
        amount = max(0, amount - doses * rule.cancels)
        if not SALT.is_given(ctx):
            button = f"Gain {amount} Hush" if amount else "Ward it off"
            ctx.confirm(button, f"{who.name}: {cause}", f"{who.id}.hush{again}")
    if doses:
        cause += f", with {counted(doses, 'dose')} of salt"
    ctx.change_trackers(who, cause, hush=amount, salt=-doses)
