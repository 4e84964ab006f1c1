"""Pushing a spell: the risks, the roll for control, and the demon die."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field, replace
from fractions import Fraction

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import counted, percent
from stillpoint_desktop.dice.odds import chance
from stillpoint_desktop.games.pillars.actions.rolls import make_roll
from stillpoint_desktop.games.pillars.combatant import Context
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.wounds import Health, wound_state
from stillpoint_desktop.games.play.arguments import Number, Words
from stillpoint_desktop.rules.entries import require_named
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.questions import NumberQuestion
from stillpoint_desktop.rules.target_rolls import TargetRoll

EXTRA_FATIGUE = Number("fatigue", "Extra Fatigue", default=0)
EXTRA_BODY = Number("body", "Extra Body", default=0)


def _increment_ids(ctx: Context) -> list[str]:
    known = (rule_of(ctx.rules, spell) for spell in ctx.me.spells())
    return sorted({key for rule in known for key in rule.increments})


BUY = Words(
    "buy", "Increments to buy, such as damage,damage,range", default="", completions=_increment_ids
)


@frozen
class Stake:
    """The extra points that a caster puts in, and how many of each increment they buy."""

    fatigue: int = 0
    body: int = 0
    bought: Mapping[str, int] = field(default_factory=dict)

    @property
    def points(self) -> int:
        return self.fatigue + self.body


def effect_gained(rules: PillarsRules, stake: Stake) -> int:
    return stake.fatigue // rules.push.fatigue_per_effect + stake.body // rules.push.body_per_effect


def failure_chance(rules: PillarsRules, stake: Stake) -> Fraction:
    return 1 - _control(rules, stake).chance


def demon_chances(rules: PillarsRules) -> list[Fraction]:
    """The chance of each length of run on the demon die, from none."""
    die = rules.demon_die
    again, most = chance(die.dice, lambda total: total == die.again_on), die.span()[1]
    return [*(again**run * (1 - again) for run in range(most)), again**most]


def death_chance(rules: PillarsRules, health: Health, stake: Stake) -> Fraction:
    """By the demon die's last tier, or by damage that this caster cannot survive."""
    spent = health.less(stake.fatigue, stake.body)
    if wound_state(rules, spent) == "Dead":
        return Fraction(1)

    def kills(damage: int) -> bool:
        return wound_state(rules, spent.less(max(0, damage + stake.points))) == "Dead"

    fatal = Fraction(0)
    for run, share in enumerate(demon_chances(rules)):
        tier = rules.demon_die.row_for(run)
        if tier.is_fatal:
            fatal += share
        else:
            fatal += share * (chance(tier.damage, kills) if tier.damage else kills(0))
    return failure_chance(rules, stake) * fatal


def risk_text(rules: PillarsRules, health: Health, stake: Stake) -> str:
    death = death_chance(rules, health, stake)
    odds = f" ({death.numerator:,} in {death.denominator:,})" if 0 < death < 1 else ""
    return (
        f"Effect +{effect_gained(rules, stake)}\n"
        f"Failure {percent(failure_chance(rules, stake))}\nDeath {percent(death)}{odds}"
    )


def ask_stake(ctx: Context, spell: SpellRule, casting: TargetRoll, cost: int) -> Stake:
    rules = ctx.rules
    push, most = rules.push, rules.push.span()[1]
    fatigue, body = (
        argument(
            ctx, label=f"Extra {pool.name}", hint=f"{each} for each +1", high=most, default=usual
        )
        for argument, pool, each, usual in (
            (EXTRA_FATIGUE, rules.fatigue, push.fatigue_per_effect, push.fatigue_per_effect),
            (EXTRA_BODY, rules.body, push.body_per_effect, 0),
        )
    )
    stake = Stake(fatigue, body)
    if stake.points > most:
        ctx.ask.confirm_override("too_many", f"A push is {most} points at most.")
    stake = replace(stake, bought=_ask_increments(ctx, spell, effect_gained(rules, stake)))
    risks = f"\nThen, if it is cast:\n{risk_text(rules, ctx.me.health.less(cost), stake)}"
    summary = f"{casting.odds}.\n{risks if stake.points else 'No push.'}"
    # The key has the stake in it, so that new amounts show their risks before they are run.
    ctx.confirm("Cast it", summary, f"go.{stake.fatigue}.{stake.body}")
    return stake


