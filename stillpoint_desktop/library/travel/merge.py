"""Two copies of a model, and the state that both grew from, as changes to choose among."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.merging import GoesWith, Merging, Secret, is_count
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.library.count_changes import path_of
from stillpoint_desktop.library.travel.prose import joined, merged_text
from stillpoint_desktop.library.travel.rows import are_one_thing, name_of, paired, under_one_id

_Model = TypeVar("_Model", bound=Frozen)
_NOT_MERGED = ("id", "format", "moments")
_UNKNOWN: Any = object()
_GAINED_TWICE: Any = object()  # the base of a stack that each side came by on its own


class Side(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"


@frozen
class Place:
    """`steps` are the names of fields, the keys of dicts, and rows. `field` is the last field."""

    steps: tuple[object, ...] = ()
    field: FieldInfo | None = None

    def into(self, step: object, field: FieldInfo | None = None) -> "Place":
        return Place((*self.steps, step), field or self.field)

    @property
    def key(self) -> tuple[object, ...]:
        """The same in every copy."""
        return tuple(name_of(x) if isinstance(x, BaseModel) else x for x in self.steps)

    @property
    def marks(self) -> Sequence[Any]:
        return self.field.metadata if self.field else ()

    @property
    def is_secret(self) -> bool:
        return any(isinstance(mark, Secret) for mark in self.marks)


@dataclass(frozen=True, eq=False)
class Change:
    """One difference. A row or key that a side lacks is None there.

    A clash is one that is not known to be theirs alone. `short` is how much more of a stock the
    two sides spent than there was.
    """

    place: Place
    base: Any
    options: Mapping[Side, Any]
    default: Side
    is_clash: bool
    short: int = 0

    @property
    def is_same_twice(self) -> bool:
        """Each side moved a count by the same amount."""
        return Side.BOTH in self.options and self.options[Side.MINE] == self.options[Side.THEIRS]


Picks = Mapping[Change, Side]
_Build = Callable[[Callable[[Change], Any]], Any]


class Merge(Generic[_Model]):
    """`kept` are the places that only mine changed.

    A `base` that is a guess only sets the defaults: every difference is then a choice. With no
    base, what one side lacks is taken from the other, and the rest from `leaning`.
    A model that `is_whole` is taken from one side or the other. `moved` tells, by path, how far
    each side has moved a count since they parted, which makes that count's base certain.
    """

    def __init__(
        self,
        base: _Model | None,
        mine: _Model,
        theirs: _Model,
        *,
        is_guess: bool = False,
        leaning: Side = Side.MINE,
        is_whole: bool = False,
        moved: Mapping[str, tuple[int, int]] | None = None,
    ) -> None:
        self.changes: list[Change] = []
        self.kept: list[Place] = []
        self.mine, self._leaning = mine, leaning
        self.is_guess = is_guess or base is None
        self._leaders: dict[Change, Change] = {}
        self._moved = moved or {}
        self._have_done_the_same = False
        merge = self._whole if is_whole else self._fields
        self._build = merge(Place(), base or _UNKNOWN, mine, theirs)

    @property
    def in_doubt(self) -> list[Change]:
        """Equal changes to counts, where both sides have also done one thing that counts once.

        They may be its price, such as the Grains for a level.
        """
        return [each for each in self.changes if each.is_same_twice and self._have_done_the_same]

    def result(self, picks: Picks | None = None) -> _Model:
        """A change that is not among the picks takes its default."""

        def picked(change: Change) -> Any:
            leader = self._leaders.get(change, change)
            return change.options[(picks or {}).get(leader, leader.default)]

        return cast("_Model", self._build(picked))

    def as_base(self) -> _Model:
        """Their agreed state, for a later merge to go by: where they clash, neither side's."""

        def agreed(change: Change) -> Any:
            leader = self._leaders.get(change, change)
            is_open = leader.is_clash and leader.default != Side.BOTH
            return change.base if is_open else change.options[leader.default]

        return cast("_Model", self._build(agreed))

    def _merged(self, place: Place, base: Any, mine: Any, theirs: Any) -> _Build:
        if mine == theirs and (mine == base or self.is_guess) and not self._has_moved(place):
            return lambda _: mine
        if _are_all(tuple, mine, theirs) and _are_all(BaseModel, *mine, *theirs):
            return self._rows(place, base, mine, theirs)
        if _are_all(dict, mine, theirs):
            return self._keys(place, base, mine, theirs)
        if _are_all(Frozen, mine, theirs) and _has_parts(place, base, mine, theirs):
            return self._fields(place, base, mine, theirs)
        return self._whole(place, base, mine, theirs)

    def _has_moved(self, place: Place) -> bool:
        return any(f"{path}/".startswith(f"{path_of(place.steps)}/") for path in self._moved)

    def _whole(self, place: Place, base: Any, mine: Any, theirs: Any) -> _Build:
        if change := self._change(place, base, mine, theirs):
            self.changes.append(change)
            return lambda picked: picked(change)
        if mine != theirs:
            self.kept.append(place)
        elif base not in (mine, _UNKNOWN) and not self.is_guess and not is_count(place.marks):
            self._have_done_the_same = True
        return lambda _: mine

    def _fields(self, place: Place, base: Any, mine: Frozen, theirs: Frozen) -> _Build:
        builds: dict[str, _Build] = {}
        found: dict[str, list[Change]] = {}
        fields = {k: f for k, f in type(mine).model_fields.items() if k not in _NOT_MERGED}
        for name, field in fields.items():
            start = len(self.changes)
            was = 0 if base is _GAINED_TWICE and Merging.STOCK in field.metadata else _UNKNOWN
            sides = getattr(base, name, was), getattr(mine, name), getattr(theirs, name)
            builds[name] = self._merged(place.into(name, field), *sides)
            found[name] = self.changes[start:]
        for name, field in fields.items():
            for mark in field.metadata:
                if isinstance(mark, GoesWith) and found[mark.field]:
                    self._leaders |= dict.fromkeys(found[name], found[mark.field][0])
                    self.changes = [each for each in self.changes if each not in self._leaders]

        def build(picked: Callable[[Change], Any]) -> Frozen | None:
            parts = {name: each(picked) for name, each in builds.items()}
            if any(parts[k] == 0 and _is_stack(field) for k, field in fields.items()):
                return None
            return mine.with_fields({k: part for k, part in parts.items() if part is not _UNKNOWN})

        return build

    def _keys(
        self, place: Place, base: Any, mine: dict[Any, Any], theirs: dict[Any, Any]
    ) -> _Build:
        builds, none = {}, 0 if is_count(place.marks) else None
        for key in mine | theirs:
            was = base.get(key, none) if isinstance(base, dict) else _UNKNOWN
            sides = mine.get(key, none), theirs.get(key, none)
            builds[key] = self._merged(place.into(key), was, *sides)
        return lambda picked: {
            k: x for k, each in builds.items() if _is_there(x := each(picked)) and x != none
        }

    def _rows(self, place: Place, base: Any, mine: Sequence[Any], theirs: Sequence[Any]) -> _Build:
        lacking = _UNKNOWN if base is _UNKNOWN else None
        builds = []
        for line in _lined_up(() if lacking else base, mine, theirs):
            was, ours, other = under_one_id(line)
            if ours and other and not was and not self.is_guess:
                if _are_two_stacks(*line[1:]):
                    was = _GAINED_TWICE
                else:
                    self._have_done_the_same = True
            builds.append(self._merged(place.into(ours or other), was or lacking, ours, other))
        return lambda picked: tuple(x for each in builds if _is_there(x := each(picked)))

    def _traced(self, place: Place, base: Any, mine: Any, theirs: Any) -> tuple[Any, bool]:
        """The base, and whether it is certain."""
        moved = self._moved.get(path_of(place.steps))
        if moved and _are_all(int, mine, theirs) and mine - moved[0] == theirs - moved[1]:
            return mine - moved[0], True
        return base, not self.is_guess

    def _change(self, place: Place, base: Any, mine: Any, theirs: Any) -> Change | None:
        base, is_certain = self._traced(place, base, mine, theirs)
        if mine == theirs and (mine == base or not is_certain):
            return None
        if theirs == base and not self.is_guess:
            return None
        options = {Side.MINE: mine, Side.THEIRS: theirs}
        clash = Change(place, base, options, Side.MINE, is_clash=True)
        if place.is_secret and mine:
            return clash if mine != theirs else None
        if mine == base:
            return replace(clash, default=Side.THEIRS, is_clash=False)
        if theirs == base:
            return clash
        if is_certain and is_count(place.marks) and _are_all(int, base, mine, theirs):
            return _added_up(clash)
        if mine == theirs:
            return None
        if mine in (None, "") or theirs in (None, ""):
            return replace(clash, default=Side.THEIRS if mine in (None, "") else Side.MINE)
        if Merging.PROSE in place.marks:
            return _both_texts(clash)
        return replace(clash, default=self._leaning)


