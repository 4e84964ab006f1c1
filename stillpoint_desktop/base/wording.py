"""How numbers and lists are written for people."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

MINUS = "−"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－", "-"))
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def number(amount: int) -> str:
    return str(amount).replace("-", MINUS)


def brief_number(amount: int) -> str:
    """Beyond twelve digits it is rounded, as in 4.96×10¹⁵."""
    if abs(amount) < 10**12:
        return number(amount)
    digits, power = f"{Decimal(amount):.2e}".replace("-", MINUS).split("e+")
    return f"{digits}×10{power.translate(_RAISED)}"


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


def hours_or_minutes(minutes: int) -> str:
    return counted(minutes, "minute") if minutes % 60 else counted(minutes // 60, "hour")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def shared_start(texts: Sequence[str]) -> int:
    """How many characters they all begin with."""
    columns = enumerate(zip(*texts, strict=False))
    return next((at for at, letters in columns if len(set(letters)) > 1), min(map(len, texts)))


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def listed_briefly(words: Sequence[str], most: int) -> str:
    rest = len(words) - most
    return listed([*words[:most], counted(rest, "other")] if rest > 0 else words)


def so_many(name: str, count: int) -> str:
    return name if count == 1 else f"{name} × {count}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals within. Dice keep their small d."""
    return text if re.match(r"d[\d%]", text) else text[:1].upper() + text[1:]


def with_stop(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?")) else f"{sentence}."
