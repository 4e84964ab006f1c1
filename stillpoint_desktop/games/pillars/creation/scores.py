"""The first step: the scores."""

from collections.abc import Mapping

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.body import Method
from stillpoint_desktop.games.pillars.values import modifier_for
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Fact,
    Option,
    RollQuestion,
    SpreadQuestion,
    Tone,
)


def with_starting_scores(
    character: PillarsCharacter, rules: PillarsRules, scores: Mapping[str, int]
) -> PillarsCharacter:
    strength = scores.get(rules.scoring.bonus_from, rules.scoring.ordinary)
    bonus = modifier_for(rules, strength)
    return character.but(scores=dict(scores), starting_str=strength, con_bonus=bonus)


def make_scores(character: PillarsCharacter, rules: PillarsRules, ask: Asker) -> PillarsCharacter:
    question = ChoiceQuestion(
        key="scores.method",
        label="How to make your scores",
        options=tuple(_offer(method) for method in rules.methods.values()),
        default=next(iter(rules.methods)),
    )
    method = rules.methods[ask.choose(question)]
    if method.dice:
        return with_starting_scores(character, rules, _roll_scores(rules, ask, method))
    placed = _place_points(rules, ask, method)
    return with_starting_scores(character.but(score_origin="points"), rules, placed)


def _offer(method: Method) -> Option:
    fact = Fact("Dice", method.dice) if method.dice else Fact("Points", str(method.points))
    return option_for(method, [fact])


def _roll_scores(rules: PillarsRules, ask: Asker, method: Method) -> dict[str, int]:
    scores = {}
    for key, score in rules.scores.items():
        question = RollQuestion(
            key=f"scores.{method.id}.{key}",
            label=f"{score.full_name} ({score.name})" if score.full_name else score.name,
            hint=score.text,
            dice=method.dice,
            source=method.source_of("dice"),
        )
        with ask.allow_unanswered():
            scores[key] = ask.roll(question).total
            total, sum_words = _with_bonus(rules, scores, key)
            modifier = modifier_for(rules, total)
            tone: Tone = "good" if modifier > 0 else "bad" if modifier < 0 else "plain"
            ask.outcome(f"{sum_words}Modifier {signed(modifier)}", tone)
    return scores


def _with_bonus(rules: PillarsRules, scores: Mapping[str, int], key: str) -> tuple[int, str]:
    """A rolled score as it will count, and the reason if that is not what was rolled."""
    giver = rules.scoring.bonus_from
    bonus = key == rules.scoring.bonus_to and giver in scores and modifier_for(rules, scores[giver])
    total = scores[key] + bonus
    if not bonus:
        return total, ""
    total = max(total, rules.scoring.floor)
    return total, f"{total} with {signed(bonus)} from {rules.scores[giver].name}. "


def _place_points(rules: PillarsRules, ask: Asker, method: Method) -> dict[str, int]:
    least, most = rules.scoring.least, rules.scoring.most
    question = SpreadQuestion(
        key=f"scores.{method.id}",
        label=f"Share {method.points} points",
        hint=f"Use them all, with each score from {least} to {most}.",
        source=method.source_of("points"),
        options=tuple(option_for(score) for score in rules.scores.values()),
        total=method.points,
        low=least,
        high=most,
    )
    placed = ask.amounts(question)
    return {key: placed[key] for key in rules.scores}
