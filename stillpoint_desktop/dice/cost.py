"""How long exact odds would take, judged from the expression alone.

Costs are in microseconds. They follow the steps that odds.py has icepool take, with factors
fitted to timings.
"""

from math import inf, log2

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.dice.expression import Node, Pool, Product, Quotient, Sum, node_bounds

BUDGET = 1_000_000

# To keep some of a pool, icepool recurses once for each total that one die can show.
_MOST_RANKED_TOTALS = 600
# Python refuses to write out a number of more than 4,300 digits.
_MOST_BITS = 14_000
_WORD_BITS = 30


@frozen
class _Size:
    """A distribution's number of totals, the bits of its denominator, and its cost so far."""

    totals: int
    bits: float
    cost: float

    @property
    def words(self) -> float:
        return self.bits / _WORD_BITS


def estimate_cost(node: Node) -> float:
    size = _size(node)
    if size.bits > _MOST_BITS:
        return inf
    reducing_a_fraction = 2.5 + 0.2 * size.words + 0.003 * size.words**2
    return size.cost + size.totals * reducing_a_fraction


def _size(node: Node) -> _Size:
    if isinstance(node, int):
        return _Size(1, 0, 0)
    if isinstance(node, Pool):
        return _pool_size(node)
    if isinstance(node, Quotient):
        whole, (low, high) = _size(node.dividend), node_bounds(node)
        return _Size(min(whole.totals, high - low + 1), whole.bits, whole.cost + whole.totals * 3)
    size = _size(node.parts[0])
    for index, part in enumerate(node.parts[1:], start=2):
        so_far: Sum | Product = type(node)(node.parts[:index])
        low, high = node_bounds(so_far)
        size = _combined(size, _size(part), high - low + 1)
    return size


def _combined(left: _Size, right: _Size, span: int) -> _Size:
    """Two distributions added or multiplied, a pair of totals at a time."""
    pairs = min(left.totals * right.totals, BUDGET**2)  # far over budget, yet still fits a float
    totals = min(pairs, span)
    per_pair = 0.22 + 0.004 * (left.words + right.words) + 0.002 * left.words * right.words
    cost = left.cost + right.cost + pairs * per_pair + totals * 2.5
    return _Size(totals, left.bits + right.bits, cost)


def _pool_size(pool: Pool) -> _Size:
    throws = limits.EXPLOSIONS + 1 if pool.explodes else pool.digits + pool.rerolls_once
    low, high = pool.die_bounds
    faces = high - low + 1
    die = _Size(faces, throws * log2(pool.sides), 0)
    making_the_die = faces * (20 if pool.explodes else 2.5)
    if pool.keep < pool.count:
        totals = pool.keep * (faces - 1) + 1
        return _Size(totals, die.bits * pool.count, making_the_die + _ranking_cost(pool, die))
    size = _Size(faces, die.bits, making_the_die)
    for count in range(2, pool.count + 1):
        size = _combined(size, die, count * (faces - 1) + 1)
    return size


def _ranking_cost(pool: Pool, die: _Size) -> float:
    faces, words = die.totals, die.words * pool.count
    if pool.keep == 1:
        return faces * (3 + 0.002 * words**2)
    if faces > _MOST_RANKED_TOTALS:
        return inf
    weights = limits.EXPLOSIONS + 1 if pool.explodes else 1 + pool.rerolls_once
    binomials = weights * pool.count**2 * (0.15 + 0.004 * words)
    branches = faces * pool.keep * (pool.count - pool.keep / 2) * (16 + 0.05 * words)
    partial_sums = (faces * pool.keep) ** 2 * (pool.keep + 4) / 12 * (0.45 + 0.004 * words)
    return binomials + branches + partial_sums + 0.8 * faces**2
