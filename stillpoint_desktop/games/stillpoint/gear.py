"""Carrying and wearing gear."""

import re
from collections.abc import Mapping

from stillpoint_desktop.base.model import new_row_id
from stillpoint_desktop.base.wording import counted, plain_dashes, signed
from stillpoint_desktop.games.stillpoint.character import Item, StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.gear import WEAPON_ATTRIBUTES, Gear
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.rule_refs import Edit, row_with_id, with_row

_WEAPON = re.compile(
    r"(.+?)[\s,:(]+((?:[1-9]\d?)?d(?:[2-9]|[1-9]\d)(?:\s*[+-]\s*\d\d?)?)"
    rf"[\s,]*({'|'.join(WEAPON_ATTRIBUTES)})?\)?",
    re.IGNORECASE,
)


def carried(character: StillpointCharacter, rules: StillpointRules) -> list[tuple[Item, Gear]]:
    return [(item, item.resolve(rules.gear)) for item in character.items if not item.left_at]


def gear_named(rules: StillpointRules, name: str) -> Gear:
    """The rules' gear of that id or name, or else a new one-slot item of the user's own."""
    return (
        rules.gear.get(name) or find_named(rules.gear, name) or Gear.checked({"name": name.strip()})
    )


def gear_typed(rules: StillpointRules, text: str) -> Gear:
    """Dice after a name, as in "Mace d6" or "Sling (d4, ranged)", make it a weapon."""
    whole, parts = gear_named(rules, text), _WEAPON.fullmatch(plain_dashes(text).strip())
    if whole.id or not parts:
        return whole
    gear, damage = gear_named(rules, parts[1]), "".join(parts[2].lower().split())
    kind = (parts[3] or (gear.kind if gear.is_weapon else "melee")).lower()
    if gear.kind == kind and damage in (gear.damage, f"1{gear.damage}"):
        return gear
    own = {"name": gear.name, "slots": gear.slots, "two_handed": gear.two_handed}
    return Gear.checked({**own, "kind": kind, "damage": damage})


def add_item(
    character: StillpointCharacter, rules: StillpointRules, gear: Gear, quantity: int = 1
) -> StillpointCharacter:
    return pack_item(character, rules, Item.of(gear).but(quantity=quantity))


def pack_item(
    character: StillpointCharacter, rules: StillpointRules, item: Item
) -> StillpointCharacter:
    """Like items stack. A new one comes into use if it is of use, and nothing is in its way."""
    gear = item.resolve(rules.gear)
    for held, held_gear in carried(character, rules):
        if (held_gear, held.uses_spent) == (gear, item.uses_spent):
            return _with_item(character, held.but(quantity=held.quantity + item.quantity))
    if gear.is_protection:
        # A stat block's Guard already counts what it usually wears.
        is_wanted = not character.stat_block and all(
            gear.guard > worn.guard
            for other, worn in carried(character, rules)
            if other.equipped and worn.kind == gear.kind
        )
    else:
        is_wanted = gear.is_weapon or bool(gear.effects)
    item = item.but(id=new_row_id(), equipped=False)
    added = character.but(items=(*character.items, item))
    return equip_item(added, rules, item.id, is_wanted and not in_the_way(character, rules, gear))


def in_the_way(
    character: StillpointCharacter, rules: StillpointRules, gear: Gear
) -> list[tuple[Item, Gear]]:
    """What is in use and cannot be used with this: a shield and a two-handed weapon."""
    in_use = ((x, x.resolve(rules.gear)) for x in character.items if x.is_in_use)
    return [(item, other) for item, other in in_use if gear.excludes(other) or other.excludes(gear)]


def edit_item(
    character: StillpointCharacter, rules: StillpointRules, key: str, changes: Mapping[str, Edit]
) -> StillpointCharacter:
    """Change fields of the item's `Gear`, such as its name, slots or damage."""
    return _with_item(character, row_with_id(character.items, key).edited(rules.gear, changes))


def set_effects(
    character: StillpointCharacter, rules: StillpointRules, key: str, effects: Mapping[str, Effect]
) -> StillpointCharacter:
    return _with_item(
        character, row_with_id(character.items, key).with_effects(rules.gear, effects)
    )


def equip_item(
    character: StillpointCharacter, rules: StillpointRules, key: str, equipped: bool = True
) -> StillpointCharacter:
    """Putting on armor or a shield takes off the other of its kind."""
    item = row_with_id(character.items, key)
    gear = item.resolve(rules.gear)
    if equipped and gear.is_protection:
        items = (
            each.but(equipped=False) if each.resolve(rules.gear).kind == gear.kind else each
            for each in character.items
        )
        character = character.but(items=tuple(items))
    return _with_item(character, item.but(equipped=equipped))


def describe_gear(gear: Gear) -> str:
    """What it does in a fight, such as "melee, d8"."""
    if gear.is_weapon:
        return ", ".join(filter(None, (gear.kind, gear.damage)))
    return f"{gear.kind}, Guard {signed(gear.guard)}" if gear.is_protection else ""


def shelf_of(gear: Gear) -> str:
    return "Weapons" if gear.is_weapon else "Armor" if gear.is_protection else "Goods"


def describe_load(gear: Gear, quantity: int = 1) -> str:
    """What it does and the room it takes, such as "melee, d8, 1 slot"."""
    slots = counted(gear.slots * quantity, "slot") if gear.slots else "no slot"
    return ", ".join(filter(None, (describe_gear(gear), slots)))


def _with_item(character: StillpointCharacter, item: Item) -> StillpointCharacter:
    return character.but(items=with_row(character.items, item))
