"""A finished character's scores: changing them by hand, and what age will do to them."""

from stillpoint_desktop.base.wording import listed, signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter, ScoreGrant
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.values import score_terms, score_values

_BY_HAND = "Changed on the sheet"


def set_score(
    character: PillarsCharacter, rules: PillarsRules, key: str, score: int
) -> PillarsCharacter:
    """The score becomes this, by one term of its own, so that what was rolled stays on record."""
    grants = [g for g in character.score_grants if (g.score, g.reason) != (key, _BY_HAND)]
    without = character.but(score_grants=tuple(grants))
    own = [adjustment for adjustment in character.adjustments if adjustment.key == key]
    if any(adjustment.mode == "set" for adjustment in own):  # it would hide the new score
        without, own = (
            without.but(adjustments=tuple(a for a in without.adjustments if a.key != key)),
            [],
        )
    rest = sum(each.amount for each in score_terms(without, rules, key))
    if not (amount := score - rest - sum(adjustment.amount for adjustment in own)):
        return without
    by_hand = ScoreGrant(score=key, amount=amount, reason=_BY_HAND)
    return without.but(score_grants=(*grants, by_hand))


def next_aging(character: PillarsCharacter, rules: PillarsRules) -> str:
    """The next birthday that changes a score, in words."""
    now = score_values(character, rules)
    for age in (row.low for row in rules.aging.in_order if row.low > character.age):
        then = score_values(character.but(age=age), rules)
        moves = ((score.name, then[k].value - now[k].value) for k, score in rules.scores.items())
        if words := listed(f"{name} {signed(move)}" for name, move in moves if move):
            return f"At {age}: {words}."
    return "The years can take no more."
