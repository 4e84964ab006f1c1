"""What a character can fight with, and the skills that go with each."""

from dataclasses import dataclass

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.carriers import Carrier, number_terms
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Skill, Use
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.stat_block import ListedAttack
from stillpoint_desktop.games.pillars.skills import WEAPON_USES, current_skill
from stillpoint_desktop.games.pillars.targets import skill_term, target_terms
from stillpoint_desktop.games.play.combatant import Attack
from stillpoint_desktop.rules.explained import Explained, Term, Values


@dataclass(frozen=True, kw_only=True)
class Weapon(Attack):
    """`skill` is a skill's name without "hit" or "parry". An item's attack has the item's id."""

    parry: Explained
    skill: str = ""
    least_str: int = 0


_UNARMED = "Unarmed"


def weapons_of(character: PillarsCharacter, rules: PillarsRules, values: Values) -> list[Weapon]:
    """A stat block's attacks; weapons, those in use first; skills with no gear; bare hands."""

    def target(skill: Term | None) -> Explained:
        return Explained(
            "Roll at or under", target_terms(values, rules, rules.attacks.score, skill)
        )

    def with_effects(dice: str, item: Item | None = None) -> str:
        own = [Carrier(item.id, item.rule, is_weapon=True)] if item and item.effects else []
        terms = (*values.effects.get("damage", ()), *number_terms(own, for_weapon=True)["damage"])
        bonus = sum(term.amount for term in terms)
        return dice + signed(bonus) if dice and bonus else dice

    def by_skill(key: str, name: str, skill: str, damage: str = "", least_str: int = 0) -> Weapon:
        held = (weapon_skill(character, rules, skill, use) for use in WEAPON_USES)
        hit, parry = (target(skill_term(values, each.key) if each else None) for each in held)
        return Weapon(
            id=key,
            name=name,
            target=hit,
            parry=parry,
            damage=damage,
            skill=skill,
            least_str=least_str,
        )

    def as_listed(key: str, listed: ListedAttack) -> Weapon:
        hit, parry = (
            target(
                Term(f"{listed.name} {use}", getattr(listed, use), listed.source_of(use), "attacks")
            )
            for use in WEAPON_USES
        )
        return Weapon(
            id=key, name=listed.name, target=hit, parry=parry, damage=with_effects(listed.damage)
        )

    block, names = character.stat_block, weapon_skill_names(character, rules)
    weapons = [as_listed(*each) for each in block.attacks.items()] if block else []
    items = [item for item in character.gear if item.is_weapon and item.quantity]
    for item in sorted(items, key=lambda item: not item.equipped):
        weapons.append(
            by_skill(
                item.id,
                item.name,
                skill_for(item, names),
                with_effects(item.damage, item),
                item.least_str,
            )
        )
    used = {folded(weapon.skill) for weapon in weapons}
    others = (name for name in dict.fromkeys([*names, _UNARMED]) if folded(name) not in used)
    return weapons + [by_skill(folded(name), name, name) for name in others]


def weapon_skill_names(character: PillarsCharacter, rules: PillarsRules) -> list[str]:
    return list(dict.fromkeys(current_skill(rules, s).name for s in character.skills if s.use))


def skill_for(item: Item, names: list[str]) -> str:
    """The skill chosen for an item, or else the one in its name: Sword, for a longsword."""
    in_name = (name for name in names if folded(name) in folded(item.name))
    return item.skill or max(in_name, key=len, default="")


def weapon_skill(
    character: PillarsCharacter, rules: PillarsRules, name: str, use: Use
) -> Skill | None:
    """A skill with no hit and parry of its own, such as Archery, helps to hit."""
    wanted = folded(name)
    held = {s.use: s for s in character.skills if folded(current_skill(rules, s).name) == wanted}
    return held.get(use) or (held.get("") if use == "hit" else None)
