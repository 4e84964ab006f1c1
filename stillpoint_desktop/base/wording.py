"""How numbers and lists are written for people."""

from collections.abc import Iterable
from fractions import Fraction

MINUS = "−"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－", "-"))


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def number(amount: int) -> str:
    return str(amount).replace("-", MINUS)


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", MINUS)


def percent(chance: Fraction) -> str:
    """A chance to one decimal. Only the impossible reads 0% and only the certain 100%."""
    wins, cases = chance.as_integer_ratio()
    if 0 < wins * 1000 < cases:
        return "<0.1%"
    if 0 < (cases - wins) * 1000 < cases:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last
