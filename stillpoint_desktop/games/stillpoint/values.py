"""Every derived number of a character, as a total of terms."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.base.wording import counted, number
from stillpoint_desktop.games.carriers import number_terms
from stillpoint_desktop.games.documents import differ_only_in_time_left
from stillpoint_desktop.games.stillpoint.callings import calling_of, grit_terms, highest_tier
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import carried
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.schema.gear import WEAPON_ATTRIBUTES
from stillpoint_desktop.games.stillpoint.schema.vocabulary import GROUPS
from stillpoint_desktop.games.stillpoint.terms import (
    carriers_of,
    entry_path,
    modifier_term,
    rule_term,
)
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.effect_choices import ANY_ROLL
from stillpoint_desktop.rules.explained import Explained, Term, Values

UNROLLED_SCORE = 10


@partial(remembered, is_alike=differ_only_in_time_left)
def derive_values(character: StillpointCharacter, rules: StillpointRules) -> Values:
    sheet = _Derivation(character, rules)
    sheet.add_attributes()
    sheet.add_level()
    sheet.add_saves()
    sheet.add_vitals()
    sheet.add_guard()
    sheet.add_attacks()
    sheet.add_magic()
    sheet.add_purse()
    sheet.add_slots()
    return sheet.values


def check_target(values: Values, attribute: str) -> Explained:
    """With the effects that always hold, as a save has them."""
    score, kinds = values[attribute], (ANY_ROLL, "checks", f"{attribute}_check")
    added = (term for kind in kinds for term in values.effects.get(kind, ()))
    return Explained(f"{score.label} check", (score.as_term(), *added))


def supply_slots(values: Values, rules: StillpointRules) -> Iterator[Term]:
    """The room taken by each supply that they have some of."""
    rule, salt = rules.dropglasses, rules.salt
    if vials := values["dropglasses"].value:
        label = counted(vials, "dropglass", "dropglasses")
        yield Term(label, ceil(vials / rule.per_slot), rule.source_of("per_slot"), rule.id)
    if doses := values["salt"].value:
        label = f"{counted(doses, 'dose')} of salt"
        yield Term(label, doses // salt.per_slot, salt.source_of("per_slot"), salt.id)


def is_slowed(values: Values) -> bool:
    return values["slots_used"].value > values["slots_max"].value


def is_down(values: Values) -> bool:
    return values["grit"].value <= 0


def is_still(values: Values) -> bool:
    return values["hush"].value >= values["hush_max"].value


class _Derivation:
    def __init__(self, character: StillpointCharacter, rules: StillpointRules) -> None:
        self.values = Values(
            character.adjustments, number_terms(carriers_of(character, rules), GROUPS)
        )
        self._character = character
        self._rules = rules
        self._block = character.stat_block
        self._calling = calling_of(character, rules)
        self._level = rules.level_row(character.level)
        self._items = carried(character, rules)

    def add_attributes(self) -> None:
        for key in ATTRIBUTES:
            name = self._rules.attributes[key].name
            score = self._character.scores.get(key, UNROLLED_SCORE)
            base = self._listed(key, "Score", key) or Term("Score", score, "book")
            total = self._put(key, name, replace(base, entry=f"attributes.{key}")).value
            row = self._rules.modifiers.row_for(total)
            label = f"{name} {number(total)}"
            term = Term(label, row.modifier, row.source_of("modifier"), "modifiers")
            self._put(f"{key}_mod", f"{name} modifier", term, is_modifier=True)

    def add_level(self) -> None:
        prowess = () if self._block else (self._level_term("prowess"),)
        self._put("prowess", "Prowess", *prowess, is_modifier=True)
        bonus = self._listed("save_bonus", "Save Bonus", "saves") or self._level_term("save_bonus")
        self._put("save_bonus", "Save Bonus", bonus, is_modifier=True)

    def add_saves(self) -> None:
        saves, giver = self._rules.saves, self._block or self._calling
        for key in ATTRIBUTES:
            terms = [self.values[key].as_term()]
            if key in giver.strong_saves:
                bonus = Explained("Strong save", (rule_term("", saves, "strong_bonus"),))
                source = bonus.as_term(source=giver.source_of("strong_saves")).source
                path = saves.id if self._block else entry_path("callings", giver)
                terms.append(Term(bonus.label, bonus.value, source, path))
            if self.values["save_bonus"].value:
                terms.append(self.values["save_bonus"].as_term())
            self._put(f"{key}_save", f"{self.values[key].label} save", *terms)

    def add_vitals(self) -> None:
        character, rules = self._character, self._rules
        listed = self._listed("grit", "Grit", "grit")
        grit = [listed] if listed else grit_terms(character, rules, self._mod("vigor"))
        self._put("grit_max", "Grit maximum", *grit)
        self._put_remainder("grit", "Grit", "grit_max", "Hurt", character.hurt)

        self._put("quick_max", "Quick maximum", *self._quick_terms())
        self._put_remainder("quick", "Quick", "quick_max", "Spent", character.quick_spent)

        end = self._put("hush_max", "Hush limit", rule_term("Still at", rules.hush, "maximum"))
        hush = Explained("Hush", (Term("Gained", character.hush, "book", "hush"),))
        self.values.put("hush", hush.at_most(end.value, end.as_term().source))

    def add_guard(self) -> None:
        rule, armor = self._rules.guard, self._best_worn("armor")
        if listed := self._listed("guard", "Guard", "guard"):
            guard = Explained("Guard", (listed, *armor))
        else:
            guard = Explained("Guard", (*armor, self._mod("finesse")))
            guard = guard.at_least(rule.minimum, rule.source_of("minimum"))
        guard = guard.plus(*self._best_worn("shield"))
        if self._calling.guard_bonus:
            guard = guard.plus(
                rule_term(self._calling.name, self._calling, "guard_bonus", "callings")
            )
        self._put("guard", guard.label, *guard.terms)

    def add_attacks(self) -> None:
        attack, prowess = self._rules.attack, self.values["prowess"].as_term()
        for kind, key in WEAPON_ATTRIBUTES.items():
            if attack.formula == "score":
                terms = [self.values[key].as_term(source=attack.source_of("formula"))]
            else:
                terms = [rule_term("Base", attack, "base"), self._mod(key)]
            self._put(f"attack_{kind}", f"{kind.capitalize()} Attack Value", *terms, prowess)
        self._put("damage", "Damage bonus", is_modifier=True)
        self._put("pluck", "Pluck", self.values["finesse"].as_term())

    def add_magic(self) -> None:
        character, rules, level = self._character, self._rules, self._character.level
        block = self._block
        if not block and (self._calling.magic == "workings" or character.workings):
            changed = {
                rules.casting.source_of(each) for each in ("highest_tier", "levels_per_tier")
            }
            source = "house" if "house" in changed else rules.casting.source
            tier = Term(f"Level {level}", highest_tier(rules, level), source, "casting")
            self._put("tier_max", "Highest Tier", tier)
        if self._calling.magic == "tendings" or character.tendings or (block and block.tendings):
            each = rule_term(f"Level {level}", rules.tending, "uses_per_level")
            uses = Term(each.label, each.amount * level, each.source, each.entry)
            listed = self._listed("tendings_per_rest", "Tendings per rest", "tending")
            self._put("tendings_max", "Tendings per rest", listed or uses)
            used = character.tendings_used
            self._put_remainder("tendings", "Tendings left", "tendings_max", "Used", used)

    def add_purse(self) -> None:
        for key, supply in trackers_of(StillpointCharacter, "supply").items():
            amount = getattr(self._character, supply.field)
            self._put(key, supply.label, Term("Carried", amount, "book", supply.rule))
        self._put("grains", "Grains", Term("Banked", self._character.grains, "book"))

    def add_slots(self) -> None:
        base = rule_term("Base", self._rules.slots, "base")
        self._put("slots_max", "Slots", base, self._mod("vigor"))
        self._put("slots_used", "Slots used", *(term for term in self._load() if term.amount))

    def _quick_terms(self) -> tuple[Term, ...]:
        if listed := self._listed("quick", "Quick", "quick"):
            return (listed,)
        rule = self._rules.quick
        quick = Explained("", (rule_term("Base", rule, "base"), self._mod("will")))
        if self._level.quick_bonus:
            quick = quick.plus(self._level_term("quick_bonus"))
        return quick.at_least(rule.minimum, rule.source_of("minimum")).terms

    def _listed(self, field: str, label: str, path: str) -> Term | None:
        """The stat block's figure, which takes the place of a formula."""
        return rule_term(label, self._block, field, path=path) if self._block else None

    def _load(self) -> Iterator[Term]:
        if self._block and self._block.is_slowed:
            over = self.values["slots_max"].value + 1
            yield Term("Load over the limit", over, self._block.source_of("is_slowed"), "slowed")
        for item, gear in self._items:
            label, slots = gear.so_many(item.quantity), gear.slots * item.quantity
            yield Term(label, slots, gear.source_of("slots"), entry_path("gear", gear))
        yield from supply_slots(self.values, self._rules)

    def _best_worn(self, kind: str) -> list[Term]:
        worn = [gear for item, gear in self._items if item.equipped and gear.kind == kind]
        best = sorted(worn, key=lambda gear: gear.guard)[-1:]
        return [rule_term(gear.name, gear, "guard", "gear") for gear in best]

    def _mod(self, attribute: str) -> Term:
        return modifier_term(self.values, self._rules, attribute)

    def _level_term(self, field: str) -> Term:
        return rule_term(f"Level {self._level.level}", self._level, field, "levels")

    def _put(self, key: str, label: str, *terms: Term, is_modifier: bool = False) -> Explained:
        return self.values.put(key, Explained(label, terms, is_modifier))

    def _put_remainder(self, key: str, label: str, full: str, loss: str, lost: int) -> None:
        left = Explained(label, (self.values[full].as_term(),))
        if lost:
            left = left.plus(Term(loss, -lost, "book"))
        self.values.put(key, left.at_least(0, "ruling"))
