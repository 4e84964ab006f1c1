"""The features and magic that someone has: those on their sheet, and those in their stat block."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.games.stillpoint.character import (
    HeldFeature,
    HeldTending,
    HeldWorking,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.entries import Entry

_HeldT = TypeVar("_HeldT", HeldFeature, HeldWorking, HeldTending)


def features_held(sheet: StillpointCharacter, rules: StillpointRules) -> list[HeldFeature]:
    if (block := sheet.stat_block) is None:
        return list(sheet.features)
    own = (
        HeldFeature(id=row_id_for(f"own_features.{key}"), fallback=feature)
        for key, feature in block.own_features.items()
    )
    return [*_listed(HeldFeature, block.features, rules.features), *own, *sheet.features]


def workings_held(sheet: StillpointCharacter, rules: StillpointRules) -> list[HeldWorking]:
    keys = sheet.stat_block.workings if sheet.stat_block else ()
    return [*_listed(HeldWorking, keys, rules.workings), *sheet.workings]


def tendings_held(sheet: StillpointCharacter, rules: StillpointRules) -> list[HeldTending]:
    keys = sheet.stat_block.tendings if sheet.stat_block else ()
    return [*_listed(HeldTending, keys, rules.tendings), *sheet.tendings]


def _listed(
    held_type: type[_HeldT], keys: Iterable[str], section: Mapping[str, Entry]
) -> list[_HeldT]:
    return [
        held_type.checked(
            {"id": row_id_for(held_type.__name__ + key), "entry": key, "fallback": section[key]}
        )
        for key in keys
        if key in section
    ]
