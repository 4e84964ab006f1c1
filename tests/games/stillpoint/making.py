"""Shorthand for the characters and drafts that these tests need."""

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import players_choice, run_draft
from stillpoint_desktop.games.stillpoint.character import (
    HeldCalling,
    HeldTending,
    HeldWorking,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.games.stillpoint.gear import add_item
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import Answer

RULES = GAME.rules()
STANDARD = RuleSet()
NO_EXTRAS = RuleSet(extras=False)
SCORE_WITH_MODIFIER = {-3: 3, -2: 4, -1: 7, 0: 10, 1: 13, 2: 16, 3: 18}


def hero(calling="marcher", gear=(), vigor=10, finesse=10, wits=10, will=10, **fields):
    character = StillpointCharacter(
        calling=HeldCalling.of(RULES.callings[calling]),
        scores={"vigor": vigor, "finesse": finesse, "wits": wits, "will": will},
        **fields,
    )
    for key in gear:
        character = add_item(character, RULES, RULES.gear[key])
    return character


def number(character, key, rules=RULES):
    return GAME.values(character, rules)[key].value


def house(**changes):
    return RuleSet(id="ours", name="Ours", changes=changes)


def rolled(dice, total):
    return Answer(roll=Roll(notation=dice, total=total))


def scores(*totals):
    keys = ("vigor", "finesse", "wits", "will")
    return {f"scores.{key}": rolled("3d6", n) for key, n in zip(keys, totals, strict=True)}


def drafted(answers, rule_set=STANDARD, mode="build"):
    answers = {k: v if isinstance(v, Answer) else players_choice(v) for k, v in answers.items()}
    return run_draft(GAME, Draft(game="stillpoint", mode=mode, rule_set=rule_set, answers=answers))


def questions(progress, step):
    return {asked.question.key: asked.question for asked in progress.steps[step].asked}


def inventory(character):
    return {item.entry or item.fallback.name: item.quantity for item in character.items}


def wren(**fields):
    """Grit 9, Quick 4, Guard 3, and a longsword at Attack Value 13 for d8+1."""
    return hero(gear=["longsword", "chain_shirt"], vigor=14, name="Wren", **fields)


def attacks(value=10, damage="d4", **fields):
    """For a stat block that has one."""
    return {"main": {"name": "Blow", "attack_value": value, "damage": damage, **fields}}


def workings(*keys):
    return tuple(HeldWorking.of(RULES.workings[key]) for key in keys)


def tendings(*keys):
    return tuple(HeldTending.of(RULES.tendings[key]) for key in keys)


def bonuses(**amounts):
    return {on: Effect(on=on, amount=amount) for on, amount in amounts.items()}
