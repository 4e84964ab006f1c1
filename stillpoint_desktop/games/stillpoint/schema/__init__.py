"""The shape of STILLPOINT's rules."""

from collections.abc import Iterator

from stillpoint_desktop.games.stillpoint.schema import numbers, world
from stillpoint_desktop.games.stillpoint.schema.callings import Calling, Feature
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES, OpenTable, section, single
from stillpoint_desktop.games.stillpoint.schema.gear import Gear, MarketRules
from stillpoint_desktop.games.stillpoint.schema.magic import (
    MagicRules,
    Tending,
    TendingRules,
    Working,
    WorkingRules,
)
from stillpoint_desktop.games.stillpoint.schema.stat_block import StatBlock
from stillpoint_desktop.games.stillpoint.schema.vocabulary import vocabulary_of
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effects import ConditionRule, EffectRow, HasEffects
from stillpoint_desktop.rules.entries import Entry, Row, Table
from stillpoint_desktop.rules.layers import Rules


class StillpointRules(Rules):
    attributes: dict[str, Entry] = section(
        "Attributes", "The four scores that every roll starts from."
    )
    scores: numbers.ScoreRules = single("Rolling scores", "How Attributes are rolled at creation.")
    modifiers: Table[numbers.ModifierRow] = single("Modifiers", "The modifier of each score.")
    checks: numbers.CheckRules = single("The Quickening Roll", "The d20 roll behind every risk.")
    difficulties: dict[str, numbers.Adjuster] = section("Difficulties", "How hard a task is.")
    advantage: Entry = single("Advantage and disadvantage", "Rolling two dice and keeping one.")
    saves: numbers.SaveRules = single("Saves", "Rolling to avoid harm.")
    grit: numbers.GritRules = single("Grit", "Hit points, and how they grow.")
    down: Entry = single("Down", "What happens at 0 Grit.")
    quick: numbers.QuickRules = single("Quick", "The live time that a character carries.")
    out_of_tick: numbers.QuickSpend = single("Out of Tick", "Spending Quick to interrupt.")
    quicken: numbers.QuickSpend = single("Quicken", "Spending Quick on a roll.")
    hush: numbers.HushRules = single("Hush", "The cold that stills the Quick.")
    hush_stages: dict[str, numbers.HushStage] = section("Hush stages", "How rising Hush feels.")
    still: Entry = single("Still", "What happens at the end of the Hush track.")
    callings: dict[str, Calling] = section("Callings", "The classes, with their dice and kits.")
    features: dict[str, Feature] = section("Features", "What each Calling gains, by level.")
    levels: dict[str, numbers.Level] = section("Levels", "The totals at each level.")
    grain_awards: dict[str, world.GrainAward] = section("Grain awards", "What earns experience.")
    start: numbers.StartRules = single("Traveler’s supplies", "What anyone may add to their kit.")
    quickenings: OpenTable[Row] = single("Quickenings", "How a character came to be Quick.")
    names: numbers.NameRules = single("Names", "Given names and march-names.")
    magic: MagicRules = single("Learning magic", "How many Workings or Tendings are known.")
    casting: WorkingRules = single("Casting Workings", "Tiers, cost and Backlash.")
    workings: dict[str, Working] = section("Workings", "Magic that bends time.")
    backlash: OpenTable[EffectRow] = single("Backlash", "What a Working does when it goes wrong.")
    tending: TendingRules = single("Performing Tendings", "How often Tendings can be used.")
    tendings: dict[str, Tending] = section("Tendings", "Magic that heals and shelters.")
    gear: dict[str, Gear] = section("Gear", "Weapons, armor and equipment.")
    market: MarketRules = single("The market", "Money, and the price of supplies.")
    slots: numbers.SlotRules = single("Slots", "How much can be carried.")
    slowed: numbers.SlowedRules = single("Slowed", "The cost of carrying too much.")
    dropglasses: numbers.DropglassRules = single("Dropglasses", "Vials that refill Quick.")
    salt: numbers.SaltRules = single("Salt", "Doses that ward off Hush.")
    guard: numbers.GuardRules = single("Guard", "How hard a character is to hit.")
    attack: numbers.AttackRules = single("Attack Value", "The Target Number of an attack.")
    damage: numbers.DamageRules = single("Damage", "Hurt, Chill and Perfect Beats.")
    stutter: world.StutterRules = single("The Stutter", "Who acts first in a round.")
    helping: HasEffects = single("Helping", "Spending an action on an ally.")
    conditions: dict[str, ConditionRule] = section(
        "Conditions", "States that a character or foe can be in."
    )
    foes: dict[str, StatBlock] = section("Foes", "Opponents, ready for an encounter.")
    pluck: world.PluckRules = single("The Pluck", "Taking things from the Still.")
    pluck_objects: dict[str, numbers.Adjuster] = section(
        "Objects to Pluck", "How firmly a thing is held."
    )
    pluck_results: Table[world.PluckResult] = single("Pluck results", "What each margin means.")
    tempos: dict[str, world.Tempo] = section("Tempos", "How fast time runs in a place.")
    tumult: OpenTable[EffectRow] = single("The Tumult", "What each round brings in a TUMULT zone.")
    march: world.MarchRules = single("The march", "Travel, watch by watch.")
    watch_actions: dict[str, HasEffects] = section(
        "Watch actions", "What one character can do in a watch."
    )
    encounter_check: OpenTable[world.MarchRow] = single(
        "The encounter check", "What the party meets in a watch."
    )
    hush_check: OpenTable[world.MarchRow] = single(
        "The Hush check", "How the cold treats the party in a watch."
    )
    rests: dict[str, world.Rest] = section("Rests", "What resting gives back.")
    stars: world.StarRules = single("Stillpoints", "The Tickwarden’s bank of ★.")
    star_spends: dict[str, world.StarSpend] = section(
        "Spending ★", "What the Tickwarden can buy with them."
    )

    @property
    def top_level(self) -> int:
        return len(self.levels)

    def level_row(self, level: int) -> numbers.Level:
        """A level's totals, or the top level's for one beyond the ladder."""
        return next(row for row in self.levels.values() if row.level == min(level, self.top_level))

    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.attributes, self.conditions, self.tempos)

    def faults(self) -> Iterator[str]:
        if self.attributes.keys() != set(ATTRIBUTES):
            yield "attributes: the four Attributes can be renamed, but not added to or removed"
        ladder = sorted(row.level for row in self.levels.values())
        if not ladder or ladder != list(range(1, len(ladder) + 1)):
            yield "levels: the levels must count up from 1, with none missing or repeated"
        if not self.callings:
            yield "callings: there must be at least one Calling"
        if self.hush.start > self.hush.maximum:
            yield "hush.start: it lies beyond the end of the track"
        for calling in self.callings.values():
            for choice in calling.kit_choices.values():
                if not choice.options:
                    yield f"callings.{calling.id}.kit_choices.{choice.id}: it has no options"
