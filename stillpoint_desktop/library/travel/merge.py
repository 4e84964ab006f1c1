"""Two copies of a model, and the state that both grew from, as changes to choose among."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.merging import GoesWith, Merging, Secret
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.library.travel.prose import joined, merged_text
from stillpoint_desktop.library.travel.rows import are_one_thing, name_of, paired, under_one_id

_Model = TypeVar("_Model", bound=Frozen)
_NOT_MERGED = ("id", "format", "moments")
_UNKNOWN: Any = object()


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


Picks = Mapping[Change, Side]
_Build = Callable[[Callable[[Change], Any]], Any]


class Merge(Generic[_Model]):
    """`kept` are the places that only mine changed.

    A `base` that is a guess only sets the defaults: every difference is then a choice. With no
    base, what one side lacks is taken from the other, and the rest from `leaning`.
    A model that `is_whole` is taken from one side or the other.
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
    ) -> None:
        self.changes: list[Change] = []
        self.kept: list[Place] = []
        self.mine, self._leaning = mine, leaning
        self.is_guess = is_guess or base is None
        self._leaders: dict[Change, Change] = {}
        merge = self._whole if is_whole else self._fields
        self._build = merge(Place(), base or _UNKNOWN, mine, theirs)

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
        if mine == theirs and (mine == base or self.is_guess):
            return lambda _: mine
        if _are_all(tuple, mine, theirs) and _are_all(BaseModel, *mine, *theirs):
            return self._rows(place, base, mine, theirs)
        if _are_all(dict, mine, theirs):
            return self._keys(place, base, mine, theirs)
        if _are_all(Frozen, mine, theirs) and _has_parts(place, base, mine, theirs):
            return self._fields(place, base, mine, theirs)
        return self._whole(place, base, mine, theirs)

    def _whole(self, place: Place, base: Any, mine: Any, theirs: Any) -> _Build:
        if change := self._change(place, base, mine, theirs):
            self.changes.append(change)
            return lambda picked: picked(change)
        if mine != theirs:
            self.kept.append(place)
        return lambda _: mine

    def _fields(self, place: Place, base: Any, mine: Frozen, theirs: Frozen) -> _Build:
        builds: dict[str, _Build] = {}
        found: dict[str, list[Change]] = {}
        fields = {k: f for k, f in type(mine).model_fields.items() if k not in _NOT_MERGED}
        for name, field in fields.items():
            start = len(self.changes)
            sides = getattr(base, name, _UNKNOWN), getattr(mine, name), getattr(theirs, name)
            builds[name] = self._merged(place.into(name, field), *sides)
            found[name] = self.changes[start:]
        for name, field in fields.items():
            for mark in field.metadata:
                if isinstance(mark, GoesWith) and found[mark.field]:
                    self._leaders |= dict.fromkeys(found[name], found[mark.field][0])
                    self.changes = [each for each in self.changes if each not in self._leaders]

        def build(picked: Callable[[Change], Any]) -> Frozen:
            parts = {name: each(picked) for name, each in builds.items()}
            return mine.with_fields({k: part for k, part in parts.items() if part is not _UNKNOWN})

        return build

    def _keys(
        self, place: Place, base: Any, mine: dict[Any, Any], theirs: dict[Any, Any]
    ) -> _Build:
        builds = {}
        for key in mine | theirs:
            was = base.get(key) if isinstance(base, dict) else _UNKNOWN
            builds[key] = self._merged(place.into(key), was, mine.get(key), theirs.get(key))
        return lambda picked: {k: x for k, each in builds.items() if _is_there(x := each(picked))}

    def _rows(self, place: Place, base: Any, mine: Sequence[Any], theirs: Sequence[Any]) -> _Build:
        lacking = _UNKNOWN if base is _UNKNOWN else None
        lines = _lined_up(() if lacking else base, mine, theirs)
        builds = [
            self._merged(place.into(ours or other), was or lacking, ours, other)
            for was, ours, other in map(under_one_id, lines)
        ]
        return lambda picked: tuple(x for each in builds if _is_there(x := each(picked)))

    def _change(self, place: Place, base: Any, mine: Any, theirs: Any) -> Change | None:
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
        is_tally = Merging.STOCK in place.marks or Merging.WEAR in place.marks
        if is_tally and _are_all(int, base, mine, theirs) and not self.is_guess:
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
    """The same change on both sides is most often one event, noted twice."""
    mine, theirs = clash.options.values()
    least = max((getattr(mark, "ge", 0) for mark in clash.place.marks), default=0)
    total = mine + theirs - clash.base
    if total < least <= min(mine, theirs):
        if Merging.STOCK in clash.place.marks:
            lower = Side.THEIRS if theirs < mine else Side.MINE
            return replace(clash, default=lower, short=max(0, -total))
        if (total := least) == mine == theirs:
            return None
    options = {**clash.options, Side.BOTH: total}
    return replace(clash, options=options, default=Side.MINE if mine == theirs else Side.BOTH)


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
