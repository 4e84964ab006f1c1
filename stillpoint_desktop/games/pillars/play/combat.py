"""Attacks and parries. The `roll_…` functions take bare terms, so that foes can use them too."""

from dataclasses import dataclass

from stillpoint_desktop.games.pillars.character import PillarsCharacter, Use
from stillpoint_desktop.games.pillars.play.figure import able_figure
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.play.rolls import Trial
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.weapons import Weapon, weapon_skill
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.questions import RollQuestion


@dataclass(frozen=True)
class Swing:
    """An attack or a parry, as it fell."""

    succeeded: bool
    is_critical: bool
    event: Event


def roll_attack(rules: PillarsRules, ask: Asker, label: str, terms: tuple[Term, ...]) -> Swing:
    trial = weapon_trial(rules, label, terms)
    rolled = trial.roll(ask, "attack")
    hits, is_critical = trial.succeeds(rolled.total), rolled.total <= rules.attacks.critical_up_to
    verdict = "Critical hit" if is_critical else "Hit" if hits else "Miss"
    ask.outcome(verdict, "good" if hits else "bad")
    note = _natural_note(trial, rolled.total)
    return Swing(hits, is_critical, trial.event("attack", rolled, verdict, note))


def roll_parry(rules: PillarsRules, ask: Asker, label: str, terms: tuple[Term, ...]) -> Swing:
    trial = weapon_trial(rules, label, terms)
    rolled = trial.roll(ask, "parry")
    parries = trial.succeeds(rolled.total)
    notes = (_natural_note(trial, rolled.total), "Stops any hit but a critical one" * parries)
    verdict = "Parried" if parries else "Failed"
    event = trial.event("parry", rolled, verdict, " · ".join(filter(None, notes)))
    return Swing(parries, False, event)


def roll_damage(ask: Asker, name: str, dice: str) -> tuple[int, Event]:
    rolled = ask.roll(RollQuestion(key="damage", label="Damage", dice=dice))
    damage = max(0, rolled.total)
    return damage, Event(kind="damage", text=f"{name}: {damage} damage", detail=dice, roll=rolled)


def weapon_terms(
    character: PillarsCharacter,
    rules: PillarsRules,
    ask: Asker,
    weapon: Weapon,
    use: Use,
    modifier: int = 0,
) -> tuple[Term, ...]:
    """A character's target to hit or parry, once any broken rule has been waved through."""
    figure = able_figure(character, rules, ask)
    strength = figure.values[rules.attacks.weapon_score]
    if strength.value < weapon.least_str:
        needs = f"{weapon.name} needs {strength.label} {weapon.least_str}"
        ask.insist("heavy", f"{needs}, and {character.title} has {strength.text}.")
    return figure.terms(rules.attacks.score, weapon_skill(character, rules, weapon, use), modifier)


def attack(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, weapon: Weapon, modifier: int = 0
) -> Played:
    terms = weapon_terms(character, rules, ask, weapon, "hit", modifier)
    swing = roll_attack(rules, ask, weapon.name, terms)
    if not (swing.succeeded and weapon.damage):
        return Played(character, (swing.event,))
    _, event = roll_damage(ask, weapon.name, weapon.damage)
    if swing.is_critical:
        event = event.but(text=f"{event.text}, to Fatigue and Body both")
    return Played(character, (swing.event, event))


def parry(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, weapon: Weapon, modifier: int = 0
) -> Played:
    terms = weapon_terms(character, rules, ask, weapon, "parry", modifier)
    return Played(character, (roll_parry(rules, ask, f"{weapon.name} parry", terms).event,))


def weapon_trial(rules: PillarsRules, label: str, terms: tuple[Term, ...]) -> Trial:
    attacks, target = rules.attacks, Explained("Roll at or under", terms)
    surely = max(attacks.hits_up_to, attacks.critical_up_to)
    highest = max(surely, min(target.value, attacks.misses_from - 1))
    hint = f"{surely} or less always succeeds, and {attacks.misses_from} or more never does."
    return Trial(label, attacks.dice, target, lambda total: total <= highest, hint=hint)


def _natural_note(trial: Trial, total: int) -> str:
    """Why a roll went against its target."""
    if trial.succeeds(total) == (total <= trial.target.value):
        return ""
    return f"{total} always {'succeeds' if trial.succeeds(total) else 'fails'}"
