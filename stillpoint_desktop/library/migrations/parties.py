"""Parties of format 1.

A foe or a paper player had its numbers in `written`, and a sheet made to give them: one weapon,
and adjustments with the reason "typed". Those become a stat block. The rest of the sheet stays.
"""

import re
from collections.abc import Callable
from functools import partial

from stillpoint_desktop.library.migrations.effects import rule
from stillpoint_desktop.library.migrations.stored import Raw, changed, found, only, without


def party(game: str, character: Callable[[Raw], Raw], raw: Raw) -> Raw:
    def seat(stored: Raw) -> Raw:
        if stored.get("written"):
            stored = changed(stored, "sheet", partial(_with_stat_block, game, stored))
        return changed(without(stored, "written", "source"), "sheet", character)

    def place(stored: Raw) -> Raw:
        return stored | {"always_first": stored.get("count") == "Blur"}

    raw = changed(raw, "encounter", partial(changed, key="order", change=place))
    return changed(raw, "seats", seat)


def _with_stat_block(game: str, seat: Raw, sheet: Raw) -> Raw:
    source = only(seat, ["source"])
    sheet, block, attack = (_pillars if game == "pillars" else _stillpoint)(seat, sheet)
    name = re.sub(r" \d+$", "", seat.get("name", ""))
    block |= {"name": name, "attacks": {"main": attack | source} if attack else {}, **source}
    others = [each for each in sheet.get("adjustments", ()) if each.get("reason") != "typed"]
    return sheet | {"stat_block": block, "scores": {}, "adjustments": others}


def _stillpoint(seat: Raw, sheet: Raw) -> tuple[Raw, Raw, Raw]:
    written = seat["written"]
    block = only(written, ("grit", "guard", "quick", "finesse")) | {
        "is_quick": written.get("is_quick", not seat.get("is_foe")),
        "is_slowed": written.get("slowed", False),
        "is_regulator": sheet.get("is_regulator", False),
    }
    if written.get("blur"):
        block["own_features"] = {"blur": rule("features", {"name": "Blur", "acts_first": True})}
    attack = only(written, ("attack_value", "damage"))
    attack["damage_kind"] = "chill" if written.get("chills") else "hurt"
    items = sheet.get("items", [])
    is_armed = bool(items) and found(items[0], "fallback", "name") == "Attack"  # or handed it over
    sheet = without(sheet, "features", "is_regulator") | {"items": items[is_armed:]}
    return sheet, block, attack if is_armed else {}


def _pillars(seat: Raw, sheet: Raw) -> tuple[Raw, Raw, Raw]:
    written = seat["written"]
    block = only(written, ("fatigue", "body", "stops")) | only(sheet, ["scores"])
    gear = sheet.get("gear", [])
    is_armed = bool(gear) and gear[0].get("name") == "Weapon"  # or handed it over
    attack = only(written, ("hit", "parry")) | {"damage": written["damage"] if is_armed else ""}
    sheet = without(sheet, "skills", "score_origin", "written_at_age") | {"gear": gear[is_armed:]}
    return sheet, block, attack
