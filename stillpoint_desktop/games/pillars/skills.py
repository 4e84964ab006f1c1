"""Skills: their levels, and gaining, editing and losing them."""

from math import isqrt

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill, Use
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.explained import Explained, Term, Values

WEAPON_USES: tuple[Use, ...] = ("hit", "parry")


def points_for(rules: PillarsRules, level: int) -> int:
    """All the points that a level takes."""
    costs = rules.skill_levels
    return level * costs.first_cost + costs.cost_rise * level * (level - 1) // 2


def level_for(rules: PillarsRules, points: int) -> int:
    first, rise = rules.skill_levels.first_cost, rules.skill_levels.cost_rise
    if not rise:
        return points // first
    linear = 2 * first - rise  # `points_for` is a quadratic, solved here in whole numbers
    return (isqrt(linear**2 + 8 * rise * points) - linear) // (2 * rise)


def current_skill(rules: PillarsRules, skill: Skill) -> Skill:
    """The skill under its name in these rules, or as stored if they lack it."""
    rule = rules.skills.get(skill.entry)
    return skill.but(name=rule.name) if rule and rule.name != skill.name else skill


def skill_levels(character: PillarsCharacter, rules: PillarsRules) -> Values:
    """Each skill's level by `Skill.key`, adjustments included."""
    levels = Values(character.adjustments)
    source = rules.skill_levels.source_of("cost_rise")
    for skill in character.skills:
        level = level_for(rules, skill.points)
        term = Term(counted(skill.points, "point"), level, source, "skill_levels")
        levels.put(skill.key, Explained(current_skill(rules, skill).title, (term,)))
    return levels


def skill_named(rules: PillarsRules, title: str, points: int = 1) -> Skill:
    """The skill that a player means by "stealth", "Axe parry" or a name of their own."""
    words = title.split()
    if not words:
        raise UserError("A skill needs a name.")
    use: Use = next((use for use in WEAPON_USES if use == words[-1].casefold() and words[1:]), "")
    name = " ".join(words[:-1] if use else words)
    rule = find_named(rules.skills, name)
    found = {"entry": rule.id, "name": rule.name} if rule else {"name": name}
    return Skill.checked({**found, "use": use, "points": points})


def listed_skill(rules: PillarsRules, entry: str, use: Use = "") -> Skill:
    return Skill(entry=entry, name=rules.skills[entry].name, use=use)


def skill_titles(rules: PillarsRules) -> list[str]:
    """Every skill in the rules, with a weapon's hit and parry apart."""
    return [
        listed_skill(rules, rule.id, use).title
        for rule in rules.skills.values()
        for use in (WEAPON_USES if rule.is_weapon else ("",))
    ]


def points_in(character: PillarsCharacter, skill: Skill) -> int:
    return sum(held.points for held in character.skills if held.key == skill.key)


def add_skill(character: PillarsCharacter, skill: Skill) -> PillarsCharacter:
    """Points in a skill that is already held are added to it."""
    key = skill.key
    held = next((each for each in character.skills if each.key == key), None)
    if held is None:
        return character.but(skills=(*character.skills, skill))
    raised = held.but(points=held.points + skill.points)
    return character.but(skills=[raised if each is held else each for each in character.skills])


def edit_skill(character: PillarsCharacter, index: int, skill: Skill) -> PillarsCharacter:
    """Adjustments follow a skill to its new name."""
    skills, old_key = list(character.skills), character.skills[index].key
    if skill.key != old_key and any(held.key == skill.key for held in skills):
        raise UserError(f"{character.title} already has the skill {skill.title}.")
    skills[index] = skill
    moved = [a.but(key=skill.key) if a.key == old_key else a for a in character.adjustments]
    return character.but(skills=skills, adjustments=moved)


def remove_skill(character: PillarsCharacter, index: int) -> PillarsCharacter:
    skills = list(character.skills)
    key = skills.pop(index).key
    kept = [adjustment for adjustment in character.adjustments if adjustment.key != key]
    return character.but(skills=skills, adjustments=kept)
