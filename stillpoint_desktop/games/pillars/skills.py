"""Skills: their levels, and gaining, editing and losing them."""

from math import isqrt

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill, Use, named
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
    if rule and rule.name != skill.name:
        return skill.but(fallback=named(rule).fallback)
    return skill


def skill_levels(character: PillarsCharacter, rules: PillarsRules) -> Values:
    """Each skill's level by `Skill.key`, adjustments included. Points add to a stat block's."""
    levels = Values(character.adjustments)
    found: dict[str, Explained] = {}
    source = rules.skill_levels.source_of("cost_rise")
    for listed in character.stat_block.skills.values() if character.stat_block else ():
        term = Term("Stat block", listed.level, listed.source_of("level"), "skill_levels")
        skill = skill_named(rules, listed.name or "Skill")
        found[skill.key] = Explained(skill.title, (term,))
    for skill in character.skills:
        level = level_for(rules, skill.points)
        term = Term(counted(skill.points, "point"), level, source, "skill_levels")
        listed_level = found.get(skill.key, Explained(current_skill(rules, skill).title, ()))
        found[skill.key] = listed_level.plus(term)
    for key, total in found.items():
        levels.put(key, total)
    return levels


def skill_named(rules: PillarsRules, title: str, points: int = 1) -> Skill:
    """The skill that a player means by "stealth", "Axe parry" or a name of their own."""
    words = title.split()
    if not words:
        raise UserError("A skill needs a name.")
    use: Use = next((use for use in WEAPON_USES if use == words[-1].casefold() and words[1:]), "")
    name = " ".join(words[:-1] if use else words)
    rule = find_named(rules.skills, name)
    skill = Skill.called(rule.name, rule.id) if rule else Skill.called(name)
    return skill.but(use=use, points=points)


def listed_skill(rules: PillarsRules, entry: str, use: Use = "") -> Skill:
    return Skill.called(rules.skills[entry].name, entry).but(use=use)


def skill_titles(rules: PillarsRules) -> list[str]:
    """Every skill in the rules, with a weapon's hit and parry apart."""
    return [
        listed_skill(rules, rule.id, use).title
        for rule in rules.skills.values()
        for use in (WEAPON_USES if rule.is_weapon else ("",))
    ]


@remembered
def skills_by_key(character: PillarsCharacter, rules: PillarsRules) -> dict[str, Skill]:
    """Those held, and those of a stat block."""
    listed = character.stat_block.skills.values() if character.stat_block else ()
    held = (*character.skills, *(skill_named(rules, each.name or "Skill") for each in listed))
    return {skill.key: skill for skill in reversed(held)}


def usual_score(character: PillarsCharacter, rules: PillarsRules, key: str) -> str:
    """The attribute that a skill is checked with, unless the GM names another."""
    skill = skills_by_key(character, rules).get(key) or Skill.called("")
    rule = rules.skills.get(skill.entry)
    other = rules.attacks.score if skill.use else rules.checks.usual_score
    return (rule and rule.score) or other or next(iter(rules.scores))


def points_in(character: PillarsCharacter, skill: Skill) -> int:
    return sum(held.points for held in character.skills if held.key == skill.key)


def add_skill(character: PillarsCharacter, skill: Skill) -> PillarsCharacter:
    """Points in a skill that is already held are added to it."""
    key = skill.key
    held = next((each for each in character.skills if each.key == key), None)
    if held is None:
        return character.but(skills=(*character.skills, skill))
    raised = held.but(points=held.points + skill.points)
    return character.but(
        skills=tuple(raised if each is held else each for each in character.skills)
    )


def edit_skill(character: PillarsCharacter, key: str, skill: Skill) -> PillarsCharacter:
    """Adjustments follow a skill to its new name."""
    if skill.key != key and any(held.key == skill.key for held in character.skills):
        raise UserError(f"{character.title} already has the skill {skill.title}.")
    return character.but(
        skills=tuple(skill if held.key == key else held for held in character.skills),
        adjustments=tuple(
            a.but(key=skill.key) if a.key == key else a for a in character.adjustments
        ),
    )


def remove_skill(character: PillarsCharacter, key: str) -> PillarsCharacter:
    return character.but(
        skills=tuple(skill for skill in character.skills if skill.key != key),
        adjustments=tuple(each for each in character.adjustments if each.key != key),
    )


def is_skill_key(key: str) -> bool:
    """Among a character's values."""
    return key.startswith("skill_")
