"""Characters at the table, and actions run on typed dice."""

from functools import partial

from stillpoint_desktop.games.pillars.play import (
    advancement,
    checks,
    combat,
    inventory,
    magic,
    trackers,
)

from stillpoint_desktop.dice.rolling import read_real_dice
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Pool, named
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.games.pillars.skills import skill_named
from stillpoint_desktop.games.pillars.spells import current_spell, new_spell
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.rules.asker import Asker, UnansweredError
from stillpoint_desktop.rules.questions import Answer, GoAheadQuestion
from tests.games.pillars.making import RULES, SCORES

FIRE = named(RULES.schools["fire"])
SWORD = Item(name="Longsword", damage="2d6", least_str=12, equipped=True)
MAIL = Item(name="Mail", stops=3, dex_penalty=1, equipped=True)


def hero(fatigue=40, body=30, skills=None, **changes):
    """Every score is 12, and the pools' maximums are 40 and 30."""
    character = PillarsCharacter(
        name="Marta",
        scores=dict.fromkeys(SCORES, 12),
        fatigue=Pool(die=4, damage=40 - fatigue),
        body=Pool(die=6, damage=30 - body),
        skills=[skill_named(RULES, title, points) for title, points in (skills or {}).items()],
    )
    return character.but(**changes)


def spell(entry, **changes):
    edits = {key: changes.pop(key) for key in ("must_hit", "cast_with") if key in changes}
    made = current_spell(RULES, new_spell(RULES.spells[entry], FIRE).but(**changes))
    for field, value in edits.items():
        made = made.with_edit(field, value)
    return made


def caster(*spells, **changes):
    return hero(schools=[FIRE], spells=spells, **changes)


def attempt(action, character, *rolls, answers=None, insists=False):
    """The result, or the question that stops the action. Every roll must be used."""
    given = {key: Answer(value=value) for key, value in (answers or {}).items()}
    rolls = list(rolls)
    while True:
        try:
            result = action(character, GAME.rules(character.rule_set), Asker(given))
        except UnansweredError as stop:
            question = stop.question
            if isinstance(question, GoAheadQuestion) and (insists or not question.breaks_rule):
                given[question.key] = Answer(value=True)
            elif rolls:
                given[question.key] = Answer(roll=read_real_dice(question.dice, str(rolls.pop(0))))
            else:
                return question
        else:
            assert not rolls
            return result


def pools(result):
    values = GAME.values(result.character, RULES)
    return values["fatigue"].value, values["body"].value


def texts(result):
    return [event.text for event in result.events]


def some_action(character, rules, rng):
    weapon = rng.choice(weapons_of(character, rules))
    key = rng.choice([each.key for each in character.spells] or ["forgotten"])
    return rng.choice(
        [
            partial(checks.check, score=rng.choice(list(rules.scores))),
            checks.any_check,
            partial(combat.attack, weapon=weapon),
            partial(combat.parry, weapon=weapon),
            partial(trackers.take_hit, damage=rng.randint(0, 45), is_critical=rng.random() < 0.4),
            partial(trackers.change_pools, fatigue=rng.randint(-30, 60), body=rng.randint(-9, 40)),
            partial(inventory.change_coin, amount=rng.randint(-50, 50)),
            trackers.rest,
            trackers.death_save,
            trackers.revive,
            inventory.buy_item,
            partial(magic.cast, key=key),
            partial(magic.cast_pushed, key=key),
            magic.cast_any,
            partial(advancement.change_points, amount=rng.randint(-3, 6)),
            partial(advancement.master_spell, key=key),
            advancement.learn_skill,
            advancement.learn_spell,
            advancement.join_school,
            advancement.have_birthday,
        ]
    )
