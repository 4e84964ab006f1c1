"""Casting a spell: plainly, pushed, or against another."""

from dataclasses import dataclass

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.play.combat import roll_attack
from stillpoint_desktop.games.pillars.play.figure import Figure, able_figure
from stillpoint_desktop.games.pillars.play.harm import shift_pools, shifted
from stillpoint_desktop.games.pillars.play.push import Stake, risk_text, roll_push
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.play.rolls import Trial, roll_under
from stillpoint_desktop.games.pillars.play.trackers import with_health
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.spells import (
    casting_costs,
    casting_score,
    current_spell,
    is_counter,
    is_push,
)
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import ChoiceQuestion, NumberQuestion, Option

_MOST_LEVEL = 99


@dataclass(frozen=True)
class _Casting:
    figure: Figure
    spell: Spell
    cost: int
    trial: Trial


def cast(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, key: str, modifier: int = 0
) -> Played:
    """`key` is the `Spell.key` of a known spell. A counter first asks what it is up against."""
    casting = _prepare(character, rules, ask, key, modifier)
    if not is_counter(rules, casting.spell):
        return _release(casting, ask, Stake())[1]
    level = _ask_rival_level(casting, ask)
    worked, played = _release(casting, ask, Stake())
    stops = worked and casting.spell.level >= level
    verdict = Event(
        kind="counter",
        text=f"The level-{level} spell {'is countered' if stops else 'goes through'}",
        tone="good" if stops else "bad",
    )
    return Played(played.character, (*played.events, verdict))


def cast_any(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    spells = [current_spell(rules, s) for s in character.spells if not is_push(rules, s)]
    if not spells:
        raise UserError(f"{character.title} knows no spell to cast.")
    options = tuple(Option(id=spell.key, label=spell.title) for spell in spells)
    key = ask.choose(
        ChoiceQuestion(key="spell", label="Spell", options=options, default=options[0].id)
    )
    casting = _prepare(character, rules, ask, key, 0)
    ask.confirm("cast_it", "Cast it", f"{casting.trial.odds}. {casting.trial.hint}")
    return cast(character, rules, ask, key)


def cast_pushed(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, key: str, modifier: int = 0
) -> Played:
    casting = _prepare(character, rules, ask, key, modifier)
    if rules.push.spell and not any(is_push(rules, spell) for spell in character.spells):
        ask.insist("no_push", f"{character.title} has not learned {rules.push.name}.")
    return _release(casting, ask, _ask_stake(casting, ask))[1]


def _prepare(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, key: str, modifier: int
) -> _Casting:
    known = next((spell for spell in character.spells if spell.key == key), None)
    if known is None:
        raise UserError(f"{character.title} no longer knows that spell.")
    figure, spell = able_figure(character, rules, ask), current_spell(rules, known)
    cost = max(0, casting_costs(character.but(spells=[known]), rules)[key].value)
    trial = roll_under(
        spell.title,
        rules.casting.dice,
        figure.terms(casting_score(rules, spell), modifier=modifier),
        ties_succeed=rules.checks.ties_succeed,
        hint=f"It costs {cost} {rules.fatigue.name}.",
    )
    return _Casting(figure, spell, cost, trial)


def _ask_rival_level(casting: _Casting, ask: Asker) -> int:
    spell, above = casting.spell, casting.figure.rules.learning.counter_levels_above
    question = NumberQuestion(
        key="rival",
        label="Level of the spell to counter",
        low=1,
        high=_MOST_LEVEL,
        default=min(_MOST_LEVEL, max(1, spell.level - above * spell.is_counter)),
    )
    level = ask.number(question)
    if level > spell.level:
        ask.insist("weak", f"{spell.title} cannot stop a spell above level {spell.level}.")
    else:
        ask.confirm("go", "Counter it", casting.trial.odds)
    return level


def _ask_stake(casting: _Casting, ask: Asker) -> Stake:
    rules = casting.figure.rules
    push, most = rules.push, rules.push.span()[1]
    amounts = (
        NumberQuestion(
            key=f"extra.{pool.id}",
            label=f"Extra {pool.name}",
            hint=f"{each} for each +1",
            high=most,
            default=min(usual, most),
        )
        for pool, each, usual in (
            (rules.fatigue, push.fatigue_per_effect, push.fatigue_per_effect),
            (rules.body, push.body_per_effect, 0),
        )
    )
    stake = Stake(*map(ask.number, amounts))
    if stake.points > most:
        ask.insist("too_many", f"A push is {most} points at most.")
    paid = shifted(casting.figure.health, -casting.cost)
    risks = (
        f"\nThen, if it is cast:\n{risk_text(rules, paid, stake)}" if stake.points else "No push."
    )
    # The key has the stake in it, so that new amounts show their risks before they are run.
    ask.confirm(f"go.{stake.fatigue}.{stake.body}", "Cast it", f"{casting.trial.odds}.\n{risks}")
    return stake


def _release(casting: _Casting, ask: Asker, stake: Stake) -> tuple[bool, Played]:
    """Whether the spell was cast, and all that came of trying."""
    figure, trial, rules = casting.figure, casting.trial, casting.figure.rules
    rolled = trial.roll(ask, "cast")
    worked = trial.succeeds(rolled.total)
    is_free = not worked and trial.succeeds(rolled.total - rules.casting.free_misses)
    verdict = "Cast" if worked else "Near miss" if is_free else "Failed"
    event = trial.event("cast", rolled, verdict, f"Costs no {rules.fatigue.name}" * is_free)
    events, health = [event, *_special(rules, event)], figure.health
    if not is_free:
        paid = shift_pools(rules, health, f"Cost {casting.cost}", -casting.cost)
        events, health = [*events, *paid.events], paid.health
    if worked and stake.points:
        pushed = roll_push(rules, ask, health, stake)
        events, health = [*events, *pushed.events], pushed.health
    if worked and casting.spell.must_hit and health.alive == figure.health.alive:
        terms = figure.terms(rules.attacks.score)
        aimed = roll_attack(rules, ask, f"{casting.spell.name} to hit", terms).event
        events += [aimed, *_special(rules, aimed)]
    return worked, Played(with_health(figure, health), tuple(events))


def _special(rules: PillarsRules, event: Event) -> list[Event]:
    if event.roll is None or event.roll.total not in rules.casting.special_rolls:
        return []
    return [Event(kind="special_roll", text=f"Special roll ({event.roll.total}): ask the GM")]
