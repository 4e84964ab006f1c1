"""A spell in words, the same on the Magic tab, on its card and on the command line."""

from collections.abc import Mapping

from stillpoint_desktop.base.wording import counted, hours_or_minutes
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.shaping import rule_of, school_element, shaped
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.sources import marked


def duration_in_words(rule: SpellRule) -> str:
    time = counted(rule.turns, "turn") if rule.turns else ""
    time = hours_or_minutes(rule.minutes) if rule.minutes else time
    if rule.concentration:
        return "while concentrating" + f", then {time}" * bool(time)
    return time or ("for good" if rule.is_permanent else "instant")


def reach_in_words(rule: SpellRule) -> list[str]:
    """Its range and duration, if it has figures."""
    has_figures = (
        (rule.source_of("range") != "stand-in" and bool(rule.range))
        or rule.has_duration
        or rule.is_permanent
    )
    return [rule.range] * bool(rule.range) + [duration_in_words(rule)] * has_figures


def description_of(rules: PillarsRules, spell: Spell) -> str:
    """With what its school's element adds."""
    rule = rule_of(rules, spell)
    form = shaped(rule, school_element(rules, spell)).form
    text = rule.text and marked(rule.text, rule.source_of("text"))
    return " ".join(filter(None, [text, form.text]))


def figures_of(rules: PillarsRules, spell: Spell) -> str:
    rule = shaped(rule_of(rules, spell), school_element(rules, spell)).rule
    words = rules.vocabulary()
    sentences = effects_in_words(rule, words)
    for form in rule.forms_to_pick:
        sentences += (f"{form.name}: {x[0].lower()}{x[1:]}" for x in effects_in_words(form, words))
    return " ".join(f"{each}." for each in sentences)


def increments_in_words(rule: SpellRule) -> str:
    words = [each.in_brief for each in rule.increments.values()]
    return f"Push: {'; '.join(words)}." if words else ""


def bought_in_words(rule: SpellRule, bought: Mapping[str, int]) -> str:
    return ", ".join(rule.increments[key].name + f" ×{n}" * (n > 1) for key, n in bought.items())
