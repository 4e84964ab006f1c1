"""Which of an action's questions are shown, and which of them share a block of the form."""

from collections.abc import Mapping, Sequence
from typing import Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import (
    FlagQuestion,
    GoAheadQuestion,
    NumberQuestion,
    Question,
    RollQuestion,
)

Names = Mapping[str, str]  # of the combatants, by id


@frozen
class Group:
    """One question on a line, a run of tick boxes, or a table with a row for each person."""

    kind: Literal["line", "ticks", "people"]
    key: str
    asked: list[Asked]


def groups_of(all_asked: Sequence[Asked], names: Names) -> list[Group]:
    shown = _still_shown(all_asked)
    people = {each.question.asked_of for each in shown if _is_personal(each.question, names)}
    groups: dict[tuple[str, str], Group] = {}
    run = Group("ticks", "", [])
    for asked in shown:
        question = asked.question
        if isinstance(question, FlagQuestion):
            if not run.asked or _family(question) != _family(run.asked[-1].question):
                run = groups["ticks", question.key] = Group("ticks", question.key, [])
            run.asked.append(asked)
            continue
        run = Group("ticks", "", [])
        is_in_table = len(people) > 1 and _is_personal(question, names)
        new = Group("people", "", []) if is_in_table else Group("line", question.key, [])
        groups.setdefault((new.kind, new.key), new).asked.append(asked)
    return list(groups.values())


def go_ahead_in(all_asked: Sequence[Asked]) -> GoAheadQuestion | None:
    """The one that waits. It is the form's button, and has no block."""
    open_ones = (each.question for each in all_asked if each.answer is None)
    return next((each for each in open_ones if isinstance(each, GoAheadQuestion)), None)


def column_of(question: Question) -> str:
    return question.key.removeprefix(question.asked_of)


def without_name(question: Question, names: Names) -> str:
    """Its label in a row that already says whose it is."""
    name = names[question.asked_of]
    return question.label.removeprefix(f"{name}: ").removeprefix(f"{name}’s ")


def _still_shown(all_asked: Sequence[Asked]) -> list[Asked]:
    """What was gone ahead with makes room for what follows. Dice stay, so a slip can be mended."""
    shown: list[Asked] = []
    for asked in all_asked:
        question = asked.question
        if not isinstance(question, GoAheadQuestion):
            shown.append(asked)
        elif asked.answer and not question.breaks_rule:
            shown = [each for each in shown if each.answer is None or each.answer.roll]
    return shown


def _is_personal(question: Question, names: Names) -> bool:
    is_theirs = question.asked_of in names and question.key.startswith(f"{question.asked_of}.")
    return is_theirs and isinstance(question, RollQuestion | NumberQuestion)


def _family(question: Question) -> str:
    return question.key.partition(".")[0] if "." in question.key else ""
