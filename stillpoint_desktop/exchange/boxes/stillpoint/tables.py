"""The tables of a STILLPOINT sheet: what each column says, and what an edit to it means."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.typed_numbers import plain_number_text
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.dice.notation import formula
from stillpoint_desktop.exchange.boxes.content import OTHER_ATTACKS, Cell, Content, sourced
from stillpoint_desktop.exchange.boxes.declaration import Boxes
from stillpoint_desktop.exchange.boxes.effects import text_and_effects
from stillpoint_desktop.exchange.boxes.left_behind import put_left_behind
from stillpoint_desktop.exchange.boxes.rows import (
    EQUIPPED,
    CellInput,
    RecordColumn,
    Rows,
    plain,
    swapped,
)
from stillpoint_desktop.exchange.boxes.typed_text import count, whole
from stillpoint_desktop.exchange.boxes.uses import ITEM_USES, uses_column
from stillpoint_desktop.games.registry import rules_of, values_of
from stillpoint_desktop.games.stillpoint.attacks import (
    StillpointAttack,
    all_attacks,
    weapon_attacks,
)
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import (
    HeldFeature,
    HeldTending,
    HeldWorking,
    Item,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.gear import carried, gear_named
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import WEAPON_ATTRIBUTES, Gear
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.effects import Effect, HasEffects, HeldWithEffects
from stillpoint_desktop.rules.entries import find_named
from stillpoint_desktop.rules.rule_refs import Edit, Held

_Who = StillpointCharacter
_HeldT = TypeVar("_HeldT", bound=Held[Any])
# Where each kind is held on a character, and listed in the rules.
_HOMES: dict[type, tuple[str, str]] = {
    Item: ("items", "gear"),
    HeldFeature: ("features", "features"),
    HeldWorking: ("workings", "workings"),
    HeldTending: ("tendings", "tendings"),
}
_DAMAGE = re.compile(r"(.+?)([+-]\d{1,9})?")
_OUT_OF_TICK = "Can be cast Out of Tick."


def put_tables(boxes: Boxes, character: _Who, rules: StillpointRules) -> None:
    boxes.table(_GEAR, "Gear")
    put_left_behind(boxes, _GEAR, "items")
    boxes.table(_WEAPONS, "Weapons", weapon_attacks(character, rules, boxes.values))
    items = {item.id for item in character.items}
    others = (each for each in all_attacks(character, rules, boxes.values) if each.id not in items)
    rows = ((x.name, x.kind, _attack(boxes, x), _damage(boxes, x)) for x in others)
    boxes.put_table(OTHER_ATTACKS, "Attacks", _WEAPONS.columns, rows)
    boxes.table(_FEATURES, "Features")
    kinds = {"Workings": "tier_max", "Tendings": "tendings"}
    if title := " and ".join(kind for kind, key in kinds.items() if key in boxes.cells):
        workings = (held.resolve(rules.workings) for held in character.workings)
        tendings = (held.resolve(rules.tendings) for held in character.tendings)
        boxes.table(_MAGIC, title, (*workings, *tendings))


def _section(character: _Who, held: Held[Any]) -> Mapping[str, Any]:
    section: Mapping[str, Any] = getattr(rules_of(character), _HOMES[type(held)][1])
    return section


def _entry(character: _Who, held: Held[Any]) -> Any:
    return held.resolve(_section(character, held))


def _add(character: _Who, held: Held[Any]) -> _Who:
    home = _HOMES[type(held)][0]
    return character.with_fields({home: (*getattr(character, home), held)})


def _edited(character: _Who, held: _HeldT, **changes: Edit) -> _HeldT:
    return held.edited(_section(character, held), changes)


def _read_name(character: _Who, held: Held[Any], cell: CellInput) -> Held[Any]:
    """A name from the rules means that entry. Any other is a new name for the same thing."""
    entry = find_named(_section(character, held), cell.text)
    if not entry or entry.id == held.entry:
        return _edited(character, held, name=entry.name if entry else cell.text)
    if isinstance(held, Item):
        return Item.of(entry).but(
            quantity=held.quantity, equipped=held.equipped, left_at=held.left_at
        )
    return type(held).of(entry)


_rows = partial(Rows, name=lambda c, held: str(_entry(c, held).name), add=_add)


def _name(_sheet: Content, entry: HasEffects) -> Cell:
    has_stand_in = any(effect.source == "stand-in" for effect in entry.effects.values())
    return sourced(entry.name, "stand-in" if has_stand_in else entry.source)


_NAME = RecordColumn("name", "Name", show=_name, read=_read_name)


def _slots(sheet: Content, item: Item) -> Cell:
    gear = item.resolve(sheet.rules.gear)
    return sourced(str(gear.slots * item.quantity), gear.source_of("slots"))


def _read_slots(character: _Who, item: Item, cell: CellInput) -> Item:
    each, rest = divmod(count(cell.text), item.quantity)
    if rest:
        raise UserError(f"it does not divide among {item.quantity} items")
    return _edited(character, item, slots=each)


_GEAR = _rows(
    key="gear",
    records=lambda c: [item for item in c.items if not item.left_at],
    new=lambda c, name: Item.of(gear_named(rules_of(c), name)),
    stock="quantity",
    columns=(
        EQUIPPED,
        replace(_NAME, title="Item", show=lambda sheet, item: item.resolve(sheet.rules.gear).name),
        ITEM_USES,
        plain("quantity", "Qty", "figure", partial(whole, least=1, empty=1)),
        RecordColumn("slots", "Slots", "figure", show=_slots, read=_read_slots),
    ),
)


def _add_weapon(character: _Who, item: Item) -> _Who:
    """It may be in the list of gear already."""
    name = folded(_entry(character, item).name)
    same = [
        each for each in _GEAR.records(character) if folded(_entry(character, each).name) == name
    ]
    character, item = (character, same[0]) if same else (_add(character, item), item)
    if _entry(character, item).is_weapon:
        return character
    return swapped(character, item, _edited(character, item, kind="melee"))


def _unlist_weapon(character: _Who, item: Item) -> _Who:
    gear = _entry(character, item)
    harmless = item.but(
        entry="", edits={}, effects={}, fallback=Gear(name=gear.name, slots=gear.slots)
    )
    return swapped(character, item, harmless)


def _read_weapon_name(character: _Who, item: Item, cell: CellInput) -> Held[Any]:
    entry = find_named(rules_of(character).gear, cell.text)
    if entry and not entry.is_weapon:
        return _edited(character, item, name=entry.name)
    return _read_name(character, item, cell)


def _read_kind(character: _Who, item: Item, cell: CellInput) -> Item:
    if folded(cell.text) not in WEAPON_ATTRIBUTES:
        raise UserError(f"a weapon is {listed(WEAPON_ATTRIBUTES, 'or')}")
    return _edited(character, item, kind=folded(cell.text))


def _attack_with(character: _Who, item: Item) -> StillpointAttack:
    found = weapon_attacks(character, rules_of(character), values_of(character))
    return next(attack for attack in found if attack.id == item.id)


def _raised(item: Item, on: str, by: int) -> Item:
    """An own bonus that the pickers have made into something else is left alone."""
    effects, key = dict(item.effects), f"own_{on}"
    while (other := effects.get(key)) and other.but(amount=1) != Effect(on=on):
        key += "_"
    bonus = effects.pop(key, None) or Effect(on=on, amount=0)
    if amount := bonus.amount + by:
        effects[key] = bonus.but(amount=amount)
    return item.but(effects=effects)


def _attack(sheet: Content, attack: StillpointAttack) -> Cell:
    return Cell(attack.target.text, sheet.number(f"attack_{attack.kind}").marks)


def _read_attack(character: _Who, item: Item, cell: CellInput) -> Item:
    attack = _attack_with(character, item)
    return _raised(item, f"attack_{attack.kind}", whole(cell.text) - attack.target.value)


def _damage(_sheet: Content, attack: StillpointAttack) -> Cell:
    return sourced(attack.damage, attack.damage_bonus.as_term(source=attack.source).source)


def _read_damage(character: _Who, item: Item, cell: CellInput) -> Item:
    """A new weapon with only its die typed gets the bonus that the rules give it."""
    typed = plain_number_text(formula(cell.text)) if cell.text.strip() else ""
    pieces = re.findall(r"\[[^]]*\]|\S", typed)  # a label keeps its spaces and capitals
    parts = _DAMAGE.fullmatch("".join(each if each[1:] else each.lower() for each in pieces))
    if parts is None:
        raise UserError("it cannot be empty")
    dice, bonus = parts.groups()
    by = int(bonus or 0) - _attack_with(character, item).damage_bonus.value
    item = _edited(character, item, damage=dice)
    return item if bonus is None and cell.is_new else _raised(item, "damage", by)


_WEAPONS = _rows(
    key="weapons",
    records=lambda c: [item for item, gear in carried(c, rules_of(c)) if gear.is_weapon],
    new=lambda c, name: Item.of(gear_named(rules_of(c), name)).but(equipped=True),
    add=_add_weapon,
    unlist=_unlist_weapon,
    columns=(
        replace(plain("name", "Weapon"), read=_read_weapon_name),
        replace(plain("kind", "Kind"), read=_read_kind),
        RecordColumn(
            "attack", "Attack Value", "derived", stands_out=True, show=_attack, read=_read_attack
        ),
        RecordColumn(
            "damage", "Damage", "derived", stands_out=True, show=_damage, read=_read_damage
        ),
    ),
)


def _feature(rules: StillpointRules, held: HeldFeature) -> Feature:
    return held.resolve(rules.features)


def _new_feature(character: _Who, name: str) -> HeldFeature:
    features = rules_of(character).features
    return HeldFeature.of(find_named(features, name) or Feature.checked({"name": name}))


def _effect(sheet: Content, entry: HasEffects) -> str:
    timing = _OUT_OF_TICK * (isinstance(entry, Working) and entry.out_of_tick)
    return f"{described(entry, sheet.rules.vocabulary(), has_marks=False)} {timing}".strip()


def _read_effect(character: _Who, held: HeldWithEffects[Any], cell: CellInput) -> Held[Any]:
    """The sentences that the sheet adds to the text go back where they came from."""
    text, changes = cell.text, dict[str, Edit]()
    if isinstance(held, HeldWorking) and (_OUT_OF_TICK in text or not cell.is_new):
        changes["out_of_tick"] = _OUT_OF_TICK in text
        text = text.replace(f" {_OUT_OF_TICK}", "").replace(_OUT_OF_TICK, "")
    words = rules_of(character).vocabulary()
    text, effects = text_and_effects(text, _entry(character, held), words)
    held = held.with_effects(_section(character, held), effects)
    return _edited(character, held, text=text, **changes)


_EFFECT = RecordColumn("text", "Effect", "description", show=_effect, read=_read_effect)
_FEATURES = _rows(
    key="features",
    records=lambda c: c.features,
    new=_new_feature,
    columns=(
        replace(_NAME, title="Feature", show=lambda s, held: _name(s, _feature(s.rules, held))),
        uses_column(_feature),
        replace(_EFFECT, show=lambda sheet, held: _effect(sheet, _feature(sheet.rules, held))),
    ),
)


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


def _cost(_sheet: Content, magic: Working | Tending) -> str:
    return str(magic.tier if isinstance(magic, Working) else magic.cost)


def _read_cost(character: _Who, held: Held[Any], cell: CellInput) -> Held[Any]:
    field = "tier" if isinstance(held, HeldWorking) else "cost"
    return _edited(character, held, **{field: whole(cell.text, least=0)})


_MAGIC = _rows(
    key="magic",
    records=lambda c: (*c.workings, *c.tendings),
    new=_new_magic,
    columns=(
        _NAME,
        RecordColumn("cost", "Quick", "figure", show=_cost, read=_read_cost),
        _EFFECT,
    ),
)
