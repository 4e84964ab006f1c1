"""Finding the same row in another copy of a list."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from pydantic import BaseModel

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.rules.rule_refs import SheetRow


def paired(left: Sequence[Any], right: Sequence[Any]) -> dict[int, int]:
    """Places on the left, with their places on the right. The surest matches are made first."""
    pairs: dict[int, int] = {}
    likenesses: tuple[Callable[[Any], Hashable], ...] = (_id, _content, _name_and_place)
    for likeness in likenesses:
        taken = set(pairs.values())
        free: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for place, row in enumerate(right):
            if place not in taken and (key := likeness(row)):
                free[key].append(place)
        for place, row in enumerate(left):
            if place not in pairs and (places := free.get(likeness(row))):
                pairs[place] = places.popleft()
    return pairs


def under_one_id(line: Sequence[Any]) -> list[Any]:
    """A row as the base, mine and theirs have it. Each side may have given it an id of its own."""
    _, mine, theirs = line
    kept = mine or theirs
    return [row and row.but(id=kept.id) for row in line] if isinstance(kept, SheetRow) else [*line]


def are_one_thing(*models: BaseModel) -> bool:
    """Whether they are states of the same thing, and not one put in another's place."""
    return len({name_of(each) for each in models}) == 1


def _id(row: BaseModel) -> Hashable:
    return getattr(row, "id", "")


def _content(row: BaseModel) -> Hashable:
    return row.model_dump_json(exclude={"id"})


def _name_and_place(row: BaseModel) -> Hashable:
    """What was left behind is not the like thing that is carried."""
    return (name := name_of(row)) and (name, getattr(row, "left_at", ""))


def name_of(row: BaseModel) -> Hashable:
    names = (getattr(row, field, "") for field in ("key", "entry", "name"))
    name = next(filter(None, names), "")
    return name and (folded(name), getattr(row, "reason", ""))
