"""Gear, which is all the user's own: the rules list none."""

from collections.abc import Mapping

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_row_id
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter
from stillpoint_desktop.rules.rule_refs import row_with_id, with_row, without_row


def add_item(character: PillarsCharacter, item: Item) -> PillarsCharacter:
    return character.but(gear=(*character.gear, _with_a_name(item)))


def stack_item(character: PillarsCharacter, item: Item) -> PillarsCharacter:
    """It joins the row of a like item, if there is one."""
    for held in character.gear:
        if held == item.but(id=held.id, quantity=held.quantity, equipped=held.equipped):
            return edit_item(character, held.id, {"quantity": held.quantity + item.quantity})
    return add_item(character, item.but(id=new_row_id()))


def edit_item(
    character: PillarsCharacter, key: str, changes: Mapping[str, object]
) -> PillarsCharacter:
    edited = _with_a_name(row_with_id(character.gear, key).with_fields(changes))
    return character.but(gear=with_row(character.gear, edited))


def remove_item(character: PillarsCharacter, key: str) -> PillarsCharacter:
    return character.but(gear=without_row(character.gear, key))


def carried_pounds(character: PillarsCharacter) -> float:
    return round(sum(item.weight * item.quantity for item in character.gear), 2)


def _with_a_name(item: Item) -> Item:
    if not item.name.strip():
        raise UserError("An item needs a name.")
    return item
