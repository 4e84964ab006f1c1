"""Rolling an expression, with the app's dice or with faces read off real ones."""

import re
from collections.abc import Callable, Sequence
from math import prod
from random import Random

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.dice.notation import Node, Pool, Sum, parse, pools


class Die(Frozen):
    sides: int
    face: int
    kept: bool = True


class Roll(Frozen):
    """`dice` is empty when the player gave only a total."""

    notation: str
    total: int
    dice: tuple[Die, ...] = ()

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)


def roll(notation: str, rng: Random) -> Roll:
    return _throw(notation, lambda sides: rng.randint(1, sides))


def roll_with_faces(notation: str, faces: Sequence[int]) -> Roll:
    """Faces go left to right, each explosion right after the die that set it off."""
    waiting = list(faces)
    all_pools = list(pools(parse(notation)))
    needed = counted(sum(pool.count for pool in all_pools), "die", "dice")
    if any(pool.explodes for pool in all_pools):
        needed += " and one more for each that explodes"
    wrong_count = UserError(f"{notation} takes {needed}; you gave {len(faces)}.")

    def next_face(sides: int) -> int:
        if not waiting:
            raise wrong_count
        face = waiting.pop(0)
        if face == 0 and sides in (10, 100):  # these dice print their top face as 0 and 00
            return sides
        if not 1 <= face <= sides:
            raise UserError(f"A d{sides} cannot show {face}.")
        return face

    result = _throw(notation, next_face)
    if waiting:
        raise wrong_count
    return result


def read_real_dice(notation: str, typed: str, *, needs_faces: bool = False) -> Roll:
    """Read each die ("3 4 6") or what they add up to ("13"). The app adds any modifier."""
    words = re.split(r"[\s,;+]+", typed.strip().strip(",;+ "))
    if not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise UserError(f"Type what the dice of {notation} show, as numbers with spaces between.")
    numbers = [int(word) for word in words]
    node = parse(notation)
    match numbers, list(pools(node)):
        case [total], [Pool(explodes=False) as pool] if pool.count > 1 and not needs_faces:
            if not pool.keep <= total <= pool.keep * pool.sides:
                raise UserError(
                    f"The dice of {notation} add up to between {pool.keep} and "
                    f"{pool.keep * pool.sides}, not {total}."
                )
            return Roll(notation=notation, total=_evaluate(node, lambda _pool: total))
        case _:
            return roll_with_faces(notation, numbers)


def bounds(notation: str) -> tuple[int, int]:
    """The lowest and highest totals."""
    return node_bounds(parse(notation))


def node_bounds(node: Node) -> tuple[int, int]:
    if isinstance(node, int):
        return node, node
    if isinstance(node, Pool):
        throws = limits.EXPLOSIONS + 1 if node.explodes else 1
        return node.keep, node.keep * node.sides * throws
    ranges = [node_bounds(part) for part in node.parts]
    if isinstance(node, Sum):
        return sum(low for low, _ in ranges), sum(high for _, high in ranges)
    low = high = 1
    for ends in ranges:
        corners = [left * right for left in (low, high) for right in ends]
        low, high = min(corners), max(corners)
    return low, high


def _throw(notation: str, next_face: Callable[[int], int]) -> Roll:
    dice: list[Die] = []

    def throw_pool(pool: Pool) -> int:
        chains = [_throw_die(pool, next_face) for _ in range(pool.count)]
        ranked = sorted(range(pool.count), key=lambda i: sum(chains[i]), reverse=pool.keeps_highest)
        kept = set(ranked[: pool.keep])
        for index, chain in enumerate(chains):
            dice.extend(Die(sides=pool.sides, face=face, kept=index in kept) for face in chain)
        return sum(sum(chains[index]) for index in kept)

    total = _evaluate(parse(notation), throw_pool)
    return Roll(notation=notation, total=total, dice=tuple(dice))


def _throw_die(pool: Pool, next_face: Callable[[int], int]) -> list[int]:
    chain = [next_face(pool.sides)]
    while pool.explodes and chain[-1] == pool.sides and len(chain) <= limits.EXPLOSIONS:
        chain.append(next_face(pool.sides))
    return chain


def _evaluate(node: Node, pool_total: Callable[[Pool], int]) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return pool_total(node)
    amounts = [_evaluate(part, pool_total) for part in node.parts]
    return sum(amounts) if isinstance(node, Sum) else prod(amounts)
