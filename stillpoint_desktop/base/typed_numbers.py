"""The one reader for numbers that people type: 12, −3, 1,200, 0,5, 1 1/2, ½ or 3+2."""

import re
import unicodedata
from fractions import Fraction

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import MINUS, number, plain_dashes, shortened

# Not NFKC, which would turn 2² into 22 and 1½ into 11/2.
_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | {each: " " + unicodedata.normalize("NFKC", each) for each in "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
    | {"’": "'", "ー": "-", "。": ".", "、": ",", "٫": "."}
)
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?[/⁄] ?(\d+)")
_THOUSANDS = re.compile(r"(?!0)(\d{1,3}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"(?=.*\d)(\d*)(?:[.,](\d*))?")
_THOUSANDS_OR_DECIMAL = re.compile(r"(?!0)(\d{1,3})([.,])(\d{3})")
_SUM_OR_MIXED_NUMBER = re.compile(r"(\d+)-(\d+/\d+)")


def plain_number_text(text: str) -> str:
    """With ordinary digits, signs and spaces in place of wide and typographic ones."""
    return " ".join(plain_dashes(text).translate(_PLAIN).split())


def without_unit(text: str, unit: str) -> str:
    """The figure of “25 lb” or “25 lbs.”."""
    return re.sub(rf"\s*{unit}s?\.?$", "", text.strip(), flags=re.IGNORECASE) if unit else text


def read_number(
    text: str, low: int = -limits.NUMBER, high: int = limits.NUMBER, *, decimal_mark: str = "."
) -> Fraction:
    """Either mark is a decimal one. The writer's own `decimal_mark` only decides about 1.125."""
    return _within(_sum(text, decimal_mark, is_whole=False), low, high)


def read_whole(
    text: str, low: int = -limits.NUMBER, high: int = limits.NUMBER, *, decimal_mark: str = "."
) -> int:
    """1,200 is twelve hundred, unless its mark is the writer's own `decimal_mark`."""
    amount = _sum(text, decimal_mark, is_whole=True)
    if amount.denominator != 1:
        raise UserError(f"{_quoted(text)} is not a whole number.")
    return int(_within(amount, low, high))


def read_written_whole(text: str, low: int = -limits.NUMBER) -> int:
    """From a pasted table or a PDF, whose writer may be anyone: 1,200 and 1.200 are the same."""
    return read_whole(text, low, decimal_mark="")


def _sum(text: str, decimal_mark: str, *, is_whole: bool) -> Fraction:
    plain = plain_number_text(text)
    if not plain:
        raise UserError("A number is needed.")
    if len(plain) > limits.EXPRESSION_CHARACTERS:
        raise UserError(f"{_quoted(text)} is too long for a number.")
    if both := _SUM_OR_MIXED_NUMBER.fullmatch(plain):
        raise two_readings(text, f"{both[1]} {both[2]}", f"{both[1]} {MINUS} {both[2]}")
    _, *parts = re.split(r" ?([+-]) ?", plain if plain[0] in "+-" else f"+{plain}")
    total = Fraction(0)
    for sign, term in zip(parts[::2], parts[1::2], strict=True):
        amount = _term(term, decimal_mark, is_whole=is_whole)
        if amount is None:
            raise UserError(f"{_quoted(text)} is not a number.")
        total += -amount if sign == "-" else amount
    return total


def _term(term: str, decimal_mark: str, *, is_whole: bool) -> Fraction | None:
    if match := _FRACTION.fullmatch(term):
        units, above, below = (int(part or 0) for part in match.groups())
        if is_whole and above == below != 0:  # 8/8 on a sheet is eight out of eight
            raise two_readings(term, str(above), "1")
        return units + Fraction(above, below) if below and (above < below or not units) else None
    if match := _THOUSANDS_OR_DECIMAL.fullmatch(term):
        before, mark, after = match.groups()
        if is_whole and mark != decimal_mark:
            return Fraction(int(before + after))
        if is_whole or mark != decimal_mark or (mark == "," and after.endswith("0")):
            small = f"{before}{decimal_mark}{after}".rstrip("0").rstrip(decimal_mark)
            raise two_readings(term, before + after, small)
        return _decimal(before, after)
    if match := _THOUSANDS.fullmatch(term):
        return _decimal(match[1].replace(match[2], ""), match[3] or "")
    if match := _DECIMAL.fullmatch(term):
        return _decimal(match[1], match[2] or "")
    return None


def _decimal(before: str, after: str) -> Fraction:
    return Fraction(int(before + after), 10 ** len(after))


def _within(amount: Fraction, low: int, high: int) -> Fraction:
    if low <= amount <= high:
        return amount
    if high < limits.NUMBER and low > -limits.NUMBER:
        raise UserError(f"It must be from {number(low)} to {number(high)}.")
    bound = f"less than {low:,}" if amount < low else f"more than {high:,}"
    raise UserError(f"It cannot be {bound.replace('-', MINUS)}.")


def two_readings(text: str, one: str, other: str) -> UserError:
    return UserError(f"{_quoted(text)} can be read in two ways. Write {one} or {other}.")


def _quoted(text: str) -> str:
    return f"“{shortened(text.strip(), 40)}”"
