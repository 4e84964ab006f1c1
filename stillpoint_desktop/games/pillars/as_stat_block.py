"""A full character, cut down to a stat block."""

from stillpoint_desktop.games.pillars.character import PillarsCharacter, Skill
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.stat_block import StatBlock
from stillpoint_desktop.games.pillars.skills import WEAPON_USES, current_skill
from stillpoint_desktop.games.pillars.targets import target_terms
from stillpoint_desktop.games.pillars.values import all_values
from stillpoint_desktop.games.pillars.weapons import weapon_skill, weapons_of


def as_stat_block(character: PillarsCharacter, rules: PillarsRules) -> StatBlock:
    """The gear stays behind, so what it does to the scores is counted in."""
    values = all_values(character, rules)

    def level(skill: Skill | None) -> int:
        return values[skill.key].value if skill else 0

    def score(key: str) -> int:
        return max(1, sum(term.amount for term in target_terms(values, rules, key)))

    attacks = {
        f"own_{nth}": {
            "name": each.name,
            "damage": each.damage,
            "is_natural": each.is_natural,
            **{use: level(weapon_skill(character, rules, each.skill, use)) for use in WEAPON_USES},
        }
        for nth, each in enumerate(weapons_of(character, rules, values), 1)
    }
    skills = {
        f"own_{nth}": {"name": current_skill(rules, each).name, "level": level(each)}
        for nth, each in enumerate(character.skills, 1)
        if not each.use
    }
    return StatBlock.checked(
        {
            "name": character.name,
            **{key: max(1, values[f"{key}_max"].value) for key in ("fatigue", "body")},
            "stops": values["armour"].value,
            "scores": {key: score(key) for key in rules.scores},
            "attacks": attacks,
            "skills": skills,
            "spells": list(dict.fromkeys(s.entry for s in character.spells if s.entry)),
        }
    )