def secret_fields(model: Frozen) -> dict[str, str]:
    """Each with the field that says it is withheld."""
    fields = type(model).model_fields.items()
    return {key: x.flag for key, field in fields for x in field.metadata if isinstance(x, Secret)}


def _added_up(clash: Change) -> Change | None:
    """What the two sides have in common is in the base, so even equal changes are two."""
    mine, theirs = clash.options.values()
    total = mine + theirs - clash.base
    if total < 0 <= min(mine, theirs):
        if Merging.STOCK in clash.place.marks:
            lower = Side.THEIRS if theirs < mine else Side.MINE
            return replace(clash, default=lower, short=-total)
        if (total := 0) == mine == theirs:
            return None
    options = {**clash.options, Side.BOTH: total}
    return replace(clash, options=options, default=Side.BOTH)


def _is_stack(field: FieldInfo) -> bool:
    """A stock whose row cannot be there with none."""
    marks = field.metadata
    return Merging.STOCK in marks and any(getattr(mark, "ge", 0) > 0 for mark in marks)


def _are_two_stacks(mine: BaseModel, theirs: BaseModel) -> bool:
    """Rows with one id are one row, which has reached both sides."""
    has_stock = any(Merging.STOCK in each.metadata for each in type(mine).model_fields.values())
    return has_stock and getattr(mine, "id", 0) != getattr(theirs, "id", 1)


