"""Moving the trackers, each within its range, and the conditions that are noted beside them."""

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.character import HeldCondition, StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import states_of
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.results import Played, noted
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.sources import marked

# These are stored as what has been lost, so that they follow their maximum.
_LOSS_FIELDS = {"grit": "hurt", "quick": "quick_spent", "tendings": "tendings_used"}
TRACKERS = (*_LOSS_FIELDS, "hush", "dropglasses", "salt", "coin", "ticks", "grains")


def room_in(values: Values, key: str) -> int:
    """How far a tracker can still rise."""
    most = values.get(f"{key}_max")
    return max(0, (most.value if most else limits.NUMBER) - values[key].value)


def change_tracker(
    character: StillpointCharacter, rules: StillpointRules, key: str, change: int, cause: str = ""
) -> Played:
    """Move one of `TRACKERS` as far as it can go. With no `cause`, no move is no event."""
    before = derive_values(character, rules)
    old = before[key].value
    new = max(0, old + min(change, room_in(before, key)))
    if new == old:
        text = f"{cause}: {before[key].label} stays at {number(old)}"
        return noted(character, kinds.TRACKER, text) if cause else Result(character)
    moved = _showing(character, before, key, new)
    after = derive_values(moved, rules)
    label = before[key].label
    text = f"{label} {number(old)} → {new}"
    text = f"{cause}: {text}" if cause else f"{text} ({signed(new - old)})"
    events = (Event(kind=kinds.TRACKER, text=text), *state_changes(rules, before, after))
    return Result(moved, events)


def state_changes(rules: StillpointRules, before: Values, after: Values) -> list[Event]:
    """Going Down, Still or Slowed or reaching a stage of Hush, and coming back."""
    old, new = states_of(rules, before), states_of(rules, after)
    ended = (entry for path, entry in old.items() if path not in new and "." not in path)
    return [
        *(Event(kind=kinds.CONDITION, text=f"No longer {e.name}", tone="good") for e in ended),
        *(_onset(entry).but(tone="bad") for path, entry in new.items() if path not in old),
    ]


def add_condition(character: StillpointCharacter, condition: Entry) -> Played:
    held = HeldCondition.of(condition)
    if any(
        each.entry == held.entry if held.entry else each == held for each in character.conditions
    ):
        return Result(character)
    gained = character.but(conditions=(*character.conditions, held))
    return Result(gained, (_onset(condition),))


def end_condition(character: StillpointCharacter, rules: StillpointRules, index: int) -> Played:
    kept = list(character.conditions)
    name = kept.pop(index).resolve(rules.conditions).name
    return noted(character.but(conditions=tuple(kept)), kinds.CONDITION, f"No longer {name}")


def _onset(state: Entry) -> Event:
    text = f"Now {marked(state.name, state.source)}"
    return Event(kind=kinds.CONDITION, text=text, detail=state.text)


def _showing(
    character: StillpointCharacter, values: Values, key: str, wanted: int
) -> StillpointCharacter:
    """An adjustment would pin the tracker, so it lasts only as a surplus above the maximum."""
    own = [each for each in character.adjustments if each.key == key]
    kept = [each for each in character.adjustments if each.key != key]
    if key not in _LOSS_FIELDS:
        return character.but(**{key: wanted}, adjustments=tuple(kept))
    lost = values[f"{key}_max"].value - wanted
    if lost < 0 and own:
        kept.append(own[-1].but(mode="add", amount=-lost))
    return character.but(**{_LOSS_FIELDS[key]: max(0, lost)}, adjustments=tuple(kept))
