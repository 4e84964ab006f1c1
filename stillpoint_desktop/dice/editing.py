"""Changing the dice in a typed expression, and leaving the rest as typed."""

import re
from collections.abc import Callable

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.expression import Pool, pools
from stillpoint_desktop.dice.notation import parse, read_roll


def with_first_pool(notation: str, change: Callable[[Pool], Pool]) -> str:
    """`change` may alter how many dice are thrown and which are kept."""
    first = next(pools(parse(notation)), None)
    if first is None:
        raise UserError(f"“{notation}” has no dice.")
    pool, (start, end) = change(first), first.span
    kept = f"k{'h' if pool.keeps_highest else 'l'}{pool.keep}" if pool.keep < pool.count else ""
    return f"{notation[:start]}{pool.count}{pool.die}{kept}{notation[end:]}"


def with_another_die(notation: str, sides: int) -> str:
    """Clicking a d6 turns "" into "1d6", "1d6+2" into "2d6+2" and "1d8" into "1d8+1d6"."""
    try:
        start, end = read_roll(notation).span
    except UserError:
        start, end = 0, len(notation)
    dice = notation[start:end]
    like = re.compile(rf"(^|\+)\s*([0-9]{{0,4}})d{sides}\s*(?=$|[+\-−](?!\s*[hl]))", re.I)
    grown, found = like.subn(lambda m: f"{m[1]}{int(m[2] or 1) + 1}d{sides}", dice, count=1)
    dice = grown if found else f"{dice.rstrip(' +')}+1d{sides}".lstrip("+")
    return notation[:start] + dice + notation[end:]