def _both_texts(clash: Change) -> Change:
    mine, theirs = clash.options.values()
    clean = None if clash.base is _UNKNOWN else merged_text(clash.base, mine, theirs)
    both = joined(mine, theirs) if clean is None else clean
    if same := [side for side, text in clash.options.items() if text == both]:
        return replace(clash, default=same[0])
    options = {**clash.options, Side.BOTH: both}
    return replace(clash, options=options, default=Side.BOTH, is_clash=clean is None)


def _lined_up(base: Sequence[Any], mine: Sequence[Any], theirs: Sequence[Any]) -> list[list[Any]]:
    """Each row as the base, mine and theirs have it: in my order, with theirs put among them."""
    my_origins, their_origins = paired(mine, base), paired(theirs, base)
    my_places = {origin: place for place, origin in my_origins.items()}
    lines = [
        [base[my_origins[i]] if i in my_origins else None, row, None] for i, row in enumerate(mine)
    ]
    my_new = [i for i in range(len(mine)) if i not in my_origins]
    their_new = [i for i in range(len(theirs)) if i not in their_origins]
    alike = paired([theirs[i] for i in their_new], [mine[i] for i in my_new])
    matches = {their_new[a]: my_new[b] for a, b in alike.items()}
    matches |= {i: my_places[origin] for i, origin in their_origins.items() if origin in my_places}
    before: dict[int, list[list[Any]]] = {}
    waiting: list[list[Any]] = []
    for i, row in enumerate(theirs):
        if i in matches:
            lines[matches[i]][2] = row
            before[matches[i]], waiting = waiting, []
        else:
            waiting.append([base[their_origins[i]] if i in their_origins else None, None, row])
    return [x for i, line in enumerate(lines) for x in (*before.get(i, ()), line)] + waiting


def _has_parts(place: Place, base: Any, mine: Frozen, theirs: Frozen) -> bool:
    if Merging.WHOLE in place.marks or place.is_secret:
        return False
    is_row = isinstance(place.steps[-1], BaseModel)
    return is_row or are_one_thing(*(x for x in (base, mine, theirs) if isinstance(x, Frozen)))


def _are_all(kind: type, *values: object) -> bool:
    return all(isinstance(value, kind) for value in values)


def _is_there(value: object) -> bool:
    return value is not None and value is not _UNKNOWN
