"""Reading a command's arguments, with mistakes told in two lines."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import NoReturn

from stillpoint_desktop.base.errors import UsageError, UserError
from stillpoint_desktop.base.typed_numbers import plain_number_text, read_whole
from stillpoint_desktop.base.wording import capitalized
from stillpoint_desktop.cli import console

_NEGATIVE_ROLL = re.compile(r"-([0-9(\[]|[dDwW][0-9%])")
_LARGEST = 10**100  # a seed may be a time or a hash; the commands check their own ranges


class Parser(ArgumentParser):
    def __init__(
        self, prog: str, description: str, usage: str | None = None, epilog: str | None = None
    ) -> None:
        super().__init__(
            prog, usage, description, epilog, (), RawDescriptionHelpFormatter, allow_abbrev=False
        )
        self._takes_roll = False

    def add_roll(self) -> None:
        """An expression, quoted or not. `roll_in` gives it back."""
        self._takes_roll = True
        self.add_argument("roll", nargs="+", metavar="EXPR", help="such as 2d6+1, d%% or 4d6dl1")

    def add_seed(self) -> None:
        self.add_argument(
            "--seed", type=whole_number, metavar="N", help="the same seed gives the same dice"
        )

    def add_json(self, help_text: str = "print JSON") -> None:
        self.add_argument("--json", action="store_true", help=help_text)

    def read(self, words: Sequence[str]) -> Namespace:
        if self._takes_roll:  # the space keeps -1+d6 from being read as an option
            words = [f" {word}" if _NEGATIVE_ROLL.match(word) else word for word in words]
        # Before Python 3.13, intermixed parsing loses track of "--".
        return self.parse_args(words) if "--" in words else self.parse_intermixed_args(words)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        console.flush()  # so that help into a closed pipe ends like any other output
        super().exit(status, message)

    def error(self, message: str) -> NoReturn:
        cause = " ".join(message.split())
        raise UsageError(f"{capitalized(cause)}.\nSee “{self.prog} --help”.")


def roll_in(arguments: Namespace) -> str:
    return " ".join(word.strip() for word in arguments.roll)


def rng_in(arguments: Namespace) -> Random:
    return SystemRandom() if arguments.seed is None else Random(arguments.seed)


def whole_number(text: str) -> int:
    try:
        return read_whole(text, -_LARGEST, _LARGEST)
    except UserError as error:
        raise ArgumentTypeError(str(error).rstrip(".")) from None


def whole_numbers(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", plain_number_text(text))
    if not words:
        raise ArgumentTypeError("give numbers with commas between")
    return tuple(map(whole_number, words))
