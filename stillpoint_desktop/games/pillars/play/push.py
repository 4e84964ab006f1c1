"""Pushing a spell: the risks, the roll for control, and the demon die."""

from dataclasses import dataclass, replace
from fractions import Fraction

from stillpoint_desktop.base.wording import counted, percent
from stillpoint_desktop.dice.odds import chance
from stillpoint_desktop.games.pillars.play.harm import Change, settle, shift_pools, shifted
from stillpoint_desktop.games.pillars.play.rolls import Trial
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.wounds import Health, wound_state
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.questions import RollQuestion


@dataclass(frozen=True)
class Stake:
    """The extra points that a caster puts in."""

    fatigue: int = 0
    body: int = 0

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
    spent = shifted(health, -stake.fatigue, -stake.body)
    if wound_state(rules, spent) == "Dead":
        return Fraction(1)

    def kills(damage: int) -> bool:
        return wound_state(rules, shifted(spent, -max(0, damage + stake.points))) == "Dead"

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


def roll_push(rules: PillarsRules, ask: Asker, health: Health, stake: Stake) -> Change:
    trial = _control(rules, stake)
    rolled = trial.roll(ask, "push")
    holds = trial.succeeds(rolled.total)
    control = trial.event("push", rolled, "Held" if holds else "Lost control")
    gain = f"Effect +{effect_gained(rules, stake)}" if holds else "Spent for no effect"
    paid = shift_pools(rules, health, gain, -stake.fatigue, -stake.body)
    if holds:
        return Change(paid.health, (control, *paid.events))
    demon = _roll_demon_die(rules, ask, paid.health, stake)
    return Change(demon.health, (control, *paid.events, *demon.events))


def _control(rules: PillarsRules, stake: Stake) -> Trial:
    row = rules.push.row_for(stake.points)
    label = f"{counted(stake.points, 'point')} pushed"
    target = Explained("Roll over", (Term(label, row.fails_on, row.source_of("fails_on"), "push"),))
    return Trial("Push", rules.push.dice, target, lambda total: total > row.fails_on)


def _roll_demon_die(rules: PillarsRules, ask: Asker, health: Health, stake: Stake) -> Change:
    die, run, events = rules.demon_die, 0, []
    while run < die.span()[1]:
        hint = f"A {die.again_on} makes it worse."
        question = RollQuestion(key=f"demon.{run + 1}", label=die.name, hint=hint, dice=die.dice)
        rolled = ask.roll(question)
        events.append(Event(kind="demon_die", text=f"{die.name}: {rolled.total}", roll=rolled))
        if rolled.total != die.again_on:
            break
        run += 1
    tier = die.row_for(run)
    if tier.is_fatal:
        end = settle(rules, health, replace(health, alive=False))
        return Change(end.health, (*events, *end.events))
    damage, detail = stake.points, f"{counted(stake.points, 'point')} pushed"
    if tier.damage:
        rolled = ask.roll(RollQuestion(key="demon.damage", label="Demon damage", dice=tier.damage))
        damage, detail = (
            max(0, damage + rolled.total),
            f"{tier.damage} gave {rolled.total}, {detail}",
        )
    hurt = shift_pools(rules, health, f"Demon’s toll of {damage}", -damage, detail=detail)
    return Change(hurt.health, (*events, *hurt.events))
