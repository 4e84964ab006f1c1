"""Attacks, by a character or by a foe, from the roll to the damage."""

from dataclasses import dataclass, replace

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.dice.editing import with_first_pool
from stillpoint_desktop.dice.expression import pools
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.dice.rolling import bounds
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import Attack, with_bonus
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.checks import PLAIN, Circumstances, quickened
from stillpoint_desktop.games.stillpoint.play.quick import require_able
from stillpoint_desktop.games.stillpoint.play.results import Played
from stillpoint_desktop.games.stillpoint.play.rolls import TARGET, quickening_roll, stirring
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained, Term
from stillpoint_desktop.rules.questions import RollQuestion
from stillpoint_desktop.rules.sources import Source


@dataclass(frozen=True)
class Strike:
    """An attack about to be made. Only a player character's can stir the Hush."""

    name: str
    value: Explained
    dice: str
    bonus: int = 0
    is_players: bool = True

    @classmethod
    def of(cls, attack: Attack) -> "Strike":
        weapon = attack.weapon
        return cls(weapon.name, attack.value, weapon.damage or "0", attack.damage_bonus.value)

    @property
    def damage(self) -> str:
        return with_bonus(self.dice, self.bonus)


@dataclass(frozen=True)
class Blow:
    """What an attack came to. A miss has no damage."""

    hits: bool
    damage: int
    events: tuple[Event, ...]


def resolve_attack(
    rules: StillpointRules,
    ask: Asker,
    strike: Strike,
    guard: int,
    edge: int = 0,
    guard_source: Source = "book",
) -> Blow:
    target = Explained(
        TARGET, (*strike.value.terms, Term("Their Guard", -guard, guard_source, "guard"))
    )
    throw = quickening_roll(rules, ask, "attack", strike.name, target, edge)
    event = throw.event(kinds.ATTACK, strike.name, "Hit" if throw.succeeds else "Miss")
    event = event.but(told=event.text)  # the target holds a foe's Guard or Attack Value
    if not throw.succeeds:
        return Blow(False, 0, (event, *(stirring(rules, throw) if strike.is_players else ())))
    ask.outcome("A Perfect Beat" if throw.is_perfect else "A hit", "good")
    damage, dealt = _roll_damage(rules, ask, strike, is_perfect=throw.is_perfect)
    text = f"{strike.name}: hit for {damage}" + ", a Perfect Beat" * throw.is_perfect
    return Blow(True, damage, (event.but(text=text, told=text, verdict=f"Hit for {damage}"), dealt))


def make_attack(
    character: StillpointCharacter,
    rules: StillpointRules,
    ask: Asker,
    attack: Attack,
    guard: int,
    how: Circumstances = PLAIN,
) -> Played:
    """The damage is read out: whoever keeps the target's Grit applies it."""
    require_able(character, rules, ask)
    strike = Strike.of(attack)
    return quickened(
        character,
        rules,
        ask,
        how,
        lambda: resolve_attack(rules, ask, strike, guard, how.edge).events,
    )


def _roll_damage(
    rules: StillpointRules, ask: Asker, strike: Strike, *, is_perfect: bool
) -> tuple[int, Event]:
    has_dice = any(pools(parse(strike.dice)))
    dice = strike.damage
    if not has_dice or (is_perfect and rules.damage.perfect_beat == "maximum damage"):
        rolled, total = None, bounds(dice)[1]
    else:
        if is_perfect:
            dice = with_first_pool(dice, lambda p: replace(p, count=p.count + 1, keep=p.keep + 1))
        rolled = ask.roll(RollQuestion(key="damage", label="Damage", dice=dice))
        total = rolled.total
    damage = max(total, rules.damage.minimum)
    detail = f"{number(total)}, raised to the minimum" if damage > total else ""
    text = f"{damage} damage on {dice}"
    return damage, Event(kind=kinds.DAMAGE, text=text, detail=detail, roll=rolled)
