"""Exact odds of an expression."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial, reduce
from itertools import product
from operator import add, floordiv, mul
from typing import TYPE_CHECKING, cast

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.cost import BUDGET, estimate_cost
from stillpoint_desktop.dice.expression import Node, Pool, Quotient, Sum
from stillpoint_desktop.dice.notation import parse
from stillpoint_desktop.dice.reading import quoted

if TYPE_CHECKING:
    from icepool import Die


Ways = dict[int, int]  # how many throws give each total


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
    ways = _ways(node)
    throws = sum(ways.values())
    return {total: Fraction(ways[total], throws) for total in sorted(ways)}


def _ways(node: Node) -> Ways:
    if isinstance(node, int):
        return {node: 1}
    if isinstance(node, Quotient):
        return _joined(floordiv, _ways(node.dividend), {node.divisor: 1})
    if not isinstance(node, Pool):
        join = partial(_joined, add if isinstance(node, Sum) else mul)
        return reduce(join, map(_ways, node.parts))
    if node.explodes or node.keep < node.count:
        return dict(_pool_die(node).items())
    return reduce(partial(_joined, add), [_ways_by_face(node)] * node.count)


def _joined(operation: Callable[[int, int], int], left: Ways, right: Ways) -> Ways:
    joined: Ways = defaultdict(int)
    for (one, ways), (other, other_ways) in product(left.items(), right.items()):
        joined[operation(one, other)] += ways * other_ways
    return joined


def _pool_die(pool: Pool) -> Die[int]:
    """icepool is slow to import, so the rolls on a sheet do without it."""
    from icepool import Die
    from icepool.evaluator import SumEvaluator

    die: Die[int] = Die(_ways_by_face(pool))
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


def _ways_by_face(pool: Pool) -> Ways:
    faces = range(1, pool.sides + 1)
    if pool.digits > 1:
        return {int("".join(each)): 1 for each in product(map(str, faces), repeat=pool.digits)}
    if pool.rerolls_once:  # of two throws, the second counts if the first was to be rerolled
        return {face: len(pool.rerolls) + pool.sides * (face not in pool.rerolls) for face in faces}
    return {face: 1 for face in faces if face not in pool.rerolls}


def can_total(notation: str, low: int, high: int) -> bool:
    """Whether a total in this range can come up, which is assumed where the odds are too costly."""
    try:
        return any(low <= total <= high for total in _distribution(notation))
    except OddsTooCostlyError:
        return True


def mean_of(notation: str) -> Fraction:
    return sum((total * odds for total, odds in distribution(notation).items()), Fraction(0))
