"""stillpoint actions"""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from shlex import quote

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import percent, shortened
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.who import add_who, opened
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.action import Action
from stillpoint_desktop.games.play.arguments import Argument, Choice, Number, Several
from stillpoint_desktop.games.play.context import AnyContext
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.rules.questions import ChoiceQuestion, RollQuestion

_WIDEST_OPTIONS = 160


@frozen
class _Described:
    """An argument. `options` and `default` are in the words that can be typed for it."""

    name: str
    type: str
    label: str
    options: list[str]
    default: object


def configure(parser: Parser) -> None:
    add_who(parser)
    parser.add_json("print a line of JSON for each action")


def run(arguments: Namespace) -> None:
    with opened(arguments.who) as found:
        ctx = catalogue.context_for(found.state, found.who)
        actions = catalogue.available(ctx)
    for action in actions:
        if arguments.json:
            console.say_json(_as_json(ctx, action))
        else:
            console.say("\n".join(_in_words(ctx, action)))


def _described(ctx: AnyContext, argument: Argument) -> _Described:
    question = argument.question(ctx)
    options = question.options if isinstance(question, ChoiceQuestion) else ()
    default: object = question.default if question else None
    if isinstance(argument, Choice):
        default = next((option.label for option in options if option.id == default), None)
    elif isinstance(argument, Several) and default:
        default = [option.label for option in options]
    labels = [option.label for option in options]
    takes = argument.takes + " or dice" * (isinstance(argument, Number) and argument.takes_dice)
    return _Described(argument.name, takes, argument.label, labels, default)


def _rolls(ctx: AnyContext, action: Action) -> Iterator[tuple[dict[str, str], RollQuestion]]:
    """The roll of each entry that a menu would have, with the argument that picks it."""
    ways: list[dict[str, str]] = [{}]
    if action.each:
        choice = action.each[0]
        ways = [{choice.name: option.label} for option in choice.question(ctx).options]
    for given in ways:
        if roll := catalogue.preview(ctx.state, Request(ctx.request.who, action.id, given)):
            yield given, roll


def _as_json(ctx: AnyContext, action: Action) -> dict[str, object]:
    rolls = [
        {
            "arguments": given,
            "label": roll.label,
            "dice": roll.dice,
            "target": roll.target.value if roll.target else None,
            "chance": float(roll.chance or 0),
        }
        for given, roll in _rolls(ctx, action)
    ]
    return {
        "id": action.id,
        "label": action.label.removesuffix("…"),
        "arguments": [asdict(_described(ctx, argument)) for argument in action.arguments],
        "rolls": rolls,
    }


def _in_words(ctx: AnyContext, action: Action) -> Iterator[str]:
    yield f"{action.id}: {action.label.removesuffix('…')}"
    for argument in (_described(ctx, each) for each in action.arguments):
        takes = shortened(" | ".join(argument.options), _WIDEST_OPTIONS) or f"<{argument.type}>"
        usual = argument.default if isinstance(argument.default, str) and argument.options else ""
        yield f"    {argument.name}={takes}" + f"   (default: {usual})" * bool(usual)
    for given, roll in _rolls(ctx, action):
        if roll.target and roll.chance is not None:
            way = "".join(f"{name}={quote(value)}: " for name, value in given.items())
            target = f"{roll.target.label} {roll.target.text}"
            yield f"  → {way}{roll.label}, {target}, {percent(roll.chance)}"
