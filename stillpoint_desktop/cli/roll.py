"""stillpoint roll"""

from argparse import Namespace

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, rng_in, roll_in, whole_numbers
from stillpoint_desktop.dice.rolling import Roll, roll, roll_with_faces


def configure(parser: Parser) -> None:
    parser.add_roll()
    parser.add_argument(
        "--dice", type=whole_numbers, metavar="N,N,…", help="what your own dice show, left to right"
    )
    parser.add_seed()
    parser.add_json()


def run(arguments: Namespace) -> None:
    notation = roll_in(arguments)
    if arguments.dice:
        result = roll_with_faces(notation, arguments.dice)
    else:
        result = roll(notation, rng_in(arguments))
    if arguments.json:
        console.say_json(result.model_dump())
    else:
        console.say(_describe(result))


def _describe(result: Roll) -> str:
    line = f"{result.notation} = {number(result.total)}"
    faces = " ".join(str(die.face) if die.kept else f"({die.face})" for die in result.dice)
    return f"{line}   dice: {faces}" if faces else line
