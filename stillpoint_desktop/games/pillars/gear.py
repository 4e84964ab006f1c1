"""Gear, which is all the user's own: the rules list none."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter


def add_item(character: PillarsCharacter, item: Item) -> PillarsCharacter:
    return character.but(gear=(*character.gear, _with_a_name(item)))


def edit_item(character: PillarsCharacter, index: int, **changes: object) -> PillarsCharacter:
    gear = list(character.gear)
    gear[index] = _with_a_name(gear[index].but(**changes))
    return character.but(gear=gear)


def remove_item(character: PillarsCharacter, index: int) -> PillarsCharacter:
    gear = list(character.gear)
    del gear[index]
    return character.but(gear=gear)


def carried_pounds(character: PillarsCharacter) -> float:
    return round(sum(item.weight * item.quantity for item in character.gear), 2)


def _with_a_name(item: Item) -> Item:
    if not item.name.strip():
        raise UserError("An item needs a name.")
    return item
