"""A spell as one casting makes it: in its element and form, with what a Push bought."""

from collections.abc import Mapping
from dataclasses import field, replace

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.magic import MAIN, Increment, SpellForm, SpellRule
from stillpoint_desktop.games.pillars.schema.vocabulary import OWN_ELEMENT
from stillpoint_desktop.rules.effects import MOST_ROUNDS, Effect

_NO_FORM = SpellForm(name="")


@frozen
class Shape:
    """`rule` has the form's effects among its own. `gains` are totals by what was raised."""

    rule: SpellRule
    form: SpellForm = _NO_FORM
    element: str = ""
    gains: Mapping[str, int] = field(default_factory=dict)


def rule_of(rules: PillarsRules, spell: Spell) -> SpellRule:
    """A spell's counter has none of its figures."""
    if spell.is_counter:
        text = f"Stops another’s {spell.name} as it is cast."
        return SpellRule(name=spell.short_title, text=text, source="ruling")
    return rules.spells.get(spell.entry, spell.fallback)


def needs_element(rule: SpellRule) -> bool:
    is_in_effects = any(each.on == OWN_ELEMENT for each in rule.effects.values())
    return is_in_effects or any(form.element for form in rule.forms.values())


def school_element(rules: PillarsRules, spell: Spell) -> str:
    school = folded(spell.school.name)
    same = (
        k for k, e in rules.elements.items() if spell.school.entry == k or folded(e.name) == school
    )
    return next(same, "")


def shaped(rule: SpellRule, element: str = "", form: SpellForm | None = None) -> Shape:
    own = (each for each in rule.forms.values() if element and each.element == element)
    form = form or next(own, _NO_FORM)
    effects = {
        key: each.but(on=element) if element and each.on == OWN_ELEMENT else each
        for key, each in (rule.effects | form.effects).items()
    }
    return Shape(rule.but(effects=effects, ends_on=(*rule.ends_on, *form.ends_on)), form, element)


def pushed(shape: Shape, bought: Mapping[str, int]) -> Shape:
    """`bought` counts the increments by id."""
    rule, gains = shape.rule, dict(shape.gains)
    effects = dict(rule.effects)
    for key, count in bought.items():
        increment = rule.increments[key]
        gains[increment.raises] = gains.get(increment.raises, 0) + increment.amount * count
        if increment.raises == "effect":
            main = MAIN if MAIN in effects else next(iter(effects))
            effects[main] = raised(effects[main], increment, count)
        for name, each in increment.effects.items():
            effects[f"{key}_{name}"] = raised(each, each, count - 1)
    rule = rule.but(
        effects=effects,
        turns=min(MOST_ROUNDS, rule.turns + gains.get("turns", 0)),
        minutes=rule.minutes + gains.get("minutes", 0),
        armour_ignored=rule.armour_ignored + gains.get("armour_ignored", 0),
    )
    return replace(shape, rule=rule, gains=gains)


def raised(effect: Effect, by: Increment | Effect, count: int) -> Effect:
    if not count:
        return effect
    if by.dice:
        return effect.but(dice="+".join([effect.dice or str(effect.amount), *[by.dice] * count]))
    if effect.dice:
        return effect.but(dice=f"{effect.dice}{by.amount * count:+}")
    return effect.but(amount=effect.amount + by.amount * count)
