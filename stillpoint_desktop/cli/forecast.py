"""stillpoint forecast"""

from argparse import Namespace
from random import Random

from pydantic import JsonValue

from stillpoint_desktop.app.forecast import USUAL_FIGHTS, Forecast, with_scene_begun
from stillpoint_desktop.base.errors import UsageError
from stillpoint_desktop.cli import console, who
from stillpoint_desktop.cli.arguments import Parser, whole_number

_MOST_FIGHTS = 100_000


def configure(parser: Parser) -> None:
    parser.add_argument("party", metavar="PARTY", help="a party's name in the library, or its file")
    parser.add_argument("--scene", metavar="NAME", help="its foes, and not those at the table")
    parser.add_argument(
        "--fights",
        type=whole_number,
        default=USUAL_FIGHTS,
        metavar="N",
        help=f"how many to play ({USUAL_FIGHTS} unless told)",
    )
    parser.add_seed()
    parser.add_json("print the forecast as one line of JSON")


def run(arguments: Namespace) -> None:
    if not 1 <= arguments.fights <= _MOST_FIGHTS:
        raise UsageError(f"--fights takes a number from 1 to {_MOST_FIGHTS:,}.")
    with who.opened_party(arguments.party) as state:
        if arguments.scene is not None:
            state = with_scene_begun(state, arguments.scene)
    forecast = Forecast(state, Random(arguments.seed)).play(arguments.fights)
    if arguments.json:
        console.say_json(_as_json(forecast))
        return
    shares = [("The party wins", forecast.win), ("Anyone goes down", forecast.anyone_down)]
    shares += ((f"  {name}", share) for name, share in forecast.down)
    width = max(len(name) for name, _ in shares)
    console.say(f"{state.party.title}: {forecast.fights_in_words}")
    for name, share in shares:
        console.say(f"{name:{width}}  {share.text:>4} {share.range_text}")
    console.say(f"{'Usual length':{width}}  {forecast.length_in_words}")
    console.say("\nTactics")
    for line in forecast.tactics:
        console.say(f"  {line}")


def _as_json(forecast: Forecast) -> dict[str, JsonValue]:
    return {
        "fights": forecast.fights,
        "win": forecast.win.chance,
        "win_margin": forecast.win.margin,
        "anyone_down": forecast.anyone_down.chance,
        "anyone_down_margin": forecast.anyone_down.margin,
        "members": [
            {"name": name, "down": share.chance, "down_margin": share.margin}
            for name, share in forecast.down
        ],
        "rounds": forecast.rounds,
        "rounds_margin": forecast.rounds_margin,
        "cut_off": forecast.cut_off.chance,
        "tactics": list(forecast.tactics),
    }
