"""Changing the dice in a typed expression, and leaving the rest as typed."""

import re
from collections.abc import Callable

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.notation import Pool, parse, pools

_POOL = re.compile(r"[0-9]*\s*d\s*(?:[0-9]+|%)(?:\s*!)?(?:\s*(?:k[hl]?|d[hl])[0-9]*)?", re.I)


def with_first_pool(notation: str, change: Callable[[Pool], Pool]) -> str:
    first = next(pools(parse(notation)), None)
    if first is None:
        raise UserError(f"“{notation}” has no dice.")
    return _POOL.sub(_written(change(first)), notation, count=1)


def with_another_die(notation: str, sides: int) -> str:
    """Clicking a d6 turns "" into "1d6", "1d6+2" into "2d6+2" and "1d8" into "1d8+1d6"."""
    like = re.compile(rf"(^|\+)\s*([0-9]{{0,4}})d{sides}\s*(?=$|[+\-−])", re.I)
    grown, found = like.subn(lambda m: f"{m[1]}{int(m[2] or 1) + 1}d{sides}", notation, count=1)
    return grown if found else f"{notation.rstrip(' +')}+1d{sides}".lstrip("+")


def _written(pool: Pool) -> str:
    kept = f"k{'h' if pool.keeps_highest else 'l'}{pool.keep}" if pool.keep < pool.count else ""
    return f"{pool.count}d{pool.sides}{'!' * pool.explodes}{kept}"
