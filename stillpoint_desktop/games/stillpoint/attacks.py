"""What someone can attack with: their weapons, and the attacks in their stat block."""

from collections.abc import Iterator

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.carriers import number_terms
from stillpoint_desktop.games.play.combatant import Attack
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import carried
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.stat_block import DamageKind
from stillpoint_desktop.games.stillpoint.schema.vocabulary import GROUPS
from stillpoint_desktop.games.stillpoint.terms import (
    gear_carrier,
    modifier_term,
    rule_term,
)
from stillpoint_desktop.rules.explained import Explained, Values
from stillpoint_desktop.rules.sources import Source

UNARMED = "unarmed"


@frozen(kw_only=True)
class StillpointAttack(Attack):
    """`target` is the Attack Value. A weapon's attack has the id of its item.

    `damage` is `dice` with the bonus added, and `source` is that of the dice.
    """

    kind: str
    dice: str
    damage_bonus: Explained
    source: Source
    damage_kind: DamageKind = "hurt"
    is_stowed: bool = False

    @property
    def damage_in_words(self) -> str:
        return self.damage + " Chill" * (self.damage_kind == "chill")


def with_bonus(dice: str, bonus: int) -> str:
    """As it is written and rolled, such as "d8+1"."""
    return dice + signed(bonus) if bonus else dice


def weapon_attacks(
    character: StillpointCharacter, rules: StillpointRules, values: Values
) -> list[StillpointAttack]:
    """One for each weapon carried, in use or not."""
    found = []
    for item, gear in carried(character, rules):
        if gear.is_weapon:
            key, dice = f"attack_{gear.kind}", gear.damage or "0"
            vigor = [modifier_term(values, rules, "vigor")] if gear.kind == "melee" else []
            own = number_terms([gear_carrier(item, rules)], GROUPS, for_weapon=True)
            bonus = values["damage"].terms
            damage = Explained("Damage bonus", (*vigor, *bonus, *own.get("damage", ())), True)
            attack = StillpointAttack(
                id=item.id,
                name=gear.name,
                target=values[key].plus(*own.get(key, ())),
                damage=with_bonus(dice, damage.value),
                kind=gear.kind,
                dice=dice,
                damage_bonus=damage,
                source=gear.source_of("damage"),
                is_stowed=not item.equipped,
            )
            found.append(attack)
    return found


def all_attacks(
    character: StillpointCharacter, rules: StillpointRules, values: Values
) -> list[StillpointAttack]:
    """A stat block's, then weapons in use, hardest hitting first. With none, bare hands."""
    weapons = weapon_attacks(character, rules, values)
    weapons.sort(key=lambda attack: (attack.is_stowed, -bounds(attack.damage)[1]))
    unarmed = StillpointAttack(
        id=UNARMED,
        name="Unarmed",
        target=values["attack_melee"],
        damage=str(rules.damage.minimum),
        kind="melee",
        dice=str(rules.damage.minimum),
        damage_bonus=Explained("Damage bonus", (), True),
        source="stand-in",
    )
    return [*_listed_attacks(character, rules, values), *weapons] or [unarmed]


def _listed_attacks(
    character: StillpointCharacter, rules: StillpointRules, values: Values
) -> Iterator[StillpointAttack]:
    """Their figures have the Attribute in them already, so only effects are added."""
    if character.stat_block is None:
        return
    prowess = values["prowess"].terms
    for key, listed in character.stat_block.attacks.items():
        base = rule_term("Attack Value", listed, "attack_value", path="attack")
        terms = (base, *prowess, *values.effects.get(f"attack_{listed.kind}", ()))
        yield StillpointAttack(
            id=key,
            name=listed.name,
            target=Explained("Attack Value", terms),
            damage=with_bonus(listed.damage or "0", values["damage"].value),
            kind=listed.kind,
            dice=listed.damage or "0",
            damage_bonus=values["damage"],
            source=listed.source_of("damage"),
            damage_kind=listed.damage_kind,
        )