def _ask_increments(ctx: Context, spell: SpellRule, points: int) -> dict[str, int]:
    """The spell's first increment is asked for last, as it takes whatever is left."""
    if BUY.is_given(ctx):
        return _given_increments(ctx, spell, points)
    bought, increments = {}, list(spell.increments.values())
    for each in (*increments[1:], *increments[:1]):
        most = min(points // each.price, each.most or points)
        question = NumberQuestion(
            key=f"buy.{each.id}",
            label=each.name,
            hint=f"Each takes {each.price} of the effect",
            source=each.source,
            high=most,
            default=most if each is increments[0] else 0,
        )
        bought[each.id] = ctx.ask.number(question)
        points -= bought[each.id] * each.price
    return {key: bought[key] for key in spell.increments if bought[key]}


def _given_increments(ctx: Context, spell: SpellRule, points: int) -> dict[str, int]:
    names = [name.strip() for name in BUY(ctx).split(",") if name.strip()]
    if names and not spell.increments:
        raise UserError(f"{spell.name} lists nothing for a push to buy.")
    bought = Counter(require_named(spell.increments, name, "increment").id for name in names)
    for key, count in bought.items():
        if 0 < (each := spell.increments[key]).most < count:
            reason = f"“{each.name}” can be bought {counted(each.most, 'time')} at most."
            ctx.ask.confirm_override(f"most.{key}", reason)
    price = sum(spell.increments[key].price * count for key, count in bought.items())
    if price > points:
        ctx.ask.confirm_override("dear", f"That takes {price} effect, and the push gives {points}.")
    return bought


def roll_push(ctx: Context, stake: Stake) -> Event:
    """Gives the event of the roll for control, with what came of it as its text."""
    me, roll = ctx.me, _control(ctx.rules, stake)
    rolled, holds = make_roll(ctx, me, "push", roll)
    event = roll.event("magic", rolled, "Push held" if holds else "Lost control")
    event = event if holds else event.but(is_notable=True)
    ctx.state.say(me, event.but(text=f"Push: {'held' if holds else 'lost control'}"))
    gain = f"Effect +{effect_gained(ctx.rules, stake)}" if holds else "Spent for no effect"
    ctx.pay(me, gain, fatigue=stake.fatigue, body=stake.body)
    if holds:
        return event.but(text=f"push held, {gain.lower()}")
    toll = _roll_demon_die(ctx, stake)
    return event.but(text="lost control" + f", the demon takes {toll}" * bool(toll))


def _control(rules: PillarsRules, stake: Stake) -> TargetRoll:
    row = rules.push.row_for(stake.points)
    label = f"{counted(stake.points, 'point')} pushed"
    target = Explained("Roll over", (Term(label, row.fails_on, row.source_of("fails_on"), "push"),))
    return TargetRoll(label="Push", dice=rules.push.dice, target=target, comparison=">")


def _roll_demon_die(ctx: Context, stake: Stake) -> int:
    """Gives the damage, which is none if it kills outright."""
    me, die, run = ctx.me, ctx.rules.demon_die, 0
    while run < die.span()[1]:
        hint = f"A {die.again_on} makes it worse."
        rolled = ctx.roll_dice(me, f"demon.{run + 1}", die.name, die.dice, hint)
        ctx.state.say(me, Event(kind="magic", text=f"{die.name}: {rolled.total}", roll=rolled))
        if rolled.total != die.again_on:
            break
        run += 1
    tier = die.row_for(run)
    if tier.is_fatal:
        ctx.state.update(me, me.sheet.but(alive=False))
        return 0
    damage, detail = stake.points, f"{counted(stake.points, 'point')} pushed"
    if tier.damage:
        rolled = ctx.roll_dice(me, "demon.damage", "Demon damage", tier.damage)
        damage = max(0, damage + rolled.total)
        detail = f"{tier.damage} gave {rolled.total}, {detail}"
    ctx.change_trackers(me, f"Demon’s toll of {damage}", detail, fatigue=-damage)
    return damage
