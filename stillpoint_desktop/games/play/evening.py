"""What players saw, told as an evening: scenes, fights, notable rolls, gains and losses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from stillpoint_desktop.base.wording import counted, listed, signed, so_many
from stillpoint_desktop.games.play.player_view import PlayerView
from stillpoint_desktop.games.play.state import FALLS
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.events import Event, headline_of

_TURNS_OF_THE_STORY = ("time", "rest", "advancement", "membership")


@dataclass
class Fight:
    """`events` are all that happened in it, and `highlights` its notable rolls."""

    events: list[Event] = field(default_factory=list)
    highlights: list[Event] = field(default_factory=list)


def scenes_of(view: PlayerView) -> list[list[Event | Fight]]:
    """Each has its fights, and the headlines that are worth telling. Empty ones are left out."""
    scenes: list[list[Event | Fight]] = [[]]
    fight = None
    for events in view.story:
        kinds = {event.kind for event in events}
        if fight is None and kinds & {"round", "fight_ends"}:
            fight = Fight([] if "membership" in kinds else _take_arrivals(scenes[-1]))
            scenes[-1].append(fight)
        is_notable = any(map(_is_notable, events))
        if fight:
            fight.events += events
            fight.highlights += [headline_of(events)] * is_notable
            fight = None if "fight_ends" in kinds else fight
            continue
        told = [event for event in events if event.kind != "scene"]
        if is_notable or any(_turns_the_story(event) for event in told):
            scenes[-1].append(headline_of(told))
        if "scene" in kinds:
            # What a scene opens with, such as its Tempo, belongs to it.
            opens = events[0].kind == "scene" and any(map(_turns_the_story, told))
            scenes.append([scenes[-1].pop()] if opens else [])
    return [scene for scene in scenes if scene]


def fight_in_words(view: PlayerView, fight: Fight) -> tuple[str, str]:
    """Who came and how it ended, and then what it cost."""
    events, members = fight.events, dict(view.member_names)
    rounds = sum(event.kind == "round" for event in events)
    ending = (event.text for event in events if event.kind == "fight_ends")
    harmed = [event for event in events if event.kind == "condition" and event.tone != "plain"]
    fallen = {e.subject: e.who for e in harmed if e.subject not in members and e.text == FALLS}
    course = [_line(event) for event in events if event.kind == "membership"]
    course += [f"{listed(fallen.values())} {'fall' if len(fallen) > 1 else 'falls'}"] * bool(fallen)
    course.append(next(ending, f"The fight goes on after {counted(rounds, 'round')}"))
    moves, costs = _moves(view, events, vital=True), []
    for key, name in members.items():
        suffered = (e for e in harmed if e.subject == key and e.tone == "bad")
        states = (e.verdict or e.text.removeprefix("Now ") for e in suffered)
        if words := ", ".join([*moves[key], *dict.fromkeys(states)]):
            costs.append(f"{name}: {words}")
    return ". ".join(course) + ".", "".join(f"{cost}. " for cost in costs).strip()


def gains_and_losses(view: PlayerView) -> list[tuple[str, str]]:
    """Over the whole evening, by member and for the stash. What came and went is left out."""
    events = [event for action in view.story for event in action]
    moves = _moves(view, events, vital=False)
    goods: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for change in (change for event in events for change in event.goods):
        goods[change.owner][change.name] += change.change
    lines = []
    for key, name in (*view.member_names, ("", "The stash")):
        parts = [", ".join(moves[key])]
        for verb, things in (("gains", +goods[key]), ("parts with", -goods[key])):
            parts.append(f"{verb} {listed(so_many(*x) for x in things.items())}" * bool(things))
        if words := "; ".join(filter(None, parts)):
            lines.append((name, words))
    return lines


def _take_arrivals(scene: list[Event | Fight]) -> list[Event]:
    """Foes who came just before a fight belong to it."""
    arrivals: list[Event] = []
    while scene and isinstance(last := scene[-1], Event) and last.kind == "membership":
        arrivals.insert(0, last)
        scene.pop()
    return arrivals


def _moves(view: PlayerView, events: Iterable[Event], *, vital: bool) -> dict[str, list[str]]:
    """By member: how far the vitals have moved in all, or else what is saved up."""
    trackers = game_named(view.game).trackers()
    totals: Counter[tuple[str, str]] = Counter()
    for event in events:
        for change in event.changes:
            totals[event.subject, change.key] += change.after - change.before
    moves = defaultdict(list)
    for (subject, key), total in totals.items():
        tracker = trackers.get(key)
        is_kept = tracker and (tracker.group == "vital" or not tracker.stores_loss)
        if total and tracker and is_kept and (tracker.group == "vital") == vital:
            moves[subject].append(f"{tracker.label} {signed(total)}")
    return moves


def _turns_the_story(event: Event) -> bool:
    return event.kind in _TURNS_OF_THE_STORY or (event.kind == "condition" and event.tone == "bad")


def _is_notable(event: Event) -> bool:
    """A roll that the rules single out, or whose dice are the best or worst that there are."""
    if not (event.roll and event.verdict):
        return False
    return event.is_notable or _are_extreme([(x.face, x.sides) for x in event.roll.dice if x.kept])


def _are_extreme(dice: Sequence[tuple[int, int]]) -> bool:
    faces, sides = sum(face for face, _ in dice), sum(sides for _, sides in dice)
    return bool(dice) and faces in (len(dice), sides)


def _line(event: Event) -> str:
    is_named = not event.who or event.text.startswith(f"{event.who} ")
    return event.text if is_named else f"{event.who}: {event.text}"
