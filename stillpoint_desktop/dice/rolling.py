"""Rolling an expression, with the app's dice or with faces read off real ones."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod
from random import Random

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen
from stillpoint_desktop.base.typed_numbers import plain_number_text
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.dice.expression import Node, Pool, Quotient, Sum, node_bounds, pools
from stillpoint_desktop.dice.notation import parse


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

    @property
    def faces_in_brief(self) -> str:
        """Such as "6 (1) 5", where the 1 does not count."""
        return " ".join(str(die.face) if die.kept else f"({die.face})" for die in self.dice)


def roll(notation: str, rng: Random) -> Roll:
    return _throw(notation, lambda sides: rng.randint(1, sides))


def checked_face(face: int, sides: int) -> int:
    """What a real die shows, as a number from 1 to its sides."""
    if face == 0 and sides in (10, 100):  # these dice print their top face as 0 and 00
        return sides
    if not 1 <= face <= sides:
        raise UserError(f"A d{sides} cannot show {face}.")
    return face


def roll_with_faces(notation: str, faces: Sequence[int]) -> Roll:
    return rolls_with_faces(notation, faces, times=1)[0]


def rolls_with_faces(notation: str, faces: Sequence[int], times: int) -> list[Roll]:
    """Faces go left to right, each explosion or reroll right after the die that set it off."""
    waiting = list(faces)
    all_pools = list(pools(parse(notation)))
    if all(pool.digits > 1 for pool in all_pools):  # a d66 is called out as "35"
        waiting = [int(each) for face in faces for each in (str(face) if face > 9 else [face])]
    needed = counted(times * sum(pool.count * pool.digits for pool in all_pools), "die", "dice")
    if any(pool.explodes for pool in all_pools):
        needed += " and one more for each that explodes"
    if any(pool.rerolls for pool in all_pools):
        needed += ", with each reroll straight after its die"
    repeats = f"{times}x" * (times > 1)
    wrong_count = UserError(f"{repeats}{notation} takes {needed}; you gave {len(waiting)}.")

    def next_face(sides: int) -> int:
        if not waiting:
            raise wrong_count
        return checked_face(waiting.pop(0), sides)

    results = [_throw(notation, next_face) for _ in range(times)]
    if waiting:
        raise wrong_count
    return results


def read_real_dice(notation: str, typed: str, *, needs_faces: bool = False) -> Roll:
    """Read each die ("3 4 6") or what they add up to ("13"). The app adds any modifier."""
    words = re.split(r"[\s,;+]+", plain_number_text(typed).strip(",;+ "))
    if not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise UserError(f"Type what the dice of {notation} show, as numbers with spaces between.")
    numbers = [int(word) for word in words]
    node = parse(notation)
    match numbers, list(pools(node)):
        case [total], [Pool(explodes=False, digits=1) as pool] if (
            pool.count > 1 and not needs_faces
        ):
            low, high = node_bounds(pool)
            if not low <= total <= high:
                raise UserError(
                    f"The dice of {notation} add up to between {low} and {high}, not {total}."
                )
            return Roll(notation=notation, total=_evaluate(node, lambda _pool: total))
        case _:
            return roll_with_faces(notation, numbers)


@lru_cache(maxsize=512)
def bounds(notation: str) -> tuple[int, int]:
    """The lowest and highest totals."""
    return node_bounds(parse(notation))


@lru_cache(maxsize=512)
def _die(sides: int, face: int, kept: bool) -> Die:
    return Die(sides=sides, face=face, kept=kept)


def _throw(notation: str, next_face: Callable[[int], int]) -> Roll:
    dice: list[Die] = []

    def throw_pool(pool: Pool) -> int:
        if pool.keep == pool.count and pool.digits == 1 and not (pool.explodes or pool.rerolls):
            faces = [next_face(pool.sides) for _ in range(pool.count)]
            dice.extend([_die(pool.sides, face, True) for face in faces])
            return sum(faces)
        thrown = [_throw_die(pool, next_face) for _ in range(pool.count)]
        worth = [int("".join(map(str, f))) if pool.digits > 1 else sum(f) for _, f in thrown]
        ranked = sorted(range(pool.count), key=worth.__getitem__, reverse=pool.keeps_highest)
        kept = set(ranked[: pool.keep])
        for index, (rerolled, faces) in enumerate(thrown):
            dice.extend(_die(pool.sides, face, False) for face in rerolled)
            dice.extend(_die(pool.sides, face, index in kept) for face in faces)
        return sum(worth[index] for index in kept)

    total = _evaluate(parse(notation), throw_pool)
    return Roll(notation=notation, total=total, dice=tuple(dice))


def _throw_die(pool: Pool, next_face: Callable[[int], int]) -> tuple[list[int], list[int]]:
    """The faces that were rerolled, and those that count."""
    rerolled: list[int] = []
    faces = [next_face(pool.sides) for _ in range(pool.digits)]
    while faces[0] in pool.rerolls and not (rerolled and pool.rerolls_once):
        rerolled.append(faces.pop())
        faces.append(next_face(pool.sides))
    while pool.explodes and faces[-1] == pool.sides and len(faces) <= limits.EXPLOSIONS:
        faces.append(next_face(pool.sides))
    return rerolled, faces


def _evaluate(node: Node, pool_total: Callable[[Pool], int]) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return pool_total(node)
    if isinstance(node, Quotient):
        return _evaluate(node.dividend, pool_total) // node.divisor
    amounts = [_evaluate(part, pool_total) for part in node.parts]
    return sum(amounts) if isinstance(node, Sum) else prod(amounts)
