"""stillpoint import"""

from argparse import Namespace
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.targets import writable_target
from stillpoint_desktop.exchange.boxes.typed_text import OVERWRITTEN
from stillpoint_desktop.exchange.importing import read_arrivals
from stillpoint_desktop.exchange.readback.review import Review
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.exporting import SECRETS, outgoing
from stillpoint_desktop.library.files import SUFFIX, document_bytes, file_name_for, write_atomically

_LONGEST_SHOWN = 60


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .pdf or .md file")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT.spchar",
        help="the file to write, or a folder for a party",
    )


def run(arguments: Namespace) -> None:
    if arguments.file.suffix.lower() == SUFFIX:
        raise UserError(f"{arguments.file.name} is a character file already, and needs no import.")
    reviews = [arrival.as_new for arrival in read_arrivals(arguments.file)]
    characters = [outgoing(review.result(), SECRETS) for review in reviews]
    paths = _paths(arguments.output, characters)
    files = [
        (writable_target(p), document_bytes(c)) for p, c in zip(paths, characters, strict=True)
    ]
    for target, data in files:
        write_atomically(target, data)
    for review, character, path in zip(reviews, characters, paths, strict=True):
        console.say(f"Wrote {character.title} to {path}")
        _report(review, character)


def _paths(output: Path, characters: list[Character]) -> list[Path]:
    if not output.is_dir():
        if len(characters) == 1:
            return [output]
        if output.suffix.lower() == SUFFIX:
            numbers = range(1, len(characters) + 1)
            return [output.with_stem(f"{output.stem}-{number}") for number in numbers]
        if output.exists():
            raise UserError(f"{output} is a file. Give -o a folder for these characters.")
    return [output / file_name_for(character) for character in characters]


def _report(review: Review, character: Character) -> None:
    for each in review.differences:
        was, now = (
            shortened(" ".join(text.split()), _LONGEST_SHOWN) or "empty"
            for text in (each.exported, each.typed)
        )
        change = f"now {now}" if OVERWRITTEN in each.exported else f"{was} → {now}"
        effect = f" ({review.effects[each].lower()})" if each in review.effects else ""
        console.say(f"  {each.label}: {change}{effect}")
    for remark in filter(None, (review.withheld, *review.remarks)):
        console.say(f"  {remark}")
    for unread in review.unread:
        console.complain(f"Kept in the notes of {character.title}: {unread.line}")
