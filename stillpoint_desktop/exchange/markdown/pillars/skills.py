"""The web generator's table of skills, which also holds schools, spells and gains to scores."""

import re
from contextlib import suppress

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import called, folded
from stillpoint_desktop.exchange.boxes.typed_text import count, number_in
from stillpoint_desktop.exchange.markdown.outline import MarkdownLine, Outline
from stillpoint_desktop.games.pillars.character import (
    NO_ENTRY,
    PillarsCharacter,
    ScoreGrant,
    Skill,
    Spell,
    named,
)
from stillpoint_desktop.games.pillars.gear import carried, edited
from stillpoint_desktop.games.pillars.naming import named_in
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.magic import SpellRule
from stillpoint_desktop.games.pillars.skills import listed_skill, points_for, skill_named
from stillpoint_desktop.games.pillars.spells import new_spell
from stillpoint_desktop.games.pillars.weapons import skill_for
from stillpoint_desktop.rules.entries import find_named

_GAINED = "Gained in the web generator"
_NUMERALS = {"I": 1, "V": 5, "X": 10, "L": 50}
_LEVEL = re.compile(r"(?P<level>[IVXL]{1,9}|\d{1,2}|-)( \(\+(?P<over>\d{1,4})\))?")
_OVER = re.compile(r"\+(\d{1,4})")
_MAGIC = re.compile(r"(?P<kind>school|spell) ?: ?(?P<name>.+)", re.IGNORECASE)
_GAIN = re.compile(r"(?P<amount>[+\-−]\d) ?(?P<score>\w+)")
_WEAPON_BONUS = re.compile(r" (\+1 )?(to )?(?=(hit|parry)$)", re.IGNORECASE)
_ELEMENTAL = re.compile(r"^elemental:? ", re.IGNORECASE)
_ANY_WEAPON = "weapon"
_OUR_SCHOOLS = {"all": "all_elements", "arcane help": "arcane"}


@frozen
class _Row:
    """`over` is the points beyond the level."""

    line: MarkdownLine
    name: str
    level: int
    over: int


def with_skills(
    character: PillarsCharacter, rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    """It comes after the gear, which its weapon skills are tied to."""
    rows = list(filter(None, map(_row, outline.under("skills"))))
    for line in outline.under("additional skills (manually added)"):
        if name := line.text.lstrip("-* "):
            rows.append(_Row(line, name, 1, 0))
    # A spell belongs to a school, so schools come first.
    for row in sorted(rows, key=lambda row: not folded(row.name).startswith("school")):
        character = _with_row(character, rules, row)
    for line in outline.under("skills"):
        line.is_taken |= line.text.strip("_*") == "No skills acquired"
    free = outline.labelled("Free Skill Points")
    with suppress(UserError):
        character = character.but(unspent_points=count(free.text))
        free.is_taken = True
    return character


def _row(line: MarkdownLine) -> _Row | None:
    stated = _LEVEL.fullmatch(line.cell("level").upper())
    if not (stated and line.cell("skill")):
        return None
    beside = _OVER.fullmatch(line.cell("points"))
    over = int(stated["over"] or (beside[1] if beside else 0))
    level = number_in(stated["level"]) or _roman(stated["level"])
    return _Row(line, line.cell("skill"), level, over)


def _roman(numeral: str) -> int:
    amounts = [_NUMERALS.get(letter, 0) for letter in numeral]
    return sum(-a if a < b else a for a, b in zip(amounts, [*amounts[1:], 0], strict=True))


def _with_row(character: PillarsCharacter, rules: PillarsRules, row: _Row) -> PillarsCharacter:
    row.line.left_part = f"spare points in {row.name.split(':')[-1].strip()}"
    if magic := _MAGIC.fullmatch(row.name):
        take = _with_school if folded(magic["kind"]) == "school" else _with_spell
        return take(character, rules, row, magic["name"])
    gain = _GAIN.fullmatch(row.name)
    if gain and (score := find_named(rules.scores, gain["score"])):
        # The generator counts each such result as a point in a skill, and leaves the score alone.
        amount = (number_in(gain["amount"]) or 0) * (points_for(rules, row.level) + row.over)
        grant = ScoreGrant(score=score.id, amount=amount, reason=_GAINED)
        row.line.is_taken = True
        return character.but(score_grants=(*character.score_grants, grant))
    return _with_skill(character, rules, row)


def _with_school(
    character: PillarsCharacter, rules: PillarsRules, row: _Row, name: str
) -> PillarsCharacter:
    """A school has no level here, so any that it had stays for the notes."""
    name = _ELEMENTAL.sub("", name)
    school = named_in(rules.schools, _OUR_SCHOOLS.get(folded(name), name))
    row.line.is_taken = row.level <= 1 and not row.over
    return character.but(schools=tuple(dict.fromkeys((*character.schools, school))))


def _with_spell(
    character: PillarsCharacter, rules: PillarsRules, row: _Row, name: str
) -> PillarsCharacter:
    """Its level as a skill is its mastery. Points toward the next stay for the notes."""
    most = rules.mastery.span()[1]
    spell = _spell_named(character, rules, name).but(mastery=max(1, min(row.level, most)))
    if any(known.key == spell.key for known in character.spells):
        return character
    row.line.is_taken = row.level <= most and not row.over
    return character.but(spells=(*character.spells, spell))


def _spell_named(character: PillarsCharacter, rules: PillarsRules, name: str) -> Spell:
    """By "Heal" or "Fire Bolt", in the caster's own schools first. Else it is the player's own."""
    for school in (*character.schools, *map(named, rules.schools.values())):
        spells = rules.spells_of(school.entry) if school.entry else []
        own_element = folded(name).removeprefix(f"{folded(school.name)} ")
        for wanted in (name, own_element, _ELEMENTAL.sub("", name)):
            if rule := called(spells, wanted, lambda spell: spell.name):
                return new_spell(rule, school)
    return new_spell(SpellRule(name=name), next(iter(character.schools), NO_ENTRY))


def _with_skill(character: PillarsCharacter, rules: PillarsRules, row: _Row) -> PillarsCharacter:
    """The level stands. Points beyond it that would make a higher one are left for the notes."""
    skill = skill_named(rules, _WEAPON_BONUS.sub(" ", row.name))
    is_any_weapon = folded(skill.name) == _ANY_WEAPON
    if is_any_weapon:
        skill = listed_skill(rules, rules.career.usual_weapon, skill.use)
    if skill.entry and rules.skills[skill.entry].is_weapon:
        skill = skill.but(use=skill.use or "hit")
    if any(held.key == skill.key for held in character.skills):
        return character
    points, most = points_for(rules, row.level) + row.over, points_for(rules, row.level + 1) - 1
    row.line.is_taken = points <= most
    character = character.but(skills=(*character.skills, skill.but(points=min(points, most))))
    return _with_weapons_using(character, rules, skill) if is_any_weapon else character


def _with_weapons_using(
    character: PillarsCharacter, rules: PillarsRules, skill: Skill
) -> PillarsCharacter:
    gear = (
        edited(item, rules, {"skill": skill.name})
        if gear.damage and not skill_for(character, rules, gear)
        else item
        for item, gear in carried(character, rules)
    )
    return character.but(gear=tuple(gear))
