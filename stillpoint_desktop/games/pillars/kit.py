"""“Equip me”: a kit that suits a character's skills, STR and coin."""

from collections.abc import Iterable

from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.gear import carried
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.shop import total_of, usual_pack
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.games.pillars.values import score_values
from stillpoint_desktop.games.pillars.weapons import skill_for, weapon_skill

_WEAPON_SHARE = 2 / 3  # of the purse, if a hand weapon can be had for that
_SHIELD_WORTH = 1.5  # in points of damage
_POUNDS_PER_STR = 3  # the heaviest armour that is chosen
_LEAST_TARGET = 10  # armour leaves an even chance to hit


def kit_for(character: PillarsCharacter, rules: PillarsRules) -> dict[str, int]:
    """What they lack of a weapon, the usual pack, a shield, armour and an archer's bow."""
    return _Outfitter(character, rules).kit()


class _Outfitter:
    def __init__(self, character: PillarsCharacter, rules: PillarsRules) -> None:
        self._character, self._rules = character, rules
        self._scores, self._levels = score_values(character, rules), skill_levels(character, rules)
        self._owned = [g for item, g in carried(character, rules) if item.is_at_hand]
        strength = self._scores[rules.attacks.weapon_score].value
        self._stock = [
            gear
            for gear in rules.gear.values()
            if gear.least_str <= strength and gear.weight <= strength * _POUNDS_PER_STR
        ]
        self._basket: dict[str, int] = {}

    def kit(self) -> dict[str, int]:
        main = max((g for g in self._owned if g.damage), key=self._merit, default=None)
        main = main or self._buy_weapon()
        for key in usual_pack(self._rules):
            if all(gear.id != key for gear in self._owned):
                self._buy_first([self._rules.gear[key]])
        if main and main.kind == "missile" and not any(map(_is_hand_weapon, self._owned)):
            self._buy_first(self._within_share(filter(_is_hand_weapon, self._weapons())))
        if not (main and main.two_handed) and all(g.kind != "shield" for g in self._owned):
            self._buy_protection("shield", most_penalty=0)
        if not any(gear.stops and gear.kind != "shield" for gear in self._owned):
            target = self._scores[self._rules.attacks.score].value
            target += self._level(main) if main else 0
            spare = 0 if self._character.spells else target - _LEAST_TARGET  # spells must hit too
            self._buy_protection("armour", max(spare, target >= _LEAST_TARGET))
        if all(gear.kind != "missile" for gear in (*self._owned, *filter(None, [main]))):
            self._buy_first(g for g in self._weapons() if g.kind == "missile" and self._level(g))
        pack_last = sorted(self._basket, key=lambda key: self._rules.gear[key].in_pack)
        return dict.fromkeys(pack_last, 1)

    def _buy_weapon(self) -> Gear | None:
        weapons = self._weapons()
        trained = [gear for gear in weapons if self._level(gear)]
        for_hand = [gear for gear in weapons if _is_hand_weapon(gear)]
        choices = (self._within_share(trained), trained, self._within_share(for_hand), for_hand)
        return self._buy_first(gear for each in (*choices, weapons) for gear in each)

    def _weapons(self) -> list[Gear]:
        """The best first. An odd one is only for someone who has trained with that very thing."""
        usable = (
            gear
            for gear in self._stock
            if gear.damage and (gear.in_kits or (not gear.skill and self._level(gear)))
        )
        return sorted(usable, key=self._merit, reverse=True)

    def _merit(self, gear: Gear) -> tuple[int, float, float]:
        damage = sum(bounds(gear.damage)) / 2
        return self._level(gear), damage - _SHIELD_WORTH * gear.two_handed, -gear.price

    def _level(self, gear: Gear) -> int:
        character, rules = self._character, self._rules
        skill = weapon_skill(character, rules, skill_for(character, rules, gear), "hit")
        return self._levels[skill.key].value if skill else 0

    def _within_share(self, weapons: Iterable[Gear]) -> list[Gear]:
        left = self._character.coin - total_of(self._basket, self._rules)
        return [gear for gear in weapons if gear.price <= left * _WEAPON_SHARE]

    def _buy_protection(self, kind: str, most_penalty: int) -> None:
        light = (
            gear
            for gear in self._stock
            if gear.kind == kind and gear.in_kits and gear.dex_penalty <= most_penalty
        )
        self._buy_first(sorted(light, key=lambda gear: (-gear.stops, gear.price)))

    def _buy_first(self, choices: Iterable[Gear]) -> Gear | None:
        """The first that the purse allows, with its ammunition."""
        for gear in choices:
            basket = self._basket | dict.fromkeys(filter(None, (gear.id, gear.ammunition)), 1)
            if total_of(basket, self._rules) <= max(0, self._character.coin):
                self._basket = basket
                return gear
        return None


def _is_hand_weapon(gear: Gear) -> bool:
    return bool(gear.damage) and gear.kind != "missile"
