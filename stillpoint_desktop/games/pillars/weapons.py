"""What a character can fight with, and the skills that go with each."""

from dataclasses import dataclass

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Skill, Use
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import current_skill


@dataclass(frozen=True)
class Weapon:
    """`skill` is a skill's name without "hit" or "parry"."""

    name: str
    skill: str = ""
    damage: str = ""
    least_str: int = 0


UNARMED = Weapon("Unarmed", "Unarmed")


def weapons_of(character: PillarsCharacter, rules: PillarsRules) -> list[Weapon]:
    """Gear that does damage, equipped first; then weapon skills with no gear; then bare hands."""
    names = weapon_skill_names(character, rules)
    items = [item for item in character.gear if (item.damage or item.skill) and item.quantity]
    carried = [
        Weapon(item.name, skill_for(item, names), item.damage, item.least_str)
        for item in sorted(items, key=lambda item: not item.equipped)
    ]
    used = {folded(weapon.skill) for weapon in carried}
    others = dict.fromkeys([*(Weapon(name, name) for name in names), UNARMED])
    return carried + [weapon for weapon in others if folded(weapon.skill) not in used]


def weapon_skill_names(character: PillarsCharacter, rules: PillarsRules) -> list[str]:
    return list(dict.fromkeys(current_skill(rules, s).name for s in character.skills if s.use))


def skill_for(item: Item, names: list[str]) -> str:
    """The skill chosen for an item, or else the one in its name: Sword, for a longsword."""
    in_name = (name for name in names if folded(name) in folded(item.name))
    return item.skill or max(in_name, key=len, default="")


def weapon_skill(
    character: PillarsCharacter, rules: PillarsRules, weapon: Weapon, use: Use
) -> Skill | None:
    """A skill with no hit and parry of its own, such as Archery, helps to hit."""
    wanted = folded(weapon.skill)
    held = {s.use: s for s in character.skills if folded(current_skill(rules, s).name) == wanted}
    return held.get(use) or (held.get("") if use == "hit" else None)
