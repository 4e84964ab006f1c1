"""Hits, recovery and death saves, for any figure: each takes a `Health` and gives the new one."""

from dataclasses import dataclass, replace

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.games.pillars.play.rolls import Trial
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.wounds import Health, wound_penalty, wound_state
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event


@dataclass(frozen=True)
class Change:
    health: Health
    events: tuple[Event, ...]


def shifted(health: Health, fatigue: int = 0, body: int = 0) -> Health:
    """Points gained, or lost if negative. A gain stops at the maximum."""
    return replace(
        health,
        fatigue=min(health.fatigue + fatigue, max(health.fatigue, health.fatigue_max)),
        body=min(health.body + body, max(health.body, health.body_max)),
    )


def shift_pools(
    rules: PillarsRules,
    health: Health,
    cause: str,
    fatigue: int = 0,
    body: int = 0,
    *,
    kind: str = "pools",
    detail: str = "",
) -> Change:
    """Move the pools, and say what became of them and of their owner."""
    after = shifted(health, fatigue, body)
    pools = (
        (rules.fatigue.name, health.fatigue, after.fatigue),
        (rules.body.name, health.body, after.body),
    )
    moves = [f"{name} {number(old)} → {number(new)}" for name, old, new in pools if old != new]
    words = ", ".join(moves) or "no change"
    event = Event(kind=kind, text=f"{cause}: {words}" if cause else words, detail=detail)
    settled = settle(rules, health, after)
    return Change(settled.health, (event, *settled.events))


def settle(rules: PillarsRules, before: Health, after: Health) -> Change:
    """Announce a new wound state. Death stays, whatever the pools do later."""
    state = wound_state(rules, after)
    if state == "Dead":
        after = replace(after, alive=False)
    if state == wound_state(rules, before):
        return Change(after, ())
    event = Event(
        kind="death" if state == "Dead" else "wound_state",
        text=f"{state}: {effect_of(rules, after)}",
        verdict=state,
        tone="good" if state == "Fit" else "bad",
    )
    return Change(after, (event,))


def effect_of(rules: PillarsRules, health: Health) -> str:
    """What a wound state means, in a few words."""
    effects = {
        "Fit": "no penalty",
        "Unconscious": "cannot act",
        "Dying": "a death save each turn",
        "Dead": "beyond healing",
    }
    penalty = f"{signed(wound_penalty(rules, health).value)} to rolls"
    return effects.get(wound_state(rules, health), penalty)


def suffer_hit(
    rules: PillarsRules, health: Health, damage: int, armour: int = 0, *, is_critical: bool = False
) -> Change:
    stopped = max(0, min(armour, damage))
    taken = max(0, damage - stopped)
    cause = f"{'Critical hit' if is_critical else 'Hit'} for {taken}"
    detail = f"{damage} damage, {stopped} stopped by armour" if stopped else ""
    body = -taken if is_critical else 0
    return shift_pools(rules, health, cause, -taken, body, kind="hit", detail=detail)


def roll_death_save(rules: PillarsRules, ask: Asker, health: Health, trial: Trial) -> Change:
    rolled = trial.roll(ask, "death_save")
    lives = trial.succeeds(rolled.total)
    settled = settle(rules, health, health if lives else replace(health, alive=False))
    event = trial.event("death_save", rolled, "Holds on" if lives else "Dies")
    return Change(settled.health, (event, *settled.events))
