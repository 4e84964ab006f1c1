"""The Play menu of a Pillars character."""

from collections.abc import Callable, Iterator
from functools import partial

from stillpoint_desktop.games.pillars.gm import open_questions
from stillpoint_desktop.games.pillars.play import advancement, checks, combat, magic, trackers
from stillpoint_desktop.games.pillars.play.inventory import buy_item
from stillpoint_desktop.games.pillars.play.results import Play, Played
from stillpoint_desktop.games.pillars.play.story import hear_answer
from stillpoint_desktop.games.pillars.weapons import weapons_of
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.pillars.parts import Sheet

_MOST_NUMBER_KEYS = 9


def commands(model: Sheet) -> Iterator[Command]:
    def play(title: str, action: Play, group: int, shortcut: str = "") -> Command:
        run = partial(model.perform, title.removesuffix("…"), action)
        return Command(title, run, group=group, shortcut=shortcut)

    for position, (key, score) in enumerate(model.rules.scores.items(), start=1):
        shortcut = f"Alt+{position}" if position <= _MOST_NUMBER_KEYS else ""
        yield play(f"{score.name} check", partial(checks.check, score=key), 0, shortcut)
    yield play("Check…", checks.any_check, 0, "Ctrl+Shift+K")
    for verb, action, key in (("Attack", combat.attack, "A"), ("Parry", combat.parry, "Y")):
        run = partial(_with_first_weapon, model, verb, action)
        yield Command(f"{verb} with the first weapon", run, group=1, shortcut=f"Ctrl+Shift+{key}")
    yield play("Cast a spell…", magic.cast_any, 2, "Ctrl+Shift+J")
    yield play("Take a hit…", trackers.take_any_hit, 3, "Ctrl+T")
    yield play("Death save", trackers.death_save, 3, "Ctrl+Shift+X")
    yield play("Rest…", trackers.rest, 3, "Ctrl+R")
    yield play("Gain a skill point", partial(advancement.change_points, amount=1), 4)
    yield play("Learn a skill…", advancement.learn_skill, 4)
    yield play("Learn a spell…", advancement.learn_spell, 4)
    yield play("Birthday", advancement.have_birthday, 4)
    yield play("Buy an item…", buy_item, 5)
    yield Command(
        "Answer a question for the GM…",
        partial(_answer_next, model),
        group=5,
        is_enabled=lambda: bool(open_questions(model.character)),
    )


def _with_first_weapon(model: Sheet, verb: str, action: Callable[..., Played]) -> None:
    weapon = weapons_of(model.character, model.rules)[0]
    model.perform(f"{verb}: {weapon.name}", partial(action, weapon=weapon))


def _answer_next(model: Sheet) -> None:
    for question in open_questions(model.character)[:1]:
        model.perform("The GM answers", partial(hear_answer, question_id=question.id))
