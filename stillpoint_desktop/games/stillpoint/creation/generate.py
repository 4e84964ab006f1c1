"""A whole character at once, with whatever was wished for."""

from random import Random

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.dice.rolling import Roll, bounds
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import players_choice, roll_the_rest
from stillpoint_desktop.games.game import NAME_KEY, Game, Wishes
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.creation.calling import CALLING_KEY, LEVEL_KEY
from stillpoint_desktop.games.stillpoint.creation.scores import score_key
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.rules.entries import require_named
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import Answer


def generate(
    game: Game[StillpointCharacter, StillpointRules], rule_set: RuleSet, wishes: Wishes, rng: Random
) -> StillpointCharacter:
    rules = game.rules(rule_set)
    answers = _score_answers(wishes.scores, rules) if wishes.scores else {}
    if wishes.name.strip():
        answers[NAME_KEY] = players_choice(wishes.name)
    if (calling := wishes.particular.get("calling")) is not None:
        chosen = require_named(rules.callings, str(calling), "Calling")
        answers[CALLING_KEY] = players_choice(chosen.id)
    if (level := wishes.particular.get("level")) is not None:
        if type(level) is not int or not 1 <= level <= rules.top_level:
            raise UserError(f"The level must be from 1 to {rules.top_level}, not {level}.")
        answers[LEVEL_KEY] = players_choice(level)
    draft = Draft(game=game.id, rule_set=rule_set, answers=answers)
    return roll_the_rest(game, draft, rng).character


def _score_answers(scores: tuple[int, ...], rules: StillpointRules) -> dict[str, Answer]:
    if len(scores) != len(ATTRIBUTES):
        names = listed(rules.attributes[key].name for key in ATTRIBUTES)
        raise UserError(f"STILLPOINT takes four scores ({names}); you gave {len(scores)}.")
    dice = rules.scores.bolder_dice if rules.scores.use_bolder_dice else rules.scores.dice
    lowest, highest = bounds(dice)
    answers = {}
    for key, score in zip(ATTRIBUTES, scores, strict=True):
        if not lowest <= score <= highest:
            name = rules.attributes[key].name
            raise UserError(f"{name} must be from {lowest} to {highest}, not {score}.")
        answers[score_key(key)] = Answer(roll=Roll(notation=dice, total=score), by_player=True)
    return answers
