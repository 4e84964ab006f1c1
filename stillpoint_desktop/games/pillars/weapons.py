"""What a character can fight with, and the skills that go with each."""

from dataclasses import replace

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.carriers import Terms, number_terms
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Skill, Use
from stillpoint_desktop.games.pillars.gear import carried, equip_item, has_shield, in_use
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear, Mishap
from stillpoint_desktop.games.pillars.schema.stat_block import ListedAttack
from stillpoint_desktop.games.pillars.skills import WEAPON_USES, current_skill
from stillpoint_desktop.games.pillars.targets import skill_term, target_terms
from stillpoint_desktop.games.pillars.values import gear_carrier
from stillpoint_desktop.games.play.combatant import Attack
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.explained import Explained, Term, Values


@frozen(kw_only=True)
class Weapon(Attack):
    """`skill` is a skill's name without "hit" or "parry". An item's attack has the item's id."""

    parry: Explained
    skill: str = ""
    least_str: int = 0
    is_harmless: bool = False
    is_natural: bool = False
    two_handed: bool = False
    mishap: Mishap = ""

    @property
    def damage_in_words(self) -> str:
        if self.damage:
            return f"{self.damage} damage"
        return "No damage" if self.is_harmless else "The GM sets the damage"

    @property
    def trouble(self) -> str:
        return self.mishap


_UNARMED = "Unarmed"


def weapons_of(
    character: PillarsCharacter, rules: PillarsRules, values: Values, only_item: str = ""
) -> list[Weapon]:
    """A stat block's attacks; weapons, those in use first; bare hands; what is out of use."""

    def target(use: Use, skill: Term | None, own: Terms) -> Explained:
        rolls = "attacks" if use == "hit" else "parries"
        effects = (*values.effects.get(ANY_ROLL, ()), *values.effects.get(rolls, ()), *own[rolls])
        terms = target_terms(values, rules, rules.attacks.score, skill)
        return Explained("Roll at or under", (*terms, *effects))

    def with_effects(dice: str, own: Terms) -> str:
        bonus = sum(term.amount for term in (*values.effects.get("damage", ()), *own["damage"]))
        return dice + signed(bonus) if dice and bonus else dice

    def by_skill(key: str, name: str, skill: str, dice: str, own: Terms) -> Weapon:
        held = {use: weapon_skill(character, rules, skill, use) for use in WEAPON_USES}
        levels = {use: skill_term(values, each.key) for use, each in held.items() if each}
        hit, parry = (target(use, levels.get(use), own) for use in WEAPON_USES)
        damage = with_effects(dice, own)
        return Weapon(id=key, name=name, target=hit, parry=parry, damage=damage, skill=skill)

    def as_carried(item: Item, gear: Gear) -> Weapon:
        in_both_hands = gear.two_handed_damage and not is_shielded
        dice = gear.two_handed_damage if in_both_hands else gear.damage
        dice = dice or (bare_hands if gear.harm == "bare hands" else "")
        skill = skill_for(character, rules, gear)
        own = number_terms([gear_carrier(item, gear, rules)], for_weapon=True)
        return replace(
            by_skill(item.id, gear.name, skill, dice, own),
            least_str=gear.least_str,
            is_harmless=not dice and gear.harm == "nothing",
            two_handed=gear.two_handed,
            mishap=item.mishap,
        )

    def as_listed(key: str, listed: ListedAttack) -> Weapon:
        def bonus(use: Use) -> Term:
            label = f"{listed.name} {use}"
            return Term(label, getattr(listed, use), listed.source_of(use), "attacks")

        hit, parry = (target(use, bonus(use), none) for use in WEAPON_USES)
        return Weapon(
            id=key,
            name=listed.name,
            target=hit,
            parry=parry,
            damage=with_effects(listed.damage, none),
            is_natural=listed.is_natural,
            mishap=character.attack_mishaps.get(key, ""),
        )

    bare_hands = rules.bare_hands.row_for(values[rules.attacks.weapon_score].value).damage
    is_shielded = has_shield(character, rules)
    block, none = character.stat_block, number_terms(())
    weapons = [as_listed(*each) for each in block.attacks.items()] if block else []
    for item, gear in sorted(carried(character, rules), key=lambda each: not each[0].equipped):
        if gear.is_weapon and item.quantity and only_item in ("", item.id):
            weapons.append(as_carried(item, gear))
    unarmed = by_skill(folded(_UNARMED), _UNARMED, _UNARMED, bare_hands, none)
    return sorted([*weapons, replace(unarmed, is_natural=True)], key=lambda w: bool(w.mishap))


def gripping(sheet: PillarsCharacter, rules: PillarsRules, weapon: Weapon) -> PillarsCharacter:
    """Someone with a shield changes grip, since it does not count beside a two-handed weapon."""
    if weapon.mishap or not has_shield(sheet, rules) or all(i.id != weapon.id for i in sheet.gear):
        return sheet
    if weapon.two_handed == any(gear.two_handed for _, gear in in_use(sheet, rules)):
        return sheet
    return equip_item(sheet, rules, weapon.id)


def weapon_skill_names(character: PillarsCharacter, rules: PillarsRules) -> list[str]:
    return list(dict.fromkeys(current_skill(rules, s).name for s in character.skills if s.use))


def skills_without_a_weapon(
    character: PillarsCharacter, rules: PillarsRules, weapons: list[Weapon]
) -> list[str]:
    served = {folded(weapon.skill) for weapon in weapons}
    return [name for name in weapon_skill_names(character, rules) if folded(name) not in served]


def skill_for(character: PillarsCharacter, rules: PillarsRules, gear: Gear) -> str:
    """The skill set for it, or else the one in its name: Sword, for a longsword.

    Failing that, a name such as "Yew longbow" has the skill of the listed missile weapon.
    """
    if gear.skill:
        rule = find_named(rules.skills, gear.skill)
        return rule.name if rule else gear.skill
    name = folded(gear.name)
    if in_name := [each for each in weapon_skill_names(character, rules) if folded(each) in name]:
        return max(in_name, key=len)
    if gear.id and gear.is_weapon:
        return gear.name
    bows = (each for each in rules.gear.values() if each.kind == "missile" and each.skill)
    return next((skill_for(character, rules, b) for b in bows if folded(b.name) in name), "")


def weapon_skill(
    character: PillarsCharacter, rules: PillarsRules, name: str, use: Use
) -> Skill | None:
    """A skill with no hit and parry of its own, such as Archery, helps to hit."""
    held, wanted = _skills_by_name(character, rules), folded(name)
    return held.get((wanted, use)) or (held.get((wanted, "")) if use == "hit" else None)


@remembered
def _skills_by_name(
    character: PillarsCharacter, rules: PillarsRules
) -> dict[tuple[str, Use], Skill]:
    return {(folded(current_skill(rules, s).name), s.use): s for s in character.skills}
