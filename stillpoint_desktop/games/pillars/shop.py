"""Prices, purchases, and what a thing would do for its buyer."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import ceil

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.base.wording import listed, number, so_many
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter
from stillpoint_desktop.games.pillars.gear import add_item, carried, equip_item, stack_item
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.values import all_values
from stillpoint_desktop.games.pillars.weapons import Weapon, weapons_of

Basket = Mapping[str, int]  # how many, by the id of listed gear


def worth(gear: Gear, count: int = 1) -> Decimal:
    return Decimal(str(gear.price)) * count


def total_of(basket: Basket, rules: PillarsRules) -> int:
    """Coin is counted whole, so a purchase is rounded up, once."""
    return ceil(sum(worth(rules.gear[key], count) for key, count in basket.items()))


def price_text(gear: Gear) -> str:
    return f"{gear.price:,.10g}" if gear.price else "Free"


def shelves_of(rules: PillarsRules) -> dict[str, list[Gear]]:
    shelves: dict[str, list[Gear]] = {}
    for gear in rules.gear.values():
        shelves.setdefault(gear.shelf or "Other", []).append(gear)
    return shelves


def basket_text(basket: Basket, rules: PillarsRules) -> str:
    return listed(so_many(rules.gear[key].name, count) for key, count in basket.items())


def usual_pack(rules: PillarsRules) -> dict[str, int]:
    return {key: 1 for key, gear in rules.gear.items() if gear.in_pack}


def with_goods(
    character: PillarsCharacter, rules: PillarsRules, items: Iterable[Item]
) -> PillarsCharacter:
    """What is of use is equipped, unless something is in its way. A service is not kept."""
    for item in items:
        gear, rows = item.resolve(rules.gear), len(character.gear)
        if gear.kind == "service":
            continue
        character = stack_item(character, rules, item)
        if len(character.gear) > rows and _is_wanted(character, rules, gear):
            character = equip_item(character, rules, character.gear[-1].id)
    return character


def items_in(basket: Basket, rules: PillarsRules) -> list[Item]:
    return [Item.of(rules.gear[key]).but(quantity=count) for key, count in basket.items()]


def after_buying(
    character: PillarsCharacter, rules: PillarsRules, basket: Basket
) -> PillarsCharacter:
    paid = character.but(coin=character.coin - total_of(basket, rules))
    return with_goods(paid, rules, items_in(basket, rules))


def _is_wanted(character: PillarsCharacter, rules: PillarsRules, gear: Gear) -> bool:
    used = [other for item, other in carried(character, rules) if item.is_in_use]
    if gear.is_weapon:
        has_shield = any(other.kind == "shield" for other in used)
        is_armed = any(other.is_weapon for other in used)
        return not is_armed and not (gear.two_handed and has_shield)
    if gear.kind == "shield":
        return not any(other.two_handed or other.kind == "shield" for other in used)
    if gear.kind == "armour":
        # Armour that a player typed in has no kind, and a stat block counts what it wears.
        is_clad = any(other.stops and other.kind != "shield" for other in used)
        return not is_clad and not character.stat_block
    return bool(gear.effects)


@frozen
class Fitting:
    """A character's numbers with something in use. Blank is what it has no bearing on.

    `changes` are from their numbers as they stand, and `warning` says why it does not suit them.
    `in_brief` is for one short line, and leads with a weapon's damage or with armour's protection.
    """

    damage: str = ""
    attack: int | None = None
    parry: int | None = None
    armour: int | None = None
    changes: str = ""
    in_brief: str = ""
    warning: str = ""


def try_on(character: PillarsCharacter, rules: PillarsRules, gear: Gear) -> Fitting:
    if not (gear.is_weapon or gear.is_protection) or len(character.gear) >= limits.LIST_ENTRIES:
        return Fitting()
    item = Item.of(gear)
    trying = equip_item(add_item(character, item), rules, item.id)
    before, after = all_values(character, rules), all_values(trying, rules)
    old = _weapon_in_hand(character, rules)
    key = item.id if gear.is_weapon else old.id
    new = next(each for each in weapons_of(trying, rules, after, key) if each.id == key)
    armour = before["armour"].value, after["armour"].value
    numbers = {
        "attack": (old.target.value, new.target.value),
        "parry": (old.parry.value, new.parry.value),
        "armour": armour,
    }
    shows_armour = gear.is_protection or armour[0] != armour[1]
    brief = ["attack", "parry"]
    if shows_armour:
        brief.insert(len(brief) if gear.is_weapon else 0, "armour")

    def line(damage: str, labels: Iterable[str], arrow: str) -> str:
        changes = (
            f"{label} {arrow.join(map(number, dict.fromkeys(numbers[label])))}" for label in labels
        )
        parts = (damage * gear.is_weapon, *changes, "two hands" * gear.two_handed)
        return " · ".join(filter(None, parts))

    strength = before[rules.attacks.weapon_score]
    needs = f"Needs {strength.label} {gear.least_str}, and you have {strength.text}"
    return Fitting(
        damage=(new.damage or ("None" if new.is_harmless else "GM")) * gear.is_weapon,
        attack=new.target.value,
        parry=new.parry.value,
        armour=armour[1] if shows_armour else None,
        changes=line(new.damage_in_words, numbers, " → "),
        in_brief=line(new.damage or new.damage_in_words, brief, "→"),
        warning=needs * (strength.value < gear.least_str),
    )


@remembered
def _weapon_in_hand(character: PillarsCharacter, rules: PillarsRules) -> Weapon:
    return weapons_of(character, rules, all_values(character, rules))[0]
