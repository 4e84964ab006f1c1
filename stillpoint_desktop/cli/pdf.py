"""stillpoint pdf"""

from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from stillpoint_desktop.base.errors import UsageError, UserError
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, whole_number
from stillpoint_desktop.cli.characters import is_in_library, read_character
from stillpoint_desktop.cli.targets import writable_target
from stillpoint_desktop.exchange.pdf.export import Export, PdfOptions
from stillpoint_desktop.exchange.pdf.export_request import (
    USUAL_PACK,
    ExportRequest,
    Product,
    Subject,
    fulfil,
)
from stillpoint_desktop.exchange.pdf.page_size import PAGE_POINTS, local_page_size
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import write_atomically

_FOR_A_GAME: dict[Product, str] = {
    "blank": "an empty sheet",
    "reference": "the quick reference",
    "gm": "a blank GM page",
    "conditions": "cards for the conditions",
    "prices": "the price list",
    "pack": "ready-made characters",
}


def configure(parser: Parser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a .spchar file")
    instead = parser.add_mutually_exclusive_group()
    for product, meaning in _FOR_A_GAME.items():
        instead.add_argument(f"--{product}", metavar="GAME", help=f"{meaning}, in place of files")
    instead.add_argument("--cards", action="store_true", help="the files’ magic, as cards")
    instead.add_argument("--features", action="store_true", help="the files’ features, as cards")
    instead.add_argument("--scenes", metavar="PARTY", help="the GM’s pages for its prepared scenes")
    parser.add_argument("--scene", metavar="NAME", help="only that one of the scenes")
    parser.add_argument(
        "--count",
        type=whole_number,
        metavar="N",
        help=f"how many in a pack; by default {USUAL_PACK}",
    )
    parser.add_argument(
        "--seed", type=whole_number, metavar="N", help="to roll the same pack again"
    )
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="the file to write"
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAGE_POINTS, help="by default, the size of your region"
    )
    parser.add_argument("--flat", action="store_true", help="no form fields, for printing")
    parser.add_argument(
        "--pencil", action="store_true", help="flat, with empty boxes for what changes in play"
    )
    parser.add_argument("--one-page", action="store_true", help="flat, and page one alone")
    parser.add_argument("--black-and-white", action="store_true", help="flat, with no colour")
    parser.add_argument("--secrets", action="store_true", help="include your Quickening")


def run(arguments: Namespace) -> None:
    instead: tuple[Product, ...] = (*_FOR_A_GAME, "scenes")
    product = next((each for each in instead if getattr(arguments, each) is not None), None)
    if bool(arguments.files) == (product is not None):
        raise UsageError("Give either character files or --blank GAME (or another handout).")
    if product != "pack" and (arguments.count, arguments.seed) != (None, None):
        raise UsageError("--count and --seed go with --pack GAME.")
    if product != "scenes" and arguments.scene is not None:
        raise UsageError("--scene goes with --scenes PARTY.")
    target = writable_target(arguments.output, replaces_pdf=True)
    if product == "scenes":
        subject = _of_scenes(arguments.scenes, arguments.scene)
    else:
        subject = _of_game(getattr(arguments, product)) if product else _of_files(arguments.files)
    options = PdfOptions(
        arguments.paper or local_page_size(),
        arguments.flat,
        arguments.secrets,
        arguments.pencil,
        arguments.one_page,
        arguments.black_and_white,
    )
    request = ExportRequest(
        product or ("cards" if arguments.cards else "features" if arguments.features else "sheets"),
        subject,
        options,
        USUAL_PACK if arguments.count is None else arguments.count,
        arguments.seed,
    )
    can_return = request.product == "sheets" and not options.is_flat
    in_library = [can_return and is_in_library(path) for path in arguments.files]
    export = _traceable(request, in_library) if any(in_library) else fulfil(request)
    write_atomically(target, export.data)
    for warning in export.warnings:
        console.complain(warning)
    console.say(f"Wrote {arguments.output}")


def _traceable(request: ExportRequest, in_library: list[bool]) -> Export:
    """The library remembers its own characters as they leave, so that it can take them back."""
    # Imported here, as these bring in the whole workspace.
    from stillpoint_desktop.cli.who import library
    from stillpoint_desktop.exchange.readback.sheets import read_sheets
    from stillpoint_desktop.library.travel.moments import remember_as_shown, sent

    characters = zip(request.subject.characters, in_library, strict=True)
    try:
        with library() as workspace:
            leaving = [sent(workspace, each) if is_own else each for each, is_own in characters]
    except UserError:  # an export must work when the library is busy or read-only
        return fulfil(request)
    export = fulfil(replace(request, subject=replace(request.subject, characters=leaving)))
    with suppress(UserError):  # too large to be read back
        remember_as_shown(workspace, [each.character for each in read_sheets(export.data)])
    return export


def _of_game(name: str) -> Subject:
    # Imported here, as these bring in the whole workspace.
    from stillpoint_desktop.library.folder import characters_folder
    from stillpoint_desktop.library.house_rules.sets import sets_in_folder, starting_rules

    game_id = game_named(name).id
    return Subject(game_id, starting_rules(sets_in_folder(characters_folder(), game_id)))


def _of_scenes(party: str, name: str | None) -> Subject:
    # Imported here, so that a sheet does not wait for it.
    from stillpoint_desktop.app.finding import find_scene
    from stillpoint_desktop.cli.who import opened_party

    with opened_party(party) as state:
        scene_id = "" if name is None else find_scene(state, name)
        return Subject.of_party(state).with_scenes(scene_id)


def _of_files(paths: list[Path]) -> Subject:
    characters = [read_character(path) for path in paths]
    return replace(Subject.of_character(characters[0]), characters=characters)
