"""What the rows of a STILLPOINT sheet's tables mean to its character."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.typed_numbers import plain_number_text
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.dice.notation import formula
from stillpoint_desktop.exchange.pdf.stillpoint.fields import AMOUNTS, OUT_OF_TICK
from stillpoint_desktop.exchange.readback.differences import rules_of, values_of
from stillpoint_desktop.exchange.readback.rows import Rows, WriteCell, Written, replaced
from stillpoint_desktop.exchange.readback.typed_text import count, whole
from stillpoint_desktop.games.stillpoint.attacks import StillpointAttack, weapon_attacks
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import (
    HeldFeature,
    HeldTending,
    HeldWorking,
    Item,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.gear import (
    carried,
    edit_item,
    gear_named,
    set_effects,
)
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import WEAPON_ATTRIBUTES, Gear
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effects import Effect, HeldWithEffects
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.rule_refs import Edit, Held, row_with_id

_Who = StillpointCharacter
# Where each kind is held on a character, and listed in the rules.
_HOMES: dict[type, tuple[str, str]] = {
    Item: ("items", "gear"),
    HeldFeature: ("features", "features"),
    HeldWorking: ("workings", "workings"),
    HeldTending: ("tendings", "tendings"),
}
_DAMAGE = re.compile(r"(.+?)([+-]\d{1,9})?")


def _section(character: _Who, held: Held[Any]) -> Mapping[str, Any]:
    section: Mapping[str, Any] = getattr(rules_of(character), _HOMES[type(held)][1])
    return section


def _name(character: _Who, held: Held[Any]) -> str:
    return str(held.resolve(_section(character, held)).name)


def _add(character: _Who, held: Held[Any]) -> _Who:
    home = _HOMES[type(held)][0]
    return character.with_fields({home: (*getattr(character, home), held)})


def _swap(character: _Who, held: Held[Any], *new: Held[Any]) -> _Who:
    home = _HOMES[type(held)][0]
    records = getattr(character, home)
    index = next(index for index, each in enumerate(records) if each is held)
    return character.with_fields({home: replaced(records, index, *new)})


def _edited(character: _Who, held: Held[Any], **changes: Edit) -> _Who:
    return _swap(character, held, held.edited(_section(character, held), changes))


def _renamed(character: _Who, held: Held[Any], written: Written) -> _Who:
    """A name from the rules means that entry. Any other is a new name for the same thing."""
    entry = find_named(_section(character, held), written.text)
    if entry and entry.id != held.entry:
        kept = (
            {"quantity": held.quantity, "equipped": held.equipped} if isinstance(held, Item) else {}
        )
        return _swap(character, held, type(held).of(entry).with_fields(kept))
    return _edited(character, held, name=entry.name if entry else written.text)


def _rows(
    key: str,
    records: Callable[[_Who], tuple[Held[Any], ...]],
    new: Callable[[_Who, str], Held[Any]],
    columns: Mapping[str, Callable[[_Who, Any, Written], _Who]],
    derived: Mapping[str, Callable[[_Who, Any, Written], _Who]] | None = None,
    add: Callable[[_Who, Any], _Who] = _add,
    unlist: Callable[[_Who, int], _Who] | None = None,
) -> Rows:
    def by_index(write: Callable[[_Who, Any, Written], _Who]) -> WriteCell:
        return lambda c, index, written: write(c, records(c)[index], written)

    return Rows(
        key=key,
        records=records,
        name=_name,
        identity=lambda held: (type(held), held.entry or held.fallback.name),
        new=new,
        add=add,
        remove=lambda c, index: _swap(c, records(c)[index]),
        columns={column: by_index(write) for column, write in columns.items()},
        derived={column: by_index(write) for column, write in (derived or {}).items()},
        stock="quantity",
        unlist=unlist,
    )


def _write_slots(character: _Who, item: Item, written: Written) -> _Who:
    each, rest = divmod(count(written.text), item.quantity)
    if rest:
        raise UserError(f"it does not divide among {item.quantity} items")
    return _edited(character, item, slots=each)


def _weapons(character: _Who) -> tuple[Item, ...]:
    return tuple(item for item, gear in carried(character, rules_of(character)) if gear.is_weapon)


def _add_weapon(character: _Who, item: Item) -> _Who:
    """It may be in the list of gear already."""
    name = folded(_name(character, item))
    if held := next(
        (each for each in character.items if folded(_name(character, each)) == name), None
    ):
        item = held
    else:
        character = _add(character, item)
    is_weapon = item.resolve(rules_of(character).gear).is_weapon
    return character if is_weapon else _edited(character, item, kind="melee")


def _unlist_weapon(character: _Who, index: int) -> _Who:
    item = _weapons(character)[index]
    gear = item.resolve(rules_of(character).gear)
    plain = Item.of(Gear(name=gear.name, slots=gear.slots))
    return _swap(character, item, plain.but(quantity=item.quantity, equipped=item.equipped))


def _rename_weapon(character: _Who, item: Item, written: Written) -> _Who:
    entry = find_named(rules_of(character).gear, written.text)
    if entry and not entry.is_weapon:
        return _edited(character, item, name=entry.name)
    return _renamed(character, item, written)


def _write_kind(character: _Who, item: Item, written: Written) -> _Who:
    if folded(written.text) not in WEAPON_ATTRIBUTES:
        raise UserError(f"a weapon is {listed(WEAPON_ATTRIBUTES, 'or')}")
    return _edited(character, item, kind=folded(written.text))


def _attack_with(character: _Who, item: Item) -> StillpointAttack:
    found = weapon_attacks(character, rules_of(character), values_of(character))
    return next(attack for attack in found if attack.id == item.id)


def _raise_bonus(character: _Who, key: str, on: str, by: int) -> _Who:
    rules, own = rules_of(character), f"own_{on}"
    effects = dict(row_with_id(character.items, key).resolve(rules.gear).effects)
    bonus = effects.pop(own, Effect(on=on, amount=0))
    if amount := bonus.amount + by:
        effects[own] = bonus.but(amount=amount)
    return set_effects(character, rules, key, effects)


def _write_attack(character: _Who, item: Item, written: Written) -> _Who:
    attack = _attack_with(character, item)
    by = whole(written.text) - attack.target.value
    return _raise_bonus(character, item.id, f"attack_{attack.kind}", by)


def _write_damage(character: _Who, item: Item, written: Written) -> _Who:
    """A new weapon with only its die written gets the bonus that the rules give it."""
    attack = _attack_with(character, item)
    typed = plain_number_text(formula(written.text)) if written.text.strip() else ""
    pieces = re.findall(r"\[[^]]*\]|\S", typed)  # a label keeps its spaces and capitals
    parts = _DAMAGE.fullmatch("".join(each if each[1:] else each.lower() for each in pieces))
    if parts is None:
        raise UserError("it cannot be empty")
    dice, bonus = parts.groups()
    character = edit_item(character, rules_of(character), item.id, {"damage": dice})
    if bonus is None and written.is_new:
        return character
    by = int(bonus or 0) - attack.damage_bonus.value
    return _raise_bonus(character, item.id, "damage", by)


def _new_feature(character: _Who, name: str) -> HeldFeature:
    features = rules_of(character).features
    return HeldFeature.of(find_named(features, name) or Feature.checked({"name": name}))


def _new_magic(character: _Who, name: str) -> HeldWorking | HeldTending:
    rules = rules_of(character)
    if working := find_named(rules.workings, name):
        return HeldWorking.of(working)
    if tending := find_named(rules.tendings, name):
        return HeldTending.of(tending)
    magic = calling_of(character, rules).magic
    if magic == "tendings" or (magic == "none" and character.tendings):
        return HeldTending.of(Tending.checked({"name": name}))
    return HeldWorking.of(Working.checked({"name": name}))


def _write_cost(character: _Who, held: Held[Any], written: Written) -> _Who:
    field = "tier" if isinstance(held, HeldWorking) else "cost"
    return _edited(character, held, **{field: whole(written.text, least=0)})


def _write_effect(character: _Who, held: HeldWithEffects[Any], written: Written) -> _Who:
    """The sentences that the sheet adds to the text go back where they came from."""
    text, is_working = written.text, isinstance(held, HeldWorking)
    changes: dict[str, Edit] = {}
    if is_working and (OUT_OF_TICK in text or not written.is_new):
        changes["out_of_tick"] = OUT_OF_TICK in text
        text = text.replace(f" {OUT_OF_TICK}", "").replace(OUT_OF_TICK, "")
    section = _section(character, held)
    effects = dict(held.resolve(section).effects)
    for key, (label, usual) in AMOUNTS.items():
        said = re.search(rf" ?\b{label}: *([^.\n]*)\.?", text)
        if said and (is_working or key != "damage"):
            effect, typed = effects.get(key, usual), said[1].strip()
            is_number = not typed or (not effect.dice and key == "sheds_hush")
            wanted = effect.but(amount=count(typed)) if is_number else effect.but(dice=typed)
            if not (wanted.dice and typed) and not wanted.amount:
                effects.pop(key, None)
            elif wanted != effects.get(key):
                effects[key] = wanted.but(source="house", sources={})
            text = text.replace(said[0], "", 1)
    edited = held.with_effects(section, effects).edited(section, {"text": text.strip(), **changes})
    return _swap(character, held, edited)


TABLES = (
    _rows(
        "gear",
        lambda c: c.items,
        lambda c, name: Item.of(gear_named(rules_of(c), name)),
        {
            "name": _renamed,
            "equipped": lambda c, item, w: _swap(c, item, item.but(equipped=w.is_ticked)),
            "quantity": lambda c, item, w: _swap(
                c, item, item.but(quantity=whole(w.text, least=1, empty=1))
            ),
            "slots": _write_slots,
        },
    ),
    _rows(
        "weapons",
        _weapons,
        lambda c, name: Item.of(gear_named(rules_of(c), name)).but(equipped=True),
        {"name": _rename_weapon, "kind": _write_kind},
        {"attack": _write_attack, "damage": _write_damage},
        _add_weapon,
        _unlist_weapon,
    ),
    _rows(
        "features",
        lambda c: c.features,
        _new_feature,
        {"name": _renamed, "text": lambda c, held, w: _edited(c, held, text=w.text)},
    ),
    _rows(
        "magic",
        lambda c: (*c.workings, *c.tendings),
        _new_magic,
        {"name": _renamed, "cost": _write_cost, "text": _write_effect},
    ),
)
