"""A scene's loot as one list, of items and supplies alike."""

import re
from collections.abc import Iterator

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import called, folded
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.rule_refs import without_row

_COUNT = r"(?P<count>[1-9][0-9]{0,2}(?:,?[0-9]{3}){0,2})"
_COUNTED = (rf"{_COUNT} (?:[x×] )?(?P<name>.+)", rf"(?P<name>.+?) (?:[x×] ?)?{_COUNT}")


@frozen
class LootRow:
    """`id` is an item's, or the key of a supply."""

    id: str
    name: str
    count: int

    @property
    def in_words(self) -> str:
        return so_many(self.name, self.count)


def loot_rows(state: AnyState, loot: Stash) -> list[LootRow]:
    names = supply_names(state)
    rows = [LootRow(key, names.get(key, key), count) for key, count in loot.supplies.items()]
    return [*rows, *(LootRow(item.id, item.name, item.quantity) for item in loot.items)]


def loot_names(state: AnyState) -> list[str]:
    gear = party_rules_of(state.party.game).gear(state.rules)
    return [*supply_names(state).values(), *(each.name for each in gear.values())]


def with_loot(state: AnyState, loot: Stash, name: str, count: int) -> Stash:
    """A name that is neither a supply nor in the rules makes an item of the GM's own.

    Only a known name gives up its count, as in "40 coins": a "10 foot pole" is one pole.
    """
    if not (name := name.strip()):
        raise UserError("Type what the loot is.")
    party_rules = party_rules_of(state.party.game)
    gear, supplies = party_rules.gear(state.rules).values(), state.game.trackers("supply")
    for typed, times in _readings(name):
        for key, supply in supplies.items():
            if folded(typed) in (folded(supply.label), key, *supply.also):
                return loot.with_supply(key, count * times)
        if known := called(gear, typed, lambda each: each.name):
            item = party_rules.item_type.of(known)
            return loot.with_item(item.but(quantity=count * times))
    return loot.with_item(party_rules.item_type.called(name).but(quantity=count))


def carried_on(game_id: str, sheet: Character) -> Stash:
    supplies = {key: getattr(sheet, key) for key in trackers_of(type(sheet), "supply")}
    items = getattr(sheet, party_rules_of(game_id).combatant_type.items_field)
    return Stash(items=items, supplies={key: count for key, count in supplies.items() if count})


def carrying(game_id: str, sheet: Character, loot: Stash) -> Character:
    """The sheet with these items and supplies in place of its own."""
    supplies = {key: loot.supplies.get(key, 0) for key in trackers_of(type(sheet), "supply")}
    field = party_rules_of(game_id).combatant_type.items_field
    return sheet.with_fields({**supplies, field: loot.items})


def without_loot(loot: Stash, key: str) -> Stash:
    return loot.with_supply(key, -loot.supplies.get(key, 0)).but(items=without_row(loot.items, key))


def award_name(state: AnyState) -> str:
    return state.game.trackers()[party_rules_of(state.party.game).award_tracker].label


def supply_names(state: AnyState) -> dict[str, str]:
    return {key: each.label for key, each in state.game.trackers("supply").items()}


def _readings(typed: str) -> Iterator[tuple[str, int]]:
    """What may be meant, singular or plural, each with how many. The plainest comes first."""
    matches = filter(None, (re.fullmatch(pattern, folded(typed)) for pattern in _COUNTED))
    counted = ((each["name"], int(each["count"].replace(",", ""))) for each in matches)
    for name, times in ((typed, 1), *counted):
        yield name, times
        for ending in ("s", "es"):
            yield name + ending, times
            yield folded(name).removesuffix(ending), times
