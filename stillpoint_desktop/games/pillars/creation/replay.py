"""The years already worked out. A draft runs from the top at each change, 45 years and all."""

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.creation.keys import year_of
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.asker import Asked, Asker
from stillpoint_desktop.rules.questions import Answer


@frozen
class _Served:
    """A year depends only on its rules, the character before it, and its own answers."""

    rules: PillarsRules
    before: PillarsCharacter
    answers: dict[str, Answer]
    asked: list[Asked]
    after: PillarsCharacter


_latest: dict[int, _Served] = {}


class Replay:
    """One run of a career, which takes over the unchanged years of the run before."""

    def __init__(self, rules: PillarsRules, ask: Asker) -> None:
        self._rules, self._ask = rules, ask
        self._start = len(ask.asked)
        self._answers: dict[int | None, dict[str, Answer]] = {}
        for key, answer in ask.answers.items():
            self._answers.setdefault(year_of(key), {})[key] = answer

    def recall(self, before: PillarsCharacter) -> PillarsCharacter | None:
        """The character after the coming year, if nothing about that year has changed."""
        year, self._start = len(before.career) + 1, len(self._ask.asked)
        known = _latest.get(year)
        if known is None or known.rules is not self._rules:
            return None
        if known.answers != self._answers.get(year) or known.before != before:
            return None
        self._ask.asked += known.asked
        return known.after

    def remember(self, before: PillarsCharacter, after: PillarsCharacter) -> None:
        """Keep the year that was served since `recall` found nothing."""
        year, asked = len(after.career), self._ask.asked[self._start :]
        keys = {*self._answers.get(year, ()), *(each.question.key for each in asked)}
        answers = {key: self._ask.answers[key] for key in keys if key in self._ask.answers}
        _latest[year] = _Served(self._rules, before, answers, asked, after)
