"""Dice notation as players type it, and the fields that hold it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.dice.expression import Node, Pool, pools
from stillpoint_desktop.dice.reading import DIGIT_DICE, Reader, TypedRoll, quoted


@lru_cache(maxsize=512)
def read_roll(notation: str) -> TypedRoll:
    """Anything that the tray takes."""
    if len(notation) > limits.EXPRESSION_CHARACTERS:
        raise UserError(f"A roll can be {limits.EXPRESSION_CHARACTERS} characters long at most.")
    if not notation.strip():
        raise UserError("Type a roll, such as 2d6+1.")
    typed = Reader(notation).whole()
    if typed.times * sum(map(_throws, pools(typed.node))) > limits.DICE:
        raise UserError(f"A roll can have {limits.DICE:,} dice at most.")
    return typed


def parse(notation: str) -> Node:
    """Dice that come to one number, as a weapon's or a rule's must."""
    typed = read_roll(notation)
    if typed.times > 1:
        raise UserError(
            f"{quoted(notation)} is {typed.times} separate rolls, and one number is needed here. "
            f"To multiply, type {typed.times}*{typed.dice}."
        )
    if typed.target is not None:
        raise UserError(
            f"{quoted(notation)} has a target, and a number is needed here. Type {typed.dice}."
        )
    return typed.node


@lru_cache(maxsize=512)
def formula(notation: str) -> str:
    """Dice for one number, written so that a bonus can follow: "/r d8 fire" is "d8[fire]"."""
    parse(notation)
    labelled = read_roll(notation).labelled
    parse(labelled)
    return labelled


def plain_die(sides: int) -> str:
    """One die with each number up to `sides`, which d66 is not."""
    return f"d0{sides}" if str(sides) in DIGIT_DICE else f"d{sides}"


def _throws(pool: Pool) -> int:
    """Rerolling most faces takes many throws for each die."""
    left = pool.sides if pool.rerolls_once else pool.sides - len(pool.rerolls)
    return pool.count * (pool.sides // left)


def _validator(stored: Callable[[str], str]) -> AfterValidator:
    def validate(notation: str) -> str:
        try:
            return stored(notation)
        except UserError as error:
            raise ValueError(str(error)) from error

    return AfterValidator(validate)


VALID_DICE = _validator(formula)
VALID_DICE_OR_NONE = _validator(lambda text: text.strip() and formula(text))
Dice = Annotated[str, VALID_DICE]
OptionalDice = Annotated[str, VALID_DICE_OR_NONE]
AnyRoll = Annotated[str, _validator(lambda text: read_roll(text) and text)]
