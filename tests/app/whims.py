"""A table that does whatever comes to mind. It knows actions only by their declarations."""

from stillpoint_desktop.dice.rolling import roll
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.rules import questions
from stillpoint_desktop.rules.questions import Answer


class Whims:
    """`objects` are offered to any argument that takes one; most are wrong for it."""

    def __init__(self, rng, objects):
        self.rng, self.objects = rng, objects

    def request(self, ctx, action):
        """One of the action's menu entries, with some more arguments."""
        offer = self.rng.choice(list(catalogue.offers_of(ctx, action)) or [None])
        given = dict(offer.request.arguments) if offer else {}
        for argument in action.arguments:
            if argument.name not in given and self.rng.random() < 0.45:
                given[argument.name] = self._given(argument, argument.question(ctx))
        return Request(ctx.request.who, action.id, given, asks_first=self.rng.random() < 0.2)

    def answer(self, question):
        if isinstance(question, questions.RollQuestion):
            return Answer(roll=roll(question.dice, self.rng))
        if isinstance(question, questions.NumberQuestion):
            return Answer(value=self._number(question))
        return question.invent(self.rng)

    def _given(self, argument, question):
        if self.rng.random() < 0.03:
            return "nonsense"
        if argument.takes == "object":
            return self.rng.choice(self.objects)
        if argument.takes == "choice" and not question.options:
            return "nothing"
        if question is None:
            return []
        if argument.takes == "list":
            return [option.id for option in question.options if self.rng.random() < 0.7]
        return self.answer(question).value

    def _number(self, question):
        if question.takes_dice and self.rng.random() < 0.2:
            return "2d6"
        most = self.rng.choice([3, 12, 130])
        low = max(question.low, -most)
        return self.rng.randint(low, max(low, min(question.high, most)))
