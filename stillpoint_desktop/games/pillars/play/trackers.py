"""A character's Fatigue and Body."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.play.figure import Figure, figure_of
from stillpoint_desktop.games.pillars.play.harm import (
    Change,
    roll_death_save,
    shift_pools,
    shifted,
    suffer_hit,
)
from stillpoint_desktop.games.pillars.play.results import Played
from stillpoint_desktop.games.pillars.play.rolls import Trial, roll_under
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.wounds import Health
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import FlagQuestion, NumberQuestion

MOST_DAMAGE = 9_999


def with_health(figure: Figure, health: Health) -> PillarsCharacter:
    character, before = figure.character, figure.health
    fatigue = max(0, character.fatigue.damage + before.fatigue - health.fatigue)
    body = max(0, character.body.damage + before.body - health.body)
    return character.but(
        fatigue=character.fatigue.but(damage=fatigue),
        body=character.body.but(damage=body),
        alive=health.alive,
    )


def _applied(figure: Figure, change: Change) -> Played:
    return Played(with_health(figure, change.health), change.events)


def change_pools(
    character: PillarsCharacter, rules: PillarsRules, _ask: Asker, fatigue: int = 0, body: int = 0
) -> Played:
    figure = figure_of(character, rules)
    if with_health(figure, shifted(figure.health, fatigue, body)) == character:
        return Played(character)
    return _applied(figure, shift_pools(rules, figure.health, "", fatigue, body))


def take_hit(
    character: PillarsCharacter,
    rules: PillarsRules,
    _ask: Asker,
    damage: int,
    *,
    is_critical: bool = False,
    ignores_armour: bool = False,
) -> Played:
    figure = figure_of(character, rules)
    armour = 0 if ignores_armour else figure.values["armour"].value
    return _applied(
        figure, suffer_hit(rules, figure.health, damage, armour, is_critical=is_critical)
    )


def take_any_hit(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    critical = ask.flag(FlagQuestion(key="critical", label="Critical", default=False))
    past = ask.flag(FlagQuestion(key="past", label="Ignores armour", default=False))
    damage = ask.number(
        NumberQuestion(key="damage", label="Damage", low=1, high=MOST_DAMAGE, takes_dice=True)
    )
    played = take_hit(character, rules, ask, damage, is_critical=critical, ignores_armour=past)
    ask.confirm("go", "Take the hit", ". ".join(event.text for event in played.events))
    return played


def death_trial(figure: Figure) -> Trial:
    """Against the bare score: the wound penalty is for those who can still act."""
    wounds = figure.rules.wounds
    terms, hint = (figure.score_term(wounds.save_score),), "A failure is death."
    return roll_under("Death save", wounds.save_dice, terms, ties_succeed=True, hint=hint)


def death_save(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    figure = figure_of(character, rules)
    if figure.state != "Dying":
        state = figure.state.lower()
        ask.insist("not_dying", f"Death saves are for the dying, and {character.title} is {state}.")
    return _applied(figure, roll_death_save(rules, ask, figure.health, death_trial(figure)))


def rest(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    if not (character.fatigue.damage or character.body.damage):
        raise UserError(f"{character.title} has nothing to recover.")
    if not character.alive:
        ask.insist("dead", f"{character.title} is dead, and rest will not mend that.")
    rested = regain(character, rules, ask)
    ask.confirm("go", "Take the rest", "The book has no rate of recovery, so ask your GM.")
    return rested


def regain(character: PillarsCharacter, rules: PillarsRules, ask: Asker, whose: str = "") -> Played:
    """The rules have no rate of recovery, so the amounts are asked for."""
    figure = figure_of(character, rules)
    gains = [
        ask.number(
            NumberQuestion(
                key=f"{character.id}.{rule.id}" if whose else rule.id,
                label=f"{whose}{rule.name} regained",
                hint=f"Of {pool.damage} lost",
                high=MOST_DAMAGE,
                default=min(usual, MOST_DAMAGE),
                takes_dice=True,
            )
        )
        for rule, pool, usual in (
            (rules.fatigue, character.fatigue, character.fatigue.damage),
            (rules.body, character.body, 0),
        )
    ]
    return _applied(figure, shift_pools(rules, figure.health, "Rest", *gains, kind="rest"))


def revive(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> Played:
    """Each pool rises just far enough for the character to wake."""
    ask.insist("revive", "Nothing in the rules brings back the dead.")
    figure = figure_of(character.but(alive=True, epitaph=""), rules)
    health, awake = figure.health, rules.wounds.unconscious_at + 1
    gains = (max(0, awake - health.fatigue), max(0, awake - health.body))
    return _applied(figure, shift_pools(rules, health, "Back to life", *gains, kind="revival"))
