"""The parts of a dice expression, and the totals that they can reach."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.frozen import frozen


@frozen
class Pool:
    """Like dice thrown together, of which the highest or lowest `keep` count.

    A d66 is a six-sided die with two `digits`. `span` is where the pool was typed, and `die` is
    how one of its dice is written.
    """

    count: int
    sides: int
    keep: int
    keeps_highest: bool = True
    explodes: bool = False
    digits: int = 1
    rerolls: frozenset[int] = frozenset()
    rerolls_once: bool = False
    die: str = field(default="", compare=False)
    span: tuple[int, int] = field(default=(0, 0), compare=False)

    @property
    def die_bounds(self) -> tuple[int, int]:
        """The least and the most that one of its dice comes to."""
        if self.rerolls and not self.rerolls_once:
            left = set(range(1, self.sides + 1)) - self.rerolls
            return min(left), max(left)
        ones = int("1" * self.digits)
        return ones, ones * self.sides * (limits.EXPLOSIONS + 1 if self.explodes else 1)


@frozen
class Sum:
    parts: tuple[Node, ...]


@frozen
class Product:
    parts: tuple[Node, ...]


@frozen
class Quotient:
    """Rounded down. The divisor is above zero."""

    dividend: Node
    divisor: int


Node = int | Pool | Sum | Product | Quotient


def pools(node: Node) -> Iterator[Pool]:
    """The dice of an expression, left to right."""
    if isinstance(node, Pool):
        yield node
    elif isinstance(node, Quotient):
        yield from pools(node.dividend)
    elif not isinstance(node, int):
        for part in node.parts:
            yield from pools(part)


def node_bounds(node: Node) -> tuple[int, int]:
    if isinstance(node, int):
        return node, node
    if isinstance(node, Pool):
        low, high = node.die_bounds
        return node.keep * low, node.keep * high
    if isinstance(node, Quotient):
        low, high = node_bounds(node.dividend)
        return low // node.divisor, high // node.divisor
    ranges = [node_bounds(part) for part in node.parts]
    if isinstance(node, Sum):
        return sum(low for low, _ in ranges), sum(high for _, high in ranges)
    low = high = 1
    for ends in ranges:
        corners = [left * right for left in (low, high) for right in ends]
        low, high = min(corners), max(corners)
    return low, high
