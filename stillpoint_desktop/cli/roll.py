"""stillpoint roll"""

from argparse import Namespace

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, rng_in, roll_in, whole_numbers
from stillpoint_desktop.dice.rolling import Roll, roll, rolls_with_faces
from stillpoint_desktop.rules.free_rolls import FreeRoll


def configure(parser: Parser) -> None:
    parser.add_roll()
    parser.add_argument(
        "--dice", type=whole_numbers, metavar="N,N,…", help="what your own dice show, left to right"
    )
    parser.add_seed()
    parser.add_json()


def run(arguments: Namespace) -> None:
    wanted = FreeRoll.read(roll_in(arguments))
    if arguments.dice:
        results = rolls_with_faces(wanted.dice, arguments.dice, wanted.times)
    else:
        rng = rng_in(arguments)
        results = [roll(wanted.dice, rng) for _ in range(wanted.times)]
    if arguments.json:
        rolls = [_as_json(wanted, result) for result in results]
        console.say_json(
            {"notation": wanted.repeated_dice, "rolls": rolls} if wanted.times > 1 else rolls[0]
        )
    else:
        console.say("\n".join(_describe(wanted, result) for result in results))


def _as_json(wanted: FreeRoll, result: Roll) -> dict[str, object]:
    label = {"label": wanted.name} if wanted.name else {}
    success = {} if wanted.target is None else {"success": wanted.succeeds(result.total)}
    return {**result.model_dump(), **label, **success}


def _describe(wanted: FreeRoll, result: Roll) -> str:
    parts = [f"{wanted.name}: " * bool(wanted.name) + f"{wanted.detail} = {number(result.total)}"]
    if wanted.target is not None:
        parts.append(f"{'success' if wanted.succeeds(result.total) else 'failure'} ({wanted.goal})")
    if result.dice:
        parts.append(f"dice: {result.faces_in_brief}")
    return "   ".join(parts)
