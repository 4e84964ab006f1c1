"""Casting Workings and performing Tendings."""

from dataclasses import dataclass
from fractions import Fraction

from stillpoint_desktop.dice.odds import chance
from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.quick import pay_quick, require_able
from stillpoint_desktop.games.stillpoint.play.results import Played, followed_by, noted
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.magic import Magic, Tending, Working
from stillpoint_desktop.games.stillpoint.terms import rule_term
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import ChoiceQuestion, Option, RollQuestion
from stillpoint_desktop.rules.sources import marked


@dataclass(frozen=True)
class Relief:
    """What a Working or Tending gives whoever receives it."""

    name: str
    grit: int
    hush: int
    events: tuple[Event, ...] = ()


def backlash_chance(rules: StillpointRules) -> Fraction:
    return chance(rules.casting.backlash_die, lambda total: total <= rules.casting.backlash_on)


def cast_working(
    character: StillpointCharacter,
    rules: StillpointRules,
    ask: Asker,
    working: Working,
    *,
    out_of_tick: bool = False,
    bestows: bool = True,
) -> Played:
    """Unless it `bestows`, any healing is left to the caller."""
    require_able(character, rules, ask)
    limit = derive_values(character, rules).get("tier_max")
    if limit and working.tier > limit.value:
        ask.insist("tier", f"{working.name} is Tier {working.tier}; your highest is {limit.text}.")
    if out_of_tick and not working.out_of_tick:
        ask.insist("timing", f"{working.name} cannot be cast {rules.out_of_tick.name}.")
    cost = working.tier + rules.casting.out_of_tick_cost * out_of_tick
    title = working.name + f" {rules.out_of_tick.name}" * out_of_tick
    paid = pay_quick(character, rules, ask, cost, title)
    cast = _roll_backlash(rules, ask, f"Casts {title}")
    return followed_by(
        Result(paid.character, cast + paid.events + _roll_hurt(ask, working)),
        lambda c: _bestow(c, rules, ask, working) if bestows else Result(c),
    )


def perform_tending(
    character: StillpointCharacter,
    rules: StillpointRules,
    ask: Asker,
    tending: Tending,
    *,
    bestows: bool = True,
) -> Played:
    require_able(character, rules, ask)
    left = derive_values(character, rules).get("tendings")
    if left is None or left.value < 1:
        ask.insist("uses", f"{character.title} has no Tendings left before a rest.")
    return followed_by(
        noted(character, kinds.MAGIC, f"Performs {tending.name}", tending.text),
        lambda c: pay_quick(c, rules, ask, tending.cost, tending.name),
        lambda c: change_tracker(c, rules, "tendings", -1) if left else Result(c),
        lambda c: _bestow(c, rules, ask, tending) if bestows else Result(c),
    )


def roll_relief(ask: Asker, magic: Magic) -> Relief:
    if not magic.heals:
        return Relief(magic.name, 0, magic.sheds_hush)
    rolled = ask.roll(RollQuestion(key="heals", label="Grit healed", dice=magic.heals))
    grit = max(0, rolled.total)
    event = Event(
        kind=kinds.MAGIC, text=f"{magic.name} heals {grit} Grit", roll=rolled, tone="good"
    )
    return Relief(magic.name, grit, magic.sheds_hush, (event,))


def receive_relief(
    character: StillpointCharacter, rules: StillpointRules, relief: Relief
) -> Played:
    def move(taker: StillpointCharacter, key: str, change: int) -> Played:
        return change_tracker(taker, rules, key, change, relief.name if change else "")

    return followed_by(
        move(character, "grit", relief.grit), lambda c: move(c, "hush", -relief.hush)
    )


def _bestow(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, magic: Magic
) -> Played:
    if not (magic.heals or magic.sheds_hush):
        return Result(character)
    options = (Option(id="self", label="Myself"), Option(id="other", label="Someone else"))
    who = ask.choose(ChoiceQuestion(key="on", label="On whom?", options=options))
    relief = roll_relief(ask, magic)
    rolled = Result(character, relief.events)
    if who == "self":
        return followed_by(rolled, lambda c: receive_relief(c, rules, relief))
    gains = [f"regains {relief.grit} Grit"] * bool(magic.heals)
    gains += [f"sheds {relief.hush} Hush"] * bool(relief.hush)
    return followed_by(rolled, lambda c: noted(c, kinds.MAGIC, f"An ally {' and '.join(gains)}"))


def _roll_hurt(ask: Asker, working: Working) -> tuple[Event, ...]:
    if not working.damage:
        return ()
    rolled = ask.roll(RollQuestion(key="damage", label="Hurt dealt", dice=working.damage))
    text = f"{working.name} deals {max(0, rolled.total)} Hurt"
    return (Event(kind=kinds.DAMAGE, text=text, roll=rolled),)


def _roll_backlash(rules: StillpointRules, ask: Asker, title: str) -> tuple[Event, ...]:
    rule, table = rules.casting, rules.backlash
    question = RollQuestion(
        key="backlash",
        label="Backlash die",
        dice=rule.backlash_die,
        target=Explained("Roll over", (rule_term("Backlash on or under", rule, "backlash_on"),)),
        chance=1 - backlash_chance(rules),
    )
    rolled = ask.roll(question)
    is_safe = rolled.total > rule.backlash_on
    verdict = "No Backlash" if is_safe else "Backlash"
    ask.outcome(verdict, "good" if is_safe else "bad")
    cast = Event(
        kind=kinds.MAGIC,
        text=title if is_safe else f"{title}, with Backlash",
        roll=rolled,
        against=f"{rolled.total} {'>' if is_safe else '≤'} {rule.backlash_on}",
        verdict=verdict,
        tone="good" if is_safe else "bad",
    )
    if is_safe:
        return (cast,)
    if not table.rows:
        return cast, Event(kind=kinds.TICKWARDEN, text="Tickwarden: how does time misbehave?")
    effect = ask.roll(RollQuestion(key="effect", label="What goes wrong", dice=table.dice))
    row = table.row_for(effect.total)
    text = f"Backlash: {marked(row.name, row.source)}. {row.text}".strip()
    return cast, Event(kind=kinds.BACKLASH, text=text, roll=effect, tone="bad")
