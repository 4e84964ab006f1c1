"""Time passing: watches and rests."""

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.harm import gain_hush
from stillpoint_desktop.games.stillpoint.play.results import Played, followed_by, noted
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker, room_in
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.schema.world import Rest
from stillpoint_desktop.games.stillpoint.values import derive_values, is_slowed
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.questions import NumberQuestion, RollQuestion


def describe_watches(rules: StillpointRules, passed: int) -> str:
    """The time after so many watches, such as "Day 2, watch 1 of 6"."""
    day, watch = divmod(passed, rules.march.watches_per_day)
    return f"Day {day + 1}, watch {watch + 1} of {rules.march.watches_per_day}"


def endure_watch(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> Played:
    """What a watch does to one traveler, whoever keeps the time."""
    passed = character.but(watches_passed=character.watches_passed + 1)
    if not is_slowed(derive_values(character, rules)):
        return Result(passed)
    return gain_hush(passed, rules, ask, rules.slowed.hush_per_watch, rules.slowed.name)


def pass_watch(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, action: Entry | None = None
) -> Played:
    """`action` is the watch action that this character takes, if any."""
    now = describe_watches(rules, character.watches_passed + 1)
    calls = f"how does “{action.name}” go? Check" if action else "check"
    return followed_by(
        noted(character, kinds.WATCH, f"A watch passes. {now}"),
        lambda c: endure_watch(c, rules, ask),
        lambda c: noted(c, kinds.TICKWARDEN, f"Tickwarden: {calls} for encounters and the Hush"),
    )


def recover(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, rest: Rest, whose: str = ""
) -> Played:
    """One character's share of a rest. It proposes each amount, and does not pause on them.

    `whose` starts each label in a party's rest, where amounts that could do nothing are left out.
    """
    values = derive_values(character, rules)
    die = calling_of(character, rules).hit_die
    rolled: Roll | None = None
    if rest.hit_dice and room_in(values, "grit") and character.calling:
        dice = "+".join([die] * rest.hit_dice)
        question = RollQuestion(key=f"{character.id}.die", label=f"{whose}Hit die", dice=dice)
        rolled = ask.roll(question)

    def amount(key: str, label: str, proposed: int) -> int:
        if whose and not (values["hush"].value if key == "shed" else room_in(values, key)):
            return 0
        proposed = max(0, min(proposed, MOST))
        question = NumberQuestion(
            key=f"{character.id}.{key}",
            label=whose + label,
            source=rest.source,
            high=MOST,
            default=proposed,
            takes_dice=True,
        )
        return ask.number(question)

    grit = amount("grit", "Grit regained", rolled.total if rolled else 0)
    quick = room_in(values, "quick") if rest.refills_quick else rest.quick
    quick = amount("quick", "Quick regained", quick)
    hush = amount("shed", "Hush shed", rest.sheds_hush)
    resets = rest.resets_tendings and "tendings" in values
    rests = (Event(kind=kinds.REST, text=rest.name, roll=rolled),) if rolled or not whose else ()
    return followed_by(
        Result(character, rests),
        lambda c: change_tracker(c, rules, "grit", grit),
        lambda c: change_tracker(c, rules, "quick", quick),
        lambda c: change_tracker(c, rules, "hush", -hush),
        lambda c: _reset_tendings(c, rules) if resets else Result(c),
    )


def take_rest(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, rest: Rest
) -> Played:
    rested = recover(character, rules, ask, rest)
    ask.confirm("rest", "Finish the rest")
    return rested


def _reset_tendings(character: StillpointCharacter, rules: StillpointRules) -> Played:
    refilled = change_tracker(character, rules, "tendings", MOST)
    return Result(refilled.character.but(tendings_used=0), refilled.events)
