"""stillpoint new"""

import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from stillpoint_desktop.base.errors import UsageError, UserError
from stillpoint_desktop.base.names import called, folded
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, rng_in, whole_number, whole_numbers
from stillpoint_desktop.cli.as_json import character_as_json
from stillpoint_desktop.cli.targets import writable_target
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.game import AnyGame, Wishes, WishKind
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library.exporting import SECRETS, outgoing
from stillpoint_desktop.library.files import file_name_for, write_document
from stillpoint_desktop.library.folder import characters_folder
from stillpoint_desktop.library.house_rules.sets import sets_in_folder, sound_rules, starting_rules
from stillpoint_desktop.rules.layers import STANDARD, RuleSet

_MOST_CHARACTERS = 10_000


def configure(parser: Parser) -> None:
    parser.add_argument("game", metavar="GAME", help=listed(GAME_IDS, "or"))
    parser.add_argument("--name", default="", metavar="TEXT", help="the character's name")
    parser.add_argument(
        "--scores", type=whole_numbers, default=(), metavar="N,N,…", help="attributes as rolled"
    )
    parser.add_argument(
        "--rules",
        metavar="NAME",
        help=f"a rule set in the library, or {STANDARD}; by default, the one for new characters",
    )
    parser.add_seed()
    parser.add_argument("--count", type=whole_number, metavar="N", help="how many to make")
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="save here, not in the library; with --count, a folder",
    )
    parser.add_json("print a line of JSON for each; without -o, save nothing")
    for kind, games in _wish_kinds():
        _add_wish(parser, kind, f"{listed(game.title for game in games)}: {kind.help}")


def run(arguments: Namespace) -> None:
    game = game_named(arguments.game)
    count = 1 if arguments.count is None else arguments.count
    if not 1 <= count <= _MOST_CHARACTERS:
        raise UsageError(f"--count goes from 1 to {_MOST_CHARACTERS:,}, not {count}.")
    wishes, rng = _wishes(game, arguments), rng_in(arguments)
    rule_set = _rule_set(game, arguments.rules)
    characters = (game.generate(rule_set, wishes, rng) for _ in range(count))
    if arguments.json and arguments.output is None:
        for character in characters:
            console.say_json(character_as_json(character))
        return
    # All are made and saved before any is printed, so that a closed pipe cannot cut the job short.
    made = list(characters)
    for character, path in zip(made, _save(made, arguments), strict=True):
        if arguments.json:
            console.say_json(character_as_json(character))
        else:
            summary = game.summary(character, game.rules(rule_set))
            under = "" if rule_set.id == STANDARD else f", under {rule_set.name}"
            console.say(f"{character.title}, {summary}{under}: {path}")


def _rule_set(game: AnyGame, name: str | None) -> RuleSet:
    sets = sets_in_folder(characters_folder(), game.id)
    if name is None:
        return starting_rules(sets)
    if folded(name) == STANDARD:
        return RuleSet()
    if house := called(sets, name, lambda each: each.title):
        return sound_rules(house)
    choices = listed([*(house.title for house in sets), STANDARD], "or")
    raise UserError(f"There is no {game.title} rule set called “{name}”. Choose {choices}.")


def _wish_kinds() -> list[tuple[WishKind, list[AnyGame]]]:
    """Each option once, with the games that take it."""
    found: dict[str, tuple[WishKind, list[AnyGame]]] = {}
    for game in map(game_named, GAME_IDS):
        for kind in game.wish_kinds:
            found.setdefault(kind.name, (kind, []))[1].append(game)
    return list(found.values())


def _option(kind: WishKind) -> str:
    return f"--{kind.name.replace('_', '-')}"


def _add_wish(parser: Parser, kind: WishKind, help_text: str) -> None:
    option, name = _option(kind), kind.name
    if kind.takes is bool:
        parser.add_argument(option, dest=name, action="store_true", default=None, help=help_text)
    elif kind.takes is int:
        parser.add_argument(option, dest=name, type=whole_number, metavar="N", help=help_text)
    else:
        parser.add_argument(option, dest=name, metavar="NAME", help=help_text)


def _wishes(game: AnyGame, arguments: Namespace) -> Wishes:
    particular = {}
    for kind, games in _wish_kinds():
        if (wish := getattr(arguments, kind.name)) is None:
            continue
        if game not in games:
            owners = listed(owner.title for owner in games)
            raise UsageError(f"{_option(kind)} is for {owners}, not {game.title}.")
        particular[kind.name] = wish
    name = game.blank(game.rules()).but(name=arguments.name).name
    return Wishes(name, arguments.scores, particular)


def _save(characters: Sequence[Character], arguments: Namespace) -> list[Path]:
    output = arguments.output
    if output is None:
        paths = _paths_in(characters_folder(), characters)
    elif arguments.count is not None or output.endswith(("/", os.sep)) or Path(output).is_dir():
        paths = _paths_in(Path(output), characters)
    else:
        paths = [writable_target(Path(output))]
    for path, character in zip(paths, characters, strict=True):
        # This is the only copy, so it keeps its own secrets wherever it goes.
        write_document(path, character if output is None else outgoing(character, SECRETS))
    return paths


def _paths_in(folder: Path, characters: Sequence[Character]) -> list[Path]:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, where a folder is needed.")
    return [writable_target(folder / file_name_for(character)) for character in characters]
