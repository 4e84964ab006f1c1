"""stillpoint odds"""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from fractions import Fraction

from stillpoint_desktop.base.wording import MINUS, number, percent
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, roll_in
from stillpoint_desktop.dice.odds import distribution, mean_of
from stillpoint_desktop.rules.free_rolls import FreeRoll

_BAR_WIDTH = 40


def configure(parser: Parser) -> None:
    parser.add_roll()
    parser.add_json("print JSON, with each chance as an exact fraction")


def run(arguments: Namespace) -> None:
    wanted = FreeRoll.read(roll_in(arguments))
    odds = distribution(wanted.dice)
    mean = mean_of(wanted.dice)
    if arguments.json:
        chances = {str(total): _fraction(chance) for total, chance in odds.items()}
        told = {"notation": wanted.dice, "mean": _fraction(mean), "distribution": chances}
        times = {"times": wanted.times} if wanted.times > 1 else {}
        success = {} if wanted.target is None else {"success": _fraction(wanted.chance())}
        console.say_json({**told, **times, **success})
    else:
        each = f", on each of {wanted.times} rolls" * (wanted.times > 1)
        console.say(f"{wanted.dice} averages {_two_decimals(mean)}{each}")
        if wanted.target is not None:
            console.say(f"{wanted.dice} {wanted.goal}: {wanted.chance_in_words()}")
        console.say("\n".join(_table(odds)))


def _fraction(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def _two_decimals(value: Fraction) -> str:
    whole, hundredths = divmod(round(abs(value) * 100), 100)
    return f"{MINUS if value < 0 else ''}{whole}.{hundredths:02}".rstrip("0").rstrip(".")


def _table(odds: Mapping[int, Fraction]) -> Iterator[str]:
    width = max(len("Total"), *(len(str(total)) for total in odds))
    likeliest = float(max(odds.values()))
    at_least = Fraction(1)
    yield f"{'Total':>{width}}  Exactly  At least"
    for total, chance in odds.items():
        bar = "█" * round(_BAR_WIDTH * float(chance) / likeliest)
        row = f"{number(total):>{width}}  {percent(chance):>7}  {percent(at_least):>8}  {bar}"
        yield row.rstrip()
        at_least -= chance
