"""The items that an action has brought or taken away, for the recap to add up."""

from collections import Counter
from collections.abc import Sequence

from stillpoint_desktop.games.play.combatant import AnyItem
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.events import Event, GoodsChange


def with_goods(before: AnyState, after: AnyState) -> tuple[Event, ...]:
    """The action's events. The first that players see has the changes to members and the stash."""
    changes = []
    for who in after.members:
        if (was := before.find(who.id)) and was.items != who.items and not who.is_hidden:
            changes += _changes(who.id, _counted(was.items), _counted(who.items))
    if before.party.stash != after.party.stash:
        changes += _changes("", _stashed(before), _stashed(after))
    events = list(after.events)
    seen = (at for at, e in enumerate(events) if not e.private and e.kind != "for_gm")
    if changes and (at := next(seen, None)) is not None:
        events[at] = events[at].but(goods=tuple(changes))
    return tuple(events)


def _counted(items: Sequence[AnyItem]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for item in items:
        counts[item.name] += item.quantity
    return counts


def _stashed(state: AnyState) -> Counter[str]:
    trackers, stash = state.game.trackers(), state.party.stash
    supplies = {trackers[key].label: n for key, n in stash.supplies.items() if key in trackers}
    return _counted(stash.items) + Counter(supplies)


def _changes(owner: str, before: Counter[str], after: Counter[str]) -> list[GoodsChange]:
    after.subtract(before)
    return [GoodsChange(owner=owner, name=name, change=n) for name, n in after.items() if n]
