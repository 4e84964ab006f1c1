"""A finished character's scores: changing them by hand, and what age will do to them."""

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter, ScoreGrant, Year
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.values import aging_terms, score_terms

AGING_AT = "Aging at "
_BY_HAND = "Changed on the sheet"


def set_score(
    character: PillarsCharacter, rules: PillarsRules, key: str, score: int
) -> PillarsCharacter:
    """The score becomes this, by one term of its own, so that what was rolled stays on record."""
    grants = [g for g in character.score_grants if (g.score, g.reason) != (key, _BY_HAND)]
    without = character.but(score_grants=tuple(grants))
    own = [adjustment for adjustment in character.adjustments if adjustment.key == key]
    if any(adjustment.mode == "set" for adjustment in own):  # it would hide the new score
        without = without.but(adjustments=tuple(a for a in without.adjustments if a.key != key))
        own = []
    rest = sum(each.amount for each in score_terms(without, rules, key))
    if not (amount := score - rest - sum(adjustment.amount for adjustment in own)):
        return without
    by_hand = ScoreGrant(score=key, amount=amount, reason=_BY_HAND)
    return without.but(score_grants=(*grants, by_hand))


def aging_between(rules: PillarsRules, younger: int, older: int) -> list[str]:
    """Each birthday after `younger`, up to `older`, that changes a score, in words."""

    def total(key: str, age: int) -> int:
        return sum(term.amount for term in aging_terms(rules, key, age))

    found = []
    for age in sorted(row.low for row in rules.aging.rows.values() if younger < row.low <= older):
        moves = ((s.name, total(key, age) - total(key, age - 1)) for key, s in rules.scores.items())
        if words := ", ".join(f"{name} {signed(move)}" for name, move in moves if move):
            found.append(f"{AGING_AT}{age}: {words}")
    return found


def aging_in(character: PillarsCharacter, rules: PillarsRules, year: Year) -> str:
    """What the birthday that ends a year took. Scores that were typed in had aged already."""
    if not year.survived or year.age < (character.entered_at_age or 0):
        return ""
    return "".join(aging_between(rules, year.age, year.age + 1))


def next_aging(character: PillarsCharacter, rules: PillarsRules) -> str:
    coming = aging_between(rules, character.age, rules.aging.span()[1])
    return f"{coming[0]}." if coming else "The years can take no more."
