"""Running a draft's answers through its game's steps, and changing those answers."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import CharacterT, Draft
from stillpoint_desktop.games.game import NAME_KEY, AnyGame, Game, Step
from stillpoint_desktop.rules.asker import Asked, Asker, Fills, everything, nothing
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import Answer


@frozen
class StepProgress:
    """`waits_for` has the titles of the unfinished steps that this one needs.

    `before` is the character as the step found it.
    """

    step: Step[Any, Any]
    before: Any
    asked: tuple[Asked, ...] = ()
    waits_for: tuple[str, ...] = ()

    @property
    def is_done(self) -> bool:
        return not self.waits_for and all(asked.answer for asked in self.asked)


@frozen
class Progress(Generic[CharacterT]):
    """`draft` includes whatever the app answered on the way."""

    draft: Draft
    character: CharacterT
    steps: dict[str, StepProgress]

    @property
    def is_done(self) -> bool:
        return all(step.is_done for step in self.steps.values())

    def settled_values(self, game: AnyGame) -> dict[str, Explained]:
        """The numbers that the finished steps have given."""
        rules = game.rules(self.draft.rule_set)
        values = game.values(self.character, rules)
        done = (each.step for each in self.steps.values() if each.is_done)
        keys = (key for step in done for key in step.settled_keys(rules))
        return {key: values[key] for key in keys if key in values}


def run_draft(
    game: Game[CharacterT, Any],
    draft: Draft,
    fills: Fills = nothing,
    rng: Random | None = None,
    only_step: str = "",
) -> Progress[CharacterT]:
    """Go as far as the answers allow. The app adds those that `fills` takes, in one step or all."""
    rules = game.rules(draft.rule_set)
    character = game.blank(rules).but(id=draft.id, rule_set=draft.rule_set)
    answers = draft.answers
    steps: dict[str, StepProgress] = {}
    for step in game.steps(draft.mode):
        waits_for = tuple(steps[need].step.title for need in step.needs if not steps[need].is_done)
        asker = Asker(answers, fills if only_step in ("", step.id) else nothing, rng)
        before = character
        if not waits_for:
            with asker.allow_unanswered():
                character = step.run(character, rules, asker)
        answers = asker.answers
        steps[step.id] = StepProgress(step, before, tuple(asker.asked), waits_for)
    return Progress(draft.but(answers=answers, name=character.name), character, steps)


def roll_the_rest(
    game: Game[CharacterT, Any], draft: Draft, rng: Random | None = None
) -> Progress[CharacterT]:
    return run_draft(game, draft, everything, rng)


def reroll_unlocked(game: AnyGame, draft: Draft, rng: Random | None = None) -> Draft:
    locked = {key: answer for key, answer in draft.answers.items() if answer.locked}
    return roll_the_rest(game, draft.but(answers=locked), rng).draft


def with_answers(draft: Draft, answers: Mapping[str, Answer]) -> Draft:
    """Later answers stay, and count for as long as they still fit their questions."""
    return draft.but(answers={**draft.answers, **answers})


def without_answers(draft: Draft, drops: Callable[[str], bool]) -> Draft:
    return draft.but(answers={k: answer for k, answer in draft.answers.items() if not drops(k)})


def players_choice(value: object) -> Answer:
    """What the player chose is locked, so that a reroll keeps it."""
    return Answer.checked({"value": value, "by_player": True, "locked": True})


def renamed(draft: Draft, name: str) -> Draft:
    return with_answers(draft, {NAME_KEY: players_choice(name)}).but(name=name)
