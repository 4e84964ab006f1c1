"""Spells: what can be learned or mastered next, and what each costs to learn and to cast."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.games.pillars.character import NO_ENTRY, PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.magic import Answer, SpellRule
from stillpoint_desktop.rules.explained import Explained, Term, Values
from stillpoint_desktop.rules.rule_refs import EntryRef


def new_spell(rule: SpellRule, school: EntryRef) -> Spell:
    kept = SpellRule(name=rule.name, level=rule.level, must_hit=rule.must_hit)
    return Spell(entry=rule.id, fallback=kept, school=school)


def current_spell(rules: PillarsRules, spell: Spell) -> Spell:
    """The spell as these rules have it, or as stored if they lack it."""
    rule = rules.spells.get(spell.entry)
    if rule is None:
        return spell
    above = rules.learning.counter_levels_above if spell.is_counter else 0
    must_hit = rule.must_hit and not spell.is_counter
    kept = spell.fallback.but(name=rule.name, level=rule.level + above, must_hit=must_hit)
    return spell.but(fallback=kept)


def known_spells(character: PillarsCharacter, rules: PillarsRules) -> list[Spell]:
    """Those in a stat block, then those that were learned or mastered."""
    block = character.stat_block
    listed = (
        [
            new_spell(rules.spells[key], NO_ENTRY).but(mastery=block.mastery)
            for key in block.spells
            if key in rules.spells
        ]
        if block
        else []
    )
    return list({spell.key: spell for spell in (*listed, *character.spells)}.values())


def casting_score(rules: PillarsRules, spell: Spell) -> str:
    rule = rules.spells.get(spell.entry)
    wanted = (spell.cast_with, rule.cast_with if rule else "int", *rules.scores)
    return next(key for key in wanted if key in rules.scores)


def is_counter(rules: PillarsRules, spell: Spell) -> bool:
    rule = rules.spells.get(spell.entry)
    return spell.is_counter or bool(rule and rule.counters)


def countered_spell(rules: PillarsRules, counter: Spell) -> str:
    """The name of the one spell that it stops. Blank if it stops any up to its level."""
    rule = rules.spells.get(counter.entry)
    return counter.name if counter.is_counter else rule.counters_only if rule else ""


def can_counter(rules: PillarsRules, counter: Spell, spell: Spell) -> bool:
    if counter.is_counter:
        return _is_same(counter, spell)
    if only := countered_spell(rules, counter):
        return folded(only) in (folded(spell.name), spell.entry)
    return is_counter(rules, counter) and spell.level <= counter.level


def mastery_answers(rules: PillarsRules, known: Iterable[Spell], spell: Spell) -> list[Answer]:
    """What someone's mastery of their own spells lets them do about another's."""
    found: list[Answer] = []
    rule = rules.spells.get(spell.entry, spell.fallback)
    schools = (spell.school.entry,) if spell.school.entry else rule.schools
    for own in (each for each in known if each.mastery > 1 and not each.is_counter):
        for row in (row for row in rules.mastery.in_order if row.low <= own.mastery):
            if _is_same(own, spell):
                found += row.answers
            elif row.reflects_school and own.school.entry in schools:
                found.append("reflect")
    return list(dict.fromkeys(found))


def _is_same(one: Spell, other: Spell) -> bool:
    return (one.entry or one.name) == (other.entry or other.name)


def is_push(rules: PillarsRules, spell: Spell) -> bool:
    return bool(spell.entry) and spell.entry == rules.push.spell


def unknown_spells(character: PillarsCharacter, rules: PillarsRules) -> list[Spell]:
    """All that the caster's schools have left to teach: spells by level, then their counters."""
    spells = [
        new_spell(rule, school)
        for school in character.schools
        for rule in sorted(rules.spells_of(school.entry), key=lambda rule: rule.level)
    ]
    counters = [
        current_spell(rules, spell.but(is_counter=True))
        for spell in spells
        if not is_counter(rules, spell) and not is_push(rules, spell)
    ]
    known = {spell.key for spell in character.spells}
    return [spell for spell in (*spells, *counters) if spell.key not in known]


def unmet_need(character: PillarsCharacter, rules: PillarsRules, spell: Spell) -> str:
    """What a caster must know before a new spell, if they do not."""
    known = (each for each in character.spells if each.school.entry == spell.school.entry)
    below = spell.level - 1
    if not below or any(current_spell(rules, each).level == below for each in known):
        return ""
    return f"a level-{below} {spell.school.name} spell"


def next_spells(character: PillarsCharacter, rules: PillarsRules) -> list[Spell]:
    """The new spells whose prerequisite is met, then the known ones at their next mastery."""
    found = [s for s in unknown_spells(character, rules) if not unmet_need(character, rules, s)]
    most = rules.mastery.span()[1]
    return found + [s.but(mastery=s.mastery + 1) for s in character.spells if s.mastery < most]


def cost_to_reach(rules: PillarsRules, spell: Spell) -> int:
    """The points for one of `next_spells`."""
    if spell.mastery == 1:
        return spell.level * rules.learning.points_per_level
    return spell.mastery * rules.learning.points_per_mastery


def casting_costs(character: PillarsCharacter, rules: PillarsRules) -> Values:
    """Each spell's cost in Fatigue by `Spell.key`, adjustments included."""
    costs = Values(character.adjustments)
    for spell in known_spells(character, rules):
        costs.put(spell.key, casting_cost(rules, current_spell(rules, spell)))
    return costs


def casting_cost(rules: PillarsRules, spell: Spell) -> Explained:
    casting = rules.casting
    full = spell.level * casting.fatigue_per_level
    terms = [Term(f"Level {spell.level}", full, casting.source_of("fatigue_per_level"), "casting")]
    reached = [row for row in rules.mastery.in_order if row.low <= spell.mastery and row.saves]
    if reached:
        best = max(reached, key=lambda row: Fraction(row.saves, row.out_of))
        left = ceil(full * (1 - Fraction(best.saves, best.out_of)))
        terms.append(Term(best.name, left - full, best.source_of("saves"), "mastery"))
    cost = Explained(f"Fatigue for {spell.title}", tuple(terms))
    return cost.at_least(casting.least_cost, casting.source_of("least_cost"))


def put_spell(character: PillarsCharacter, spell: Spell) -> PillarsCharacter:
    """Add a spell, or replace the same one as it was."""
    spells = {each.key: each for each in (*character.spells, spell)}
    return character.but(spells=tuple(spells.values()))


def remove_spell(character: PillarsCharacter, key: str) -> PillarsCharacter:
    return character.but(
        spells=tuple(spell for spell in character.spells if spell.key != key),
        adjustments=tuple(each for each in character.adjustments if each.key != key),
    )
