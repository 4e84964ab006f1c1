"""Banking Grains and climbing the ladder of levels."""

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.play.action import a_full_sheet, action
from stillpoint_desktop.games.stillpoint.actions.learning import learn_with_level
from stillpoint_desktop.games.stillpoint.callings import calling_of, rolled_levels
from stillpoint_desktop.games.stillpoint.character import HeldFeature
from stillpoint_desktop.games.stillpoint.combatant import Context, StillpointCombatant
from stillpoint_desktop.games.stillpoint.levels import features_at, grains_short
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import differences

_GROWING = ("grit_max", "quick_max", "prowess", "save_bonus", "tier_max", "tendings_max")


def _below_the_top(ctx: Context) -> str:
    top = ctx.rules.top_level
    return f"Level {top} is the top of the ladder." if ctx.me.sheet.level >= top else ""


def _above_the_foot(ctx: Context) -> str:
    return "Level 1 is the foot of the ladder." if ctx.me.sheet.level == 1 else ""


@action("gain-level", "Gain a level…", "Growth", needs=(a_full_sheet, _below_the_top))
def gain_level(ctx: Context) -> None:
    state, me, rules = ctx.state, ctx.me, ctx.rules
    sheet, before, level, rolled = me.sheet, me.values, me.sheet.level + 1, None
    ctx.title = f"Level {level}"
    if short := grains_short(sheet, rules):
        ctx.ask.confirm_override("grains", f"Level {level} takes {counted(short, 'more Grain')}.")
    if level in rolled_levels(rules, level):
        rolled = ctx.roll_dice(me, "hit_die", "Hit die", calling_of(sheet, rules).hit_die)
        sheet = sheet.but(hit_dice={**sheet.hit_dice, level: rolled.total})
    held = {each.entry for each in sheet.features}
    features = [each for each in features_at(sheet, rules, level) if each.id not in held]
    grown = sheet.but(level=level, features=(*sheet.features, *map(HeldFeature.of, features)))
    gains = differences(before, state.game.values(grown, rules), _GROWING)
    reached = Event(
        kind="advancement",
        text=f"Reaches level {level}",
        detail=", ".join(gains),
        roll=rolled,
        verdict=f"Level {level}",
        tone="good",
    )
    news = (
        Event(
            kind="advancement",
            text=f"New feature: {f.name}",
            detail=described(f, ctx.rules.vocabulary()),
        )
        for f in features
    )
    state.update(me, grown, reached, *news)
    for nth in range(rules.magic.learned_per_level):
        learn_with_level(ctx, f"magic.{nth}")
    ctx.confirm(f"Become level {level}", "\n".join([*gains, *(e.text for e in state.events[1:])]))


@action("lose-level", "Take back a level", "Growth", needs=(a_full_sheet, _above_the_foot))
def lose_level(ctx: Context) -> None:
    """For a level gained by mistake. Its hit die and features go; magic is the player's to drop."""
    me, sheet, before = ctx.me, ctx.me.sheet, ctx.me.values
    gone = {feature.id for feature in features_at(sheet, ctx.rules, sheet.level)}
    lowered = sheet.but(
        level=sheet.level - 1,
        hit_dice={at: face for at, face in sheet.hit_dice.items() if at < sheet.level},
        features=tuple(held for held in sheet.features if held.entry not in gone),
    )
    detail = ", ".join(differences(before, ctx.state.game.values(lowered, ctx.rules), _GROWING))
    event = Event(kind="advancement", text=f"Back to level {lowered.level}", detail=detail)
    ctx.state.update(me, lowered, event)


@action("regulator", "Switch Regulator on or off", "Growth", needs=(a_full_sheet,))
def switch_regulator(ctx: Context) -> None:
    sheet = ctx.me.sheet.but(is_regulator=not ctx.me.sheet.is_regulator)
    text = "Now a Regulator" if sheet.is_regulator else "No longer a Regulator"
    ctx.state.update(ctx.me, sheet, Event(kind="advancement", text=text))


def bank_grains(ctx: Context, who: StillpointCombatant, amount: int) -> None:
    was_ready = who.growth_words()
    ctx.change_trackers(who, grains=amount)
    if not was_ready and (ready := who.growth_words()):
        ctx.state.say(who, Event(kind="advancement", text=ready))
