"""Anyone at a Pillars table."""

from collections.abc import Mapping
from functools import partial
from typing import Self

from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.pillars.character import PillarsCharacter, Pool, Spell
from stillpoint_desktop.games.pillars.gear import has_shield
from stillpoint_desktop.games.pillars.party import PillarsParty
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.schema.stat_block import StatBlock
from stillpoint_desktop.games.pillars.spells import current_spell, known_spells
from stillpoint_desktop.games.pillars.targets import turn_terms
from stillpoint_desktop.games.pillars.values import carriers_of, differ_only_in_wounds, health_of
from stillpoint_desktop.games.pillars.weapons import Weapon, weapons_of
from stillpoint_desktop.games.pillars.wounds import (
    OUT_OF_ACTION,
    Health,
    WoundState,
    effect_of,
    wound_state,
)
from stillpoint_desktop.games.play.combatant import AnyItem, Combatant, once_per_sheet
from stillpoint_desktop.games.play.context import ActionContext
from stillpoint_desktop.games.play.state import PartyState
from stillpoint_desktop.games.trackers import Tracker
from stillpoint_desktop.rules.effects import ConditionRule, Usable
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Values

_Derived = tuple[PillarsCharacter, Values]


def _fight_alike(one: _Derived, other: _Derived) -> bool:
    """A wound touches a weapon's numbers only through the penalty."""
    penalties = one[1]["wound_penalty"], other[1]["wound_penalty"]
    return differ_only_in_wounds(one[0], other[0]) and penalties[0] == penalties[1]


@partial(remembered, is_alike=_fight_alike)
def _weapons_of(derived: _Derived, rules: PillarsRules) -> list[Weapon]:
    return weapons_of(derived[0], rules, derived[1])


class PillarsCombatant(Combatant[PillarsCharacter, PillarsRules]):
    items_field = "gear"
    key_numbers = ("armour", "dex", "con")
    gear_numbers = ("armour", "dex_penalty")

    @property
    def stat_block(self) -> StatBlock | None:
        return self.sheet.stat_block

    @property
    def known_conditions(self) -> Mapping[str, ConditionRule]:
        return self.rules.conditions

    @property
    def health(self) -> Health:
        return health_of(self.sheet, self.values)

    @property
    @once_per_sheet
    def wound_state(self) -> WoundState:
        return wound_state(self.rules, self.health)

    def rolls_like(self, earlier: Self) -> bool:
        """Lost Fatigue and Body reach a roll only through the wound state and its penalty."""
        is_alike = _fight_alike((self.sheet, self.values), (earlier.sheet, earlier.values))
        return is_alike and self.wound_state == earlier.wound_state

    @property
    @once_per_sheet
    def is_out(self) -> bool:
        return self.wound_state in OUT_OF_ACTION

    @property
    @once_per_sheet
    def takes_turns(self) -> bool:
        """The dying have a death save to make."""
        return self.wound_state not in ("Unconscious", "Dead")

    @property
    def urgent_action(self) -> str:
        return "death-save" if self.wound_state == "Dying" else ""

    @once_per_sheet
    def turn_count(self) -> int:
        return sum(each.amount for each in turn_terms(self.values, self.rules))

    def state_words(self) -> list[str]:
        state = self.wound_state
        if state in OUT_OF_ACTION:
            return [state]
        return [] if state == "Fit" else [f"{state} {self.values['wound_penalty'].text}"]

    def evident_state_words(self) -> list[str]:
        """Whether a fallen foe is dead or only unconscious would tell its numbers."""
        return ["Down" if self.is_foe else self.wound_state] if self.is_out else []

    @once_per_sheet
    def attacks(self) -> list[Weapon]:
        return _weapons_of((self.sheet, self.values), self.rules)

    @once_per_sheet
    def has_shield(self) -> bool:
        return has_shield(self.sheet, self.rules)

    def rule_of(self, item: AnyItem) -> Gear:
        gear: Gear = item.resolve(self.rules.gear)
        return gear

    def load_of(self, item: AnyItem) -> float:
        return self.rule_of(item).weight * item.quantity

    def growth_words(self) -> str:
        points = self.sheet.unspent_points * self.sheet.alive
        return f"{counted(points, 'point')} to spend" if points else ""

    @once_per_sheet
    def spells(self) -> list[Spell]:
        return [current_spell(self.rules, each) for each in known_spells(self.sheet, self.rules)]

    @property
    def usual_element(self) -> str:
        """For a stat block's spells, which have no school to give them one."""
        element = self.stat_block.element if self.stat_block else ""
        return element if element in self.rules.elements else ""

    def magic_names(self) -> list[str]:
        return [spell.short_title for spell in self.spells()]

    def short_spell_names(self) -> Mapping[str, str]:
        names = self.magic_names()
        return {s.key: s.short_title for s in self.spells() if names.count(s.short_title) == 1}

    def features(self) -> Mapping[str, Usable]:
        return self.stat_block.features if self.stat_block else {}

    @once_per_sheet
    def carriers(self) -> list[Carrier]:
        return carriers_of(self.sheet, self.rules)

    def moved(self, tracker: Tracker, change: int) -> PillarsCharacter:
        """A pool stops at its maximum, and has no floor. Coin can be owed."""
        stored = getattr(self.sheet, tracker.field)
        if isinstance(stored, Pool):
            room = max(0, self.amount_of(f"{tracker.key}_max") - self.amount_of(tracker.key))
            moved = stored.but(damage=max(0, stored.damage - min(change, room)))
            return self.sheet.with_part(tracker.field, moved)
        stored = stored + change if tracker.group == "supply" else max(0, stored + change)
        return self.sheet.with_fields({tracker.field: stored})

    def replace_sheet(self, sheet: PillarsCharacter) -> list[Event]:
        """Death stays, whatever the pools do later."""
        before, self.sheet = self.wound_state, sheet
        state = self.wound_state
        if state == "Dead" and sheet.alive:
            self.sheet = sheet.but(alive=False)
        if state == before:
            return []
        text = f"{state}: {effect_of(self.rules, self.health)}"
        tone = "good" if state == "Fit" else "bad"
        return [Event.checked({"kind": "condition", "text": text, "verdict": state, "tone": tone})]


State = PartyState[PillarsParty, PillarsCombatant, PillarsRules]
Context = ActionContext[PillarsParty, PillarsCombatant, PillarsRules]
