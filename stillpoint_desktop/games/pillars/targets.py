"""The terms of a roll's target."""

from dataclasses import replace

from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.explained import Term, Values


def score_term(values: Values, score: str) -> Term:
    return replace(values[score].as_term(), entry=f"scores.{score}")


def skill_term(values: Values, key: str) -> Term:
    return replace(values[key].as_term(source="ruling"), entry="skill_levels")


def turn_terms(values: Values, rules: PillarsRules) -> tuple[Term, ...]:
    """DEX as wounds, gear and effects leave it."""
    terms = target_terms(values, rules, rules.turn_order.score)
    return (*terms, *values.effects.get("initiative", ()))


def target_terms(
    values: Values, rules: PillarsRules, score: str, skill: Term | None = None
) -> tuple[Term, ...]:
    """A score, with the skill, gear and wounds that raise or lower it as a target."""
    others = [skill] if skill else []
    if score == rules.attacks.score:
        others.append(values["dex_penalty"].as_term("Gear"))
    others.append(replace(values["wound_penalty"].as_term("Wounds"), entry="wounds"))
    return (score_term(values, score), *(term for term in others if term.amount))
