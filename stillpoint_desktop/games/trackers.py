"""Trackers: the numbers that move in play. Each is declared on the field that stores it."""

from dataclasses import replace
from functools import cache
from typing import Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Frozen

Shape = Literal["bar", "blocks", "pips", "boxes"]


@frozen
class Tracker:
    """Marks a stored field: `ticks: Annotated[Count, Tracker("Ticks", "supply")] = 0`.

    A vital has a gauge, of a `shape` and a `colour` of the theme. A supply is counted, and can be
    handed over. `key` names the derived number, and is the field's name unless given. With
    `stores_loss` the field holds what was lost, so that the tracker follows its maximum. `rule`
    is the path of the rule about it, and `also` has other words for a supply.
    """

    label: str
    group: Literal["vital", "supply", "other"] = "other"
    key: str = ""
    stores_loss: bool = False
    rule: str = ""
    shape: Shape = "bar"
    colour: str = ""
    also: tuple[str, ...] = ()
    field: str = ""


@cache
def trackers_of(model: type[Frozen], group: str = "") -> dict[str, Tracker]:
    """By key, in the order of the fields: all of them, or one group."""
    found = (
        replace(mark, key=mark.key or name, field=name)
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Tracker) and group in ("", mark.group)
    )
    return {tracker.key: tracker for tracker in found}
