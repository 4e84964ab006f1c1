"""Exact odds of an expression."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add, mul
from typing import TYPE_CHECKING, cast

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.cost import BUDGET, estimate_cost
from stillpoint_desktop.dice.notation import Node, Pool, Sum, parse, quoted

if TYPE_CHECKING:
    from icepool import Die


class OddsTooCostlyError(UserError):
    """The roll is fine, but its odds would take too long."""


def distribution(notation: str) -> dict[int, Fraction]:
    """The chance of each possible total, lowest first."""
    return dict(_distribution(notation))


def chance(notation: str, succeeds: Callable[[int], bool]) -> Fraction:
    odds = _distribution(notation)
    return sum((odds[total] for total in odds if succeeds(total)), Fraction(0))


@lru_cache(maxsize=64)
def _distribution(notation: str) -> dict[int, Fraction]:
    node = parse(notation)
    if estimate_cost(node) > BUDGET:
        raise OddsTooCostlyError(
            f"The exact odds of {quoted(notation)} would take too long to work out. "
            "Try fewer or smaller dice."
        )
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
    from icepool import Die
    from icepool.evaluator import SumEvaluator

    die: Die[int] = Die(range(1, pool.sides + 1))
    if pool.explodes:
        die = die.explode(depth=limits.EXPLOSIONS)
    if pool.keep == pool.count:
        return reduce(add, [die] * pool.count)
    if pool.keep == 1:
        return die.highest(pool.count) if pool.keeps_highest else die.lowest(pool.count)
    dice = die.pool(pool.count)
    kept = dice.highest(pool.keep) if pool.keeps_highest else dice.lowest(pool.keep)
    # icepool's shared evaluator would hold on to every partial result for good.
    return cast("Die[int]", SumEvaluator().evaluate(kept))


def mean_of(notation: str) -> Fraction:
    return sum((total * odds for total, odds in distribution(notation).items()), Fraction(0))
