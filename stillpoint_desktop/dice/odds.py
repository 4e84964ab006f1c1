"""Exact odds of an expression."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add, mul
from typing import TYPE_CHECKING

from stillpoint_desktop.base import limits
from stillpoint_desktop.dice.notation import Node, Pool, Sum, parse

if TYPE_CHECKING:
    from icepool import Die


def distribution(notation: str) -> dict[int, Fraction]:
    """The chance of each possible total, lowest first."""
    return dict(_distribution(parse(notation)))


def chance(notation: str, succeeds: Callable[[int], bool]) -> Fraction:
    odds = distribution(notation)
    return sum((odds[total] for total in odds if succeeds(total)), Fraction(0))


@lru_cache(maxsize=64)
def _distribution(node: Node) -> dict[int, Fraction]:
    die = _die(node)
    throws = die.denominator()
    return {total: Fraction(ways, throws) for total, ways in die.items()}


def _die(node: Node) -> Die[int]:
    from icepool import Die

    if isinstance(node, int):
        return Die([node])
    if isinstance(node, Pool):
        return _pool_die(node)
    return reduce(add if isinstance(node, Sum) else mul, map(_die, node.parts))


def _pool_die(pool: Pool) -> Die[int]:
    from icepool import d

    die = d(pool.sides)
    if pool.explodes:
        die = die.explode(depth=limits.EXPLOSIONS)
    if pool.keep == pool.count:
        return reduce(add, [die] * pool.count)
    return (die.highest if pool.keeps_highest else die.lowest)(pool.count, pool.keep)
