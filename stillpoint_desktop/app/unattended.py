"""Running an action where nobody can be asked, as on the command line."""

from collections.abc import Sequence
from random import Random, SystemRandom

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed, shortened
from stillpoint_desktop.dice.rolling import checked_face
from stillpoint_desktop.rules.asker import Asker, only_dice
from stillpoint_desktop.rules.questions import (
    Answer,
    ChoiceQuestion,
    GoAheadQuestion,
    Question,
    RollQuestion,
)


class BrokenRuleError(UserError):
    """The action can be done anyway, if the table says so."""


class GivenDice(Random):
    """Each die shows the next of `faces`. Once they run out, `rest` rolls."""

    def __init__(self, faces: Sequence[int] = (), rest: Random | None = None) -> None:
        super().__init__()
        self._faces, self._rest = list(faces), rest or SystemRandom()

    def randint(self, a: int, b: int) -> int:
        return checked_face(self._faces.pop(0), b) if self._faces else self._rest.randint(a, b)


class UnattendedAsker(Asker):
    """It rolls the dice, takes defaults, declines offers, and refuses whatever else is open."""

    def __init__(self, rng: Random | None = None, *, anyway: bool = False) -> None:
        super().__init__(fills=only_dice, rng=rng)
        self._anyway = anyway

    def answer(self, question: Question) -> Answer:
        is_open = question.key not in self.answers and question.default is None
        if is_open and not isinstance(question, RollQuestion):
            self.answers[question.key] = self._unasked(question)
        return super().answer(question)

    def _unasked(self, question: Question) -> Answer:
        if isinstance(question, GoAheadQuestion):
            if question.breaks_rule and not self._anyway:
                raise BrokenRuleError(question.label)
            return Answer(value=True)
        if question.unattended is not None:
            return Answer(value=question.unattended)
        words = f"This needs {question.key.rpartition('.')[2]}= ({question.label})."
        if isinstance(question, ChoiceQuestion):
            words += f" Choose {shortened(listed((o.label for o in question.options), 'or'), 600)}."
        raise UserError(words)
