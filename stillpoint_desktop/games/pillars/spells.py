"""Which spells a caster can learn or master next, and at what cost."""

from stillpoint_desktop.games.pillars.character import Named, PillarsCharacter, Spell
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.schema.root import PillarsRules


def new_spell(rule: SpellRule, school: Named) -> Spell:
    return Spell(
        entry=rule.id, name=rule.name, school=school, level=rule.level, must_hit=rule.must_hit
    )


def current_spell(rules: PillarsRules, spell: Spell) -> Spell:
    """The spell with its name and level in these rules, or as stored if they lack it."""
    rule = rules.spells.get(spell.entry)
    if rule is None:
        return spell
    above = rules.learning.counter_levels_above if spell.is_counter else 0
    return spell.but(name=rule.name, level=rule.level + above)


def next_spells(character: PillarsCharacter, rules: PillarsRules) -> list[Spell]:
    """The new spells whose prerequisite is met, then the known ones at their next mastery."""
    found = []
    for school in character.schools:
        known = [spell for spell in character.spells if spell.school.entry == school.entry]
        levels = {0, *(current_spell(rules, spell).level for spell in known)}
        entries = {spell.entry for spell in known if not spell.is_counter}
        found += [
            new_spell(rule, school)
            for rule in rules.spells_of(school.entry)
            if rule.id not in entries and rule.level - 1 in levels
        ]
    most = rules.mastery.span()[1]
    return found + [s.but(mastery=s.mastery + 1) for s in character.spells if s.mastery < most]


def cost_to_reach(rules: PillarsRules, spell: Spell) -> int:
    """The points for one of `next_spells`."""
    if spell.mastery == 1:
        return spell.level * rules.learning.points_per_level
    return spell.mastery * rules.learning.points_per_mastery


def put_spell(character: PillarsCharacter, spell: Spell) -> PillarsCharacter:
    """Add a spell, or replace the same one at another mastery."""
    spells = {(s.school, s.entry or s.name, s.is_counter): s for s in (*character.spells, spell)}
    return character.but(spells=tuple(spells.values()))
