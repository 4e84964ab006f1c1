"""Dice notation as players type it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NoReturn

from pydantic import AfterValidator

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import plain_dashes, shortened


@dataclass(frozen=True)
class Pool:
    """Like dice thrown together, of which the highest or lowest `keep` count."""

    count: int
    sides: int
    keep: int
    keeps_highest: bool = True
    explodes: bool = False


@dataclass(frozen=True)
class Sum:
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class Product:
    parts: tuple[Node, ...]


Node = int | Pool | Sum | Product

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<count>[0-9]*)\s*d\s*(?P<sides>[0-9]+|%)(?P<explodes>\s*!)?
        (?:\s*(?P<rule>kh|kl|k|dh|dl)(?P<amount>[0-9]*))?
      | (?P<number>[0-9]+)
      | (?P<symbol>\S))""",
    re.VERBOSE,
)
_CLOSERS = {"(": ")", "[": "]"}
_TIMES = ("*", "×", "x")


@lru_cache(maxsize=512)
def parse(notation: str) -> Node:
    if len(notation) > limits.EXPRESSION_CHARACTERS:
        raise UserError(f"A roll can be {limits.EXPRESSION_CHARACTERS} characters long at most.")
    if not notation.strip():
        raise UserError("Type a roll, such as 2d6+1.")
    node = _Parser(notation).whole()
    if sum(pool.count for pool in pools(node)) > limits.DICE:
        raise UserError(f"A roll can have {limits.DICE:,} dice at most.")
    return node


def pools(node: Node) -> Iterator[Pool]:
    """The dice of an expression, left to right."""
    if isinstance(node, Pool):
        yield node
    elif not isinstance(node, int):
        for part in node.parts:
            yield from pools(part)


def quoted(notation: str) -> str:
    """For a message, whose cause a long expression would push out of sight."""
    return f"“{shortened(' '.join(notation.split()), 40)}”"


def _valid_notation(notation: str) -> str:
    try:
        parse(notation)
    except UserError as error:
        raise ValueError(str(error)) from error
    return notation


VALID_DICE = AfterValidator(_valid_notation)
VALID_DICE_OR_NONE = AfterValidator(lambda text: text.strip() and _valid_notation(text))
Dice = Annotated[str, VALID_DICE]
OptionalDice = Annotated[str, VALID_DICE_OR_NONE]


class _Parser:
    def __init__(self, notation: str) -> None:
        self._notation = notation.strip()
        self._tokens = list(_TOKEN.finditer(plain_dashes(self._notation).lower()))

    def whole(self) -> Node:
        node = self._sum(depth=0)
        if self._tokens:
            self._refuse_next()
        return node

    def _sum(self, depth: int) -> Node:
        parts = [self._product(depth)]
        while sign := self._take("+", "-"):
            parts.append(_signed(sign, self._product(depth)))
        return Sum(tuple(parts)) if len(parts) > 1 else parts[0]

    def _product(self, depth: int) -> Node:
        parts = [_signed(self._take("+", "-"), self._operand(depth))]
        while self._take(*_TIMES):
            parts.append(_signed(self._take("+", "-"), self._operand(depth)))
        return Product(tuple(parts)) if len(parts) > 1 else parts[0]

    def _operand(self, depth: int) -> Node:
        if opener := self._take(*_CLOSERS):
            return self._bracketed(_CLOSERS[opener], depth + 1)
        if not self._tokens:
            self._refuse("it ends where dice or a number should follow")
        if self._tokens[0]["symbol"]:
            self._refuse_next()
        token = self._tokens.pop(0)
        return int(token["number"]) if token["number"] else self._pool(token)

    def _bracketed(self, closer: str, depth: int) -> Node:
        if depth > limits.BRACKET_DEPTH:
            raise UserError(f"Brackets can be nested {limits.BRACKET_DEPTH} deep at most.")
        node = self._sum(depth)
        if not self._tokens:
            self._refuse(f"a closing {closer} is missing")
        if not self._take(closer):
            self._refuse_next()
        return node

    def _pool(self, token: re.Match[str]) -> Pool:
        count = int(token["count"] or 1)
        sides = 100 if token["sides"] in ("%", "00") else int(token["sides"])
        if count < 1:
            self._refuse("a roll needs at least one die")
        if sides < 1:
            self._refuse("a die needs at least one side")
        if sides > limits.SIDES:
            self._refuse(f"a die can have {limits.SIDES:,} sides at most")
        if token["explodes"] and sides == 1:
            self._refuse("a one-sided die would explode for ever")
        rule, amount = token["rule"], int(token["amount"] or 1)
        keep = count if not rule else amount if rule.startswith("k") else count - amount
        if keep < 1:
            self._refuse("no die would be left to count")
        if keep > count:
            self._refuse(f"it keeps {keep} dice but rolls only {count}")
        return Pool(count, sides, keep, rule not in ("kl", "dh"), bool(token["explodes"]))

    def _take(self, *symbols: str) -> str:
        if self._tokens and self._tokens[0]["symbol"] in symbols:
            return self._tokens.pop(0)["symbol"]
        return ""

    def _refuse_next(self) -> NoReturn:
        token = self._tokens[0]
        shown = token[0].strip()
        if token["symbol"] == "d":
            self._refuse("“d” needs a number of sides, as in d6")
        if token["symbol"] and token["symbol"] not in _CLOSERS:
            self._refuse(f"“{shown}” does not belong there")
        self._refuse(f"+, − or * is missing before “{shown}”")

    def _refuse(self, cause: str) -> NoReturn:
        raise UserError(f"Cannot roll {quoted(self._notation)}: {cause}.")


def _signed(sign: str, node: Node) -> Node:
    return Product((-1, node)) if sign == "-" else node
