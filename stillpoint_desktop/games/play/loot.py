"""A scene's loot as one list, of items and supplies alike."""

from dataclasses import dataclass

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.rule_refs import without_row


@dataclass(frozen=True)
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
    """A name that is neither a supply nor in the rules makes an item of the GM's own."""
    if not name.strip():
        raise UserError("Type what the loot is.")
    for key, label in supply_names(state).items():
        if folded(name.strip()) in (folded(label), key):
            return loot.with_supply(key, count)
    party_rules = party_rules_of(state.party.game)
    gear = party_rules.gear(state.rules).values()
    known = next((each for each in gear if folded(each.name) == folded(name.strip())), None)
    item = party_rules.item_type.of(known) if known else party_rules.item_type.called(name.strip())
    return loot.with_item(item.but(quantity=count))


def without_loot(loot: Stash, key: str) -> Stash:
    return loot.with_supply(key, -loot.supplies.get(key, 0)).but(items=without_row(loot.items, key))


def award_name(state: AnyState) -> str:
    sheet_type: type = state.game.character_type
    return trackers_of(sheet_type)[party_rules_of(state.party.game).award_tracker].label


def supply_names(state: AnyState) -> dict[str, str]:
    sheet_type: type = state.game.character_type
    return {key: each.label for key, each in trackers_of(sheet_type, "supply").items()}
