"""Carrying, changing and wielding gear. An item is named by its place in `character.items`."""

from collections.abc import Mapping
from dataclasses import dataclass

from stillpoint_desktop.base.wording import counted, signed
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.stillpoint.character import Edit, Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.terms import modifier_term, own_bonuses
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.explained import Explained, Values


@dataclass(frozen=True)
class Attack:
    """A carried weapon, with the Attack Value to roll under and what a hit deals."""

    index: int
    weapon: Gear
    value: Explained
    damage_bonus: Explained

    @property
    def damage(self) -> str:
        return with_bonus(self.weapon.damage or "0", self.damage_bonus.value)


def with_bonus(dice: str, bonus: int) -> str:
    """As it is written and rolled, such as "d8+1"."""
    return dice + signed(bonus) if bonus else dice


def carried(character: StillpointCharacter, rules: StillpointRules) -> list[tuple[Item, Gear]]:
    return [(item, item.resolve(rules.gear)) for item in character.items]


def gear_named(rules: StillpointRules, name: str) -> Gear:
    """The rules' gear of that id or name, or else a new one-slot item of the user's own."""
    return (
        rules.gear.get(name) or find_named(rules.gear, name) or Gear.checked({"name": name.strip()})
    )


def add_item(
    character: StillpointCharacter, rules: StillpointRules, gear: Gear, quantity: int = 1
) -> StillpointCharacter:
    """Like items stack. Weapons come equipped, as does armor or a shield better than that worn."""
    for index, (item, held) in enumerate(carried(character, rules)):
        if held == gear and not item.bonuses:
            return _with_item(character, index, item.but(quantity=item.quantity + quantity))
    item = Item.of(gear).but(quantity=quantity)
    added = character.but(items=(*character.items, item))
    is_best = gear.is_protection and all(
        gear.guard > held.guard
        for other, held in carried(character, rules)
        if other.equipped and held.kind == gear.kind
    )
    return equip_item(added, rules, len(character.items), gear.is_weapon or is_best)


def edit_item(
    character: StillpointCharacter, rules: StillpointRules, index: int, **changes: Edit
) -> StillpointCharacter:
    """Change fields of the item's `Gear`, such as its name, slots or damage."""
    return _with_item(character, index, character.items[index].edited(rules.gear, **changes))


def set_quantity(character: StillpointCharacter, index: int, quantity: int) -> StillpointCharacter:
    return _with_item(character, index, character.items[index].but(quantity=quantity))


def set_bonuses(
    character: StillpointCharacter, index: int, bonuses: Mapping[str, int]
) -> StillpointCharacter:
    kept = {target: amount for target, amount in bonuses.items() if amount}
    return _with_item(character, index, character.items[index].but(bonuses=kept))


def equip_item(
    character: StillpointCharacter, rules: StillpointRules, index: int, equipped: bool = True
) -> StillpointCharacter:
    """Putting on armor or a shield takes off the other of its kind."""
    gear = character.items[index].resolve(rules.gear)
    if equipped and gear.is_protection:
        items = (
            item.but(equipped=False) if other.kind == gear.kind else item
            for item, other in carried(character, rules)
        )
        character = character.but(items=tuple(items))
    return _with_item(character, index, character.items[index].but(equipped=equipped))


def remove_item(character: StillpointCharacter, index: int) -> StillpointCharacter:
    items = list(character.items)
    del items[index]
    return character.but(items=tuple(items))


def attacks(character: StillpointCharacter, rules: StillpointRules, values: Values) -> list[Attack]:
    """One for each weapon carried, equipped or not."""
    found = []
    for index, (item, gear) in enumerate(carried(character, rules)):
        if gear.is_weapon:
            key = f"attack_{gear.kind}"
            vigor = [modifier_term(values, rules, "vigor")] if gear.kind == "melee" else []
            own = own_bonuses(item, gear, "gear")
            damage = (*vigor, *values["damage"].terms, *own.get("damage", ()))
            value = values[key].plus(*own.get(key, ()))
            found.append(Attack(index, gear, value, Explained("Damage bonus", damage, True)))
    return found


def likeliest_first(character: StillpointCharacter, found: list[Attack]) -> list[Attack]:
    """Those in use come first, and among them the hardest hitting."""
    return sorted(
        found, key=lambda a: (not character.items[a.index].equipped, -bounds(a.damage)[1])
    )


def describe_gear(gear: Gear) -> str:
    """What it does in a fight, such as "melee, d8"."""
    if gear.is_weapon:
        return f"{gear.kind}, {gear.damage}" if gear.damage else gear.kind
    return f"{gear.kind}, Guard {signed(gear.guard)}" if gear.is_protection else ""


def describe_load(gear: Gear, quantity: int = 1) -> str:
    """What it does and the room it takes, such as "melee, d8, 1 slot"."""
    slots = counted(gear.slots * quantity, "slot") if gear.slots else "no slot"
    return ", ".join(filter(None, (describe_gear(gear), slots)))


def _with_item(character: StillpointCharacter, index: int, item: Item) -> StillpointCharacter:
    items = list(character.items)
    items[index] = item
    return character.but(items=tuple(items))
