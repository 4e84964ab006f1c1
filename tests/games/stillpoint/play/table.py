"""A player who has their dice and answers ready."""

from stillpoint_desktop.dice.rolling import read_real_dice
from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import Answer, GoAheadQuestion, RollQuestion


class Player(Asker):
    """Dice are given in order, other answers by their question's label. It always goes ahead."""

    def __init__(self, *dice, says=None):
        super().__init__()
        self.dice, self.says, self.broken = [str(each) for each in dice], says or {}, []

    def answer(self, question):
        if isinstance(question, RollQuestion):
            given = Answer(roll=read_real_dice(question.dice, self.dice.pop(0)))
        elif isinstance(question, GoAheadQuestion):
            self.broken += [question.label] * question.breaks_rule
            given = Answer(value=True)
        else:
            given = Answer(value=self.says.get(question.label, question.default))
        assert question.fits(given), question
        self.answers[question.key] = given
        return super().answer(question)


def play(action, character, *args, dice=(), says=None, breaks=None, **options):
    """Run an action that uses all its dice, and breaks only the rule that is named."""
    player = Player(*dice, says=says)
    result = action(character, GAME.rules(character.rule_set), player, *args, **options)
    assert not player.dice
    assert [breaks in reason for reason in player.broken] == ([True] if breaks else [])
    return result


def shown(result, *keys):
    values = GAME.values(result.character, GAME.rules(result.character.rule_set))
    return [values[key].value for key in keys]


def kinds_of(result):
    return [event.kind for event in result.events]


def texts(result):
    return [event.text for event in result.events]
