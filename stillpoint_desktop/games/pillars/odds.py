"""The chance of beating a number, which a career asks for again and again."""

from fractions import Fraction
from functools import lru_cache

from stillpoint_desktop.dice.odds import chance


@lru_cache(maxsize=1024)
def chance_over(dice: str, target: int) -> Fraction:
    return chance(dice, lambda total: total > target)
