"""Carrying, wearing and wielding gear."""

from collections.abc import Mapping
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_row_id
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear, Mishap
from stillpoint_desktop.rules.effects import LIMIT_FIELDS
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.rule_refs import row_with_id, with_row, without_row

Carried = tuple[Item, Gear]
_WEAPONS = {"weapon", "missile"}
_OF_THE_ROW = ("id", "quantity", "equipped", "notes", "mishap", "left_at")


def own_item(**fields: Any) -> Item:
    """One that follows no rule. The fields are those of an `Item` and of its `Gear`."""
    row = {key: fields.pop(key) for key in _OF_THE_ROW if key in fields}
    return Item.checked({**row, "fallback": fields})


def item_named(rules: PillarsRules, name: str) -> Item:
    """The listed gear of that name, or else an item of the user's own."""
    listed = find_named(rules.gear, name)
    return Item.of(listed) if listed else own_item(name=name.strip())


def carried(character: PillarsCharacter, rules: PillarsRules) -> list[Carried]:
    return [(item, item.resolve(rules.gear)) for item in character.gear if not item.left_at]


def in_use(character: PillarsCharacter, rules: PillarsRules) -> list[Carried]:
    """No shield counts beside a weapon that takes both hands."""
    used = [(item, item.resolve(rules.gear)) for item in character.gear if item.is_in_use]
    has_no_hand = any(gear.two_handed for _, gear in used)
    return [(item, gear) for item, gear in used if not (has_no_hand and gear.kind == "shield")]


def has_shield(character: PillarsCharacter, rules: PillarsRules) -> bool:
    return any(x.is_in_use and x.resolve(rules.gear).kind == "shield" for x in character.gear)


def add_item(character: PillarsCharacter, item: Item) -> PillarsCharacter:
    return character.but(gear=(*character.gear, _with_a_name(item)))


def stack_item(character: PillarsCharacter, rules: PillarsRules, item: Item) -> PillarsCharacter:
    """It joins the row of a like item, if there is one."""
    like = (item.resolve(rules.gear), item.notes, item.mishap, item.uses_spent)
    for held, gear in carried(character, rules):
        if (gear, held.notes, held.mishap, held.uses_spent) == like:
            return _with_item(character, held.but(quantity=held.quantity + item.quantity))
    return add_item(character, item.but(id=new_row_id()))


def edited(item: Item, rules: PillarsRules, changes: Mapping[str, Any]) -> Item:
    """The changes are to fields of the `Item` or of its `Gear`."""
    of_row = {key: changes[key] for key in _OF_THE_ROW if key in changes}
    figures = {key: value for key, value in changes.items() if key not in of_row}
    if not item.entry:
        of_row["fallback"] = item.resolve({}).with_fields(figures)
        return _with_a_name(item.with_fields({**of_row, "edits": {}, "effects": {}}))
    if "effects" in figures:
        item = item.with_effects(rules.gear, figures.pop("effects"))
    return _with_a_name((item.edited(rules.gear, figures) if figures else item).with_fields(of_row))


def edit_item(
    character: PillarsCharacter, rules: PillarsRules, key: str, changes: Mapping[str, Any]
) -> PillarsCharacter:
    return _with_item(character, edited(row_with_id(character.gear, key), rules, changes))


def listed_twin(rules: PillarsRules, item: Item) -> Gear | None:
    """The listed gear that it is named for, if it does not follow that rule."""
    listed = find_named(rules.gear, item.name)
    return listed if listed and listed.id != item.entry else None


def take_listed_figures(
    character: PillarsCharacter, rules: PillarsRules, key: str
) -> PillarsCharacter:
    """Its count, notes and effects stay."""
    item = row_with_id(character.gear, key)
    own, listed = item.resolve(rules.gear), listed_twin(rules, item)
    if listed is None:
        raise UserError(f"The rules list nothing called “{item.name}”.")
    item = item.but(
        entry=listed.id,
        fallback=listed,
        edits={},
        effects=item.effects if item.entry else dict(own.effects),
    )
    limit = {field: getattr(own, field) for field in LIMIT_FIELDS} if own.can_be_used else {}
    return _with_item(character, item.edited(rules.gear, limit))


def equip_item(character: PillarsCharacter, rules: PillarsRules, key: str) -> PillarsCharacter:
    """A weapon, armour or a shield replaces the other of its kind.

    What is held in one hand puts away a weapon that takes both.
    """
    new = row_with_id(character.gear, key).resolve(rules.gear)
    takes_a_hand = new.kind in (*_WEAPONS, "shield")

    def stays(gear: Gear) -> bool:
        if new.is_protection and gear.kind == new.kind:
            return False
        return not (takes_a_hand and gear.two_handed) and not {new.kind, gear.kind} <= _WEAPONS

    def after(item: Item) -> Item:
        is_equipped = item.id == key or (item.equipped and stays(item.resolve(rules.gear)))
        return item if is_equipped == item.equipped else item.but(equipped=is_equipped)

    return character.but(gear=tuple(map(after, character.gear)))


def with_mishap(character: PillarsCharacter, key: str, mishap: Mishap) -> PillarsCharacter:
    """`key` is an item's id, or that of a stat block's attack. It befalls one of a stack."""
    if character.stat_block and key in character.stat_block.attacks:
        mishaps = {**character.attack_mishaps, key: mishap}
        return character.but(attack_mishaps={k: each for k, each in mishaps.items() if each})
    item = row_with_id(character.gear, key)
    if item.quantity > 1:
        character = add_item(character, item.but(id=new_row_id(), quantity=item.quantity - 1))
    return _with_item(character, item.but(quantity=1, mishap=mishap))


def restored(character: PillarsCharacter, rules: PillarsRules, key: str) -> PillarsCharacter:
    """Picked up or mended, and back in any stack that it left."""
    character = with_mishap(character, key, "")
    item = next((each for each in character.gear if each.id == key), None)
    if item is None:
        return character
    stacked = stack_item(remove_item(character, key), rules, item)
    return stacked if len(stacked.gear) < len(character.gear) else character


def remove_item(character: PillarsCharacter, key: str) -> PillarsCharacter:
    return character.but(gear=without_row(character.gear, key))


def carried_pounds(character: PillarsCharacter, rules: PillarsRules) -> float:
    return round(sum(gear.weight * item.quantity for item, gear in carried(character, rules)), 2)


def _with_item(character: PillarsCharacter, item: Item) -> PillarsCharacter:
    return character.but(gear=with_row(character.gear, item))


def _with_a_name(item: Item) -> Item:
    if not item.name.strip():
        raise UserError("An item needs a name.")
    return item
