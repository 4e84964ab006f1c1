"""Anyone at a STILLPOINT table."""

from collections.abc import Mapping

from stillpoint_desktop.base import limits
from stillpoint_desktop.games.carriers import Carrier
from stillpoint_desktop.games.play.combatant import AnyItem, Combatant, once_per_sheet
from stillpoint_desktop.games.play.context import ActionContext
from stillpoint_desktop.games.play.state import PartyState
from stillpoint_desktop.games.stillpoint.attacks import StillpointAttack, all_attacks
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import hush_stage, states_of
from stillpoint_desktop.games.stillpoint.held import features_held, tendings_held, workings_held
from stillpoint_desktop.games.stillpoint.levels import grains_short
from stillpoint_desktop.games.stillpoint.party import StillpointParty
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.schema.numbers import HushStage
from stillpoint_desktop.games.stillpoint.schema.stat_block import StatBlock
from stillpoint_desktop.games.stillpoint.terms import carriers_of
from stillpoint_desktop.games.stillpoint.values import is_down, is_still
from stillpoint_desktop.games.trackers import Tracker
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.sources import marked


class StillpointCombatant(Combatant[StillpointCharacter, StillpointRules]):
    items_field = "items"
    key_numbers = ("guard", "finesse")
    gear_numbers = ("guard", "slots_used")

    @property
    def stat_block(self) -> StatBlock | None:
        return self.sheet.stat_block

    @property
    def known_conditions(self) -> Mapping[str, ConditionRule]:
        return self.rules.conditions

    @property
    @once_per_sheet
    def is_out(self) -> bool:
        return is_down(self.values) or is_still(self.values)

    @property
    def is_down(self) -> bool:
        return is_down(self.values)

    @property
    @once_per_sheet
    def hush_stage(self) -> HushStage | None:
        return hush_stage(self.rules, self.values)

    def state_words(self) -> list[str]:
        return [marked(e.name, e.source) for e in states_of(self.rules, self.values).values()]

    def evident_state_words(self) -> list[str]:
        states = states_of(self.rules, self.values)
        return [states[key].name for key in ("down", "still") if key in states]

    def rules_in_effect(self) -> dict[str, str]:
        states = {path: entry.name for path, entry in states_of(self.rules, self.values).items()}
        return states | super().rules_in_effect()

    @once_per_sheet
    def attacks(self) -> list[StillpointAttack]:
        return all_attacks(self.sheet, self.rules, self.values)

    def rule_of(self, item: AnyItem) -> Gear:
        gear: Gear = item.resolve(self.rules.gear)
        return gear

    def load_of(self, item: AnyItem) -> float:
        return self.rule_of(item).slots * item.quantity

    def growth_words(self) -> str:
        is_ready = not self.stat_block and grains_short(self.sheet, self.rules) == 0
        return f"Ready for level {self.sheet.level + 1}" * is_ready

    @once_per_sheet
    def magic(self) -> dict[str, Working | Tending]:
        """By the id of its row."""
        sheet, rules = self.sheet, self.rules
        return {
            **{held.id: held.resolve(rules.workings) for held in workings_held(sheet, rules)},
            **{held.id: held.resolve(rules.tendings) for held in tendings_held(sheet, rules)},
        }

    def magic_names(self) -> list[str]:
        return [magic.name for magic in self.magic().values()]

    def spell_cost(self, key: str) -> tuple[str, bool]:
        magic = self.magic()[key]
        words, can_pay = f"{magic.cost} Quick", magic.cost <= self.amount_of("quick")
        if isinstance(magic, Tending):
            left = self.amount_of("tendings")
            return f"{words} · {left} left", can_pay and left > 0
        return words, can_pay

    def features(self) -> dict[str, Feature]:
        held = features_held(self.sheet, self.rules)
        return {each.id: each.resolve(self.rules.features) for each in held}

    @once_per_sheet
    def carriers(self) -> list[Carrier]:
        return carriers_of(self.sheet, self.rules)

    def room_in(self, key: str) -> int:
        """How far a tracker can still rise."""
        most = self.values.get(f"{key}_max")
        return max(0, (most.value if most else limits.NUMBER) - self.amount_of(key))

    def moved(self, tracker: Tracker, change: int) -> StillpointCharacter:
        """An adjustment would pin the tracker, so it lasts only as a surplus above the maximum."""
        key, sheet = tracker.key, self.sheet
        wanted = max(0, self.amount_of(key) + min(change, self.room_in(key)))
        if wanted == self.amount_of(key):
            return sheet
        own = [each for each in sheet.adjustments if each.key == key]
        kept = [each for each in sheet.adjustments if each.key != key]
        stored = self.values[f"{key}_max"].value - wanted if tracker.stores_loss else wanted
        if stored < 0 and own:
            kept.append(own[-1].but(mode="add", amount=-stored))
        return sheet.with_fields({tracker.field: max(0, stored), "adjustments": tuple(kept)})

    def replace_sheet(self, sheet: StillpointCharacter) -> list[Event]:
        """Going Down, Still or Slowed or reaching a stage of Hush, and coming back."""
        old = states_of(self.rules, self.values)
        self.sheet = sheet
        new = states_of(self.rules, self.values)
        ended = (entry for path, entry in old.items() if path not in new and "." not in path)
        begun = (entry for path, entry in new.items() if path not in old)
        return [
            *(Event(kind="condition", text=f"No longer {e.name}", tone="good") for e in ended),
            *(
                Event(
                    kind="condition",
                    text=f"Now {marked(e.name, e.source)}",
                    detail=e.text,
                    tone="bad",
                )
                for e in begun
            ),
        ]


State = PartyState[StillpointParty, StillpointCombatant, StillpointRules]
Context = ActionContext[StillpointParty, StillpointCombatant, StillpointRules]
