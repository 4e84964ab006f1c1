"""stillpoint do"""

import shlex
from argparse import Namespace
from collections.abc import Iterator, Sequence

from stillpoint_desktop.app.unattended import BrokenRuleError, GivenDice, UnattendedAsker
from stillpoint_desktop.base.errors import UsageError, UserError
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, rng_in, whole_numbers
from stillpoint_desktop.cli.who import add_who, opened
from stillpoint_desktop.games.play import catalogue
from stillpoint_desktop.games.play.requests import Offer, Outcome, Request
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.events import Event, headline_of
from stillpoint_desktop.rules.questions import RollQuestion


def configure(parser: Parser) -> None:
    add_who(parser)
    parser.add_argument("action", metavar="ACTION", help="an id from “stillpoint actions”")
    parser.add_argument("pairs", nargs="*", metavar="NAME=VALUE", help="the action's arguments")
    parser.add_argument(
        "--dice",
        type=whole_numbers,
        default=(),
        metavar="N,N,…",
        help="faces, in the order asked; the app rolls the rest",
    )
    parser.add_seed()
    parser.add_argument("--anyway", action="store_true", help="go on although a rule is broken")
    parser.add_json()


def run(arguments: Namespace) -> None:
    given = _read_pairs(arguments.pairs)
    asker = UnattendedAsker(GivenDice(arguments.dice, rng_in(arguments)), anyway=arguments.anyway)
    with opened(arguments.who) as found:
        try:
            outcome = catalogue.run(found.state, Request(found.who, arguments.action, given), asker)
        except BrokenRuleError as error:
            raise UserError(f"{error} Add --anyway to do it all the same.") from error
        found.keep(outcome)
    if arguments.json:
        events = [event.text for event in outcome.events]
        rolls = list(_rolls(asker.asked))
        offers = [_offer_as_json(*each) for each in outcome.follow_ups]
        console.say_json(
            {"headline": outcome.headline, "rolls": rolls, "events": events, "offers": offers}
        )
    else:
        console.say("\n".join(_describe(outcome)))


def _read_pairs(pairs: Sequence[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for pair in pairs:
        typed, equals, value = pair.partition("=")
        name = typed.strip().casefold().replace("_", "-")
        if not equals or not name:
            raise UsageError(f"“{pair}” is not NAME=VALUE. Quote a value that has a space in it.")
        if name in given:
            raise UsageError(f"{name}= is given twice.")
        given[name] = value
    return given


def _rolls(asked: Sequence[Asked]) -> Iterator[dict[str, object]]:
    for each in asked:
        question, roll = each.question, each.answer and each.answer.roll
        if roll and isinstance(question, RollQuestion):
            target = question.target.value if question.target else None
            yield {
                "label": question.label,
                "faces": roll.faces,
                "total": roll.total,
                "target": target,
            }


def _describe(outcome: Outcome) -> Iterator[str]:
    if not outcome.events:
        yield outcome.headline
        return
    headline = headline_of(outcome.events)
    yield _line(headline)
    for event in outcome.events:
        if event.text != headline.text:
            yield f"  {_line(event)}"
    for sentence, offer in outcome.follow_ups:
        pairs = (f"{name}={value}" for name, value in offer.request.arguments.items())
        yield f"{sentence} The action is “{shlex.join([offer.request.action, *pairs])}”."


def _offer_as_json(sentence: str, offer: Offer) -> dict[str, object]:
    request = offer.request
    return {
        "text": sentence,
        "who": request.who.id,
        "action": request.action,
        "arguments": dict(request.arguments),
    }


def _line(event: Event) -> str:
    dice = f"dice: {event.roll.faces_in_brief}" if event.roll and event.roll.dice else ""
    rolled = ", ".join(filter(None, [event.against, dice]))
    return f"{event.who}: " * bool(event.who) + event.text + f" ({rolled})" * bool(rolled)
