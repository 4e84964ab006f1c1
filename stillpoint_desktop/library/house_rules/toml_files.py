"""A rule set as one readable TOML file of differences."""

import math
from pathlib import Path

import tomli

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import FORMAT
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import read_bytes, write_atomically
from stillpoint_desktop.library.house_rules.checking import faults_of
from stillpoint_desktop.library.house_rules.places import Address
from stillpoint_desktop.library.migrations import upgraded
from stillpoint_desktop.rules.layers import Raw, RuleSet

SUFFIX = ".toml"
_DEEPEST = 20
_PREFACE = "# House rules for Stillpoint. Only what differs from the standard rules is here.\n"


@frozen
class RuleFile:
    """What a file holds, which may have faults."""

    name: str
    game: AnyGame
    rule_set: RuleSet

    def faults(self) -> list[str]:
        return [f"{self.name}: {fault}" for fault in faults_of(self.game, self.rule_set)]


def write_rule_file(path: Path, game_id: str, rule_set: RuleSet) -> None:
    import tomli_w

    head = {"format": FORMAT, "game": game_id, "name": rule_set.name, "extras": rule_set.extras}
    write_atomically(path, (_PREFACE + tomli_w.dumps({**head, **rule_set.changes})).encode())


def read_rule_file(path: Path) -> RuleFile:
    data = read_bytes(path)
    try:
        return _interpret(_parse(data), path)
    except UserError as error:
        raise UserError(f"{path.name}: {error}") from error


def _parse(data: bytes) -> Raw:
    try:
        return tomli.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise UserError("it is not UTF-8 text. Save it again with that encoding.") from error
    except tomli.TOMLDecodeError as error:
        raise UserError(f"it is not valid TOML: {error}.") from error
    except RecursionError as error:
        raise UserError("it is nested too deeply.") from error
    except ValueError as error:
        raise UserError("a number in it is too long.") from error


def _interpret(raw: Raw, path: Path) -> RuleFile:
    _refuse_odd_values(raw, ())
    version = raw.pop("format", 1)
    if type(version) is not int or version < 1:
        raise UserError(f"format: it must be a whole number from 1 to {FORMAT}.")
    if version > FORMAT:
        raise UserError(f"it has format {version}, from a newer version. Update the app.")
    if "game" not in raw:
        raise UserError('it names no game. Begin it with a line such as game = "stillpoint".')
    game = game_named(str(raw.pop("game")))
    head = {"name": raw.pop("name", "") or "House rules", "extras": raw.pop("extras", True)}
    stored = {"format": version, "kind": "rules", "game": game.id}
    rule_set = upgraded(stored | {"rule_set": {**head, "changes": raw}})["rule_set"]
    return RuleFile(path.name, game, RuleSet.checked(rule_set))


def _refuse_odd_values(value: object, at: Address, depth: int = 0) -> None:
    """TOML can hold what no rule takes and no library file can store."""
    if depth > _DEEPEST:
        raise UserError("it is nested too deeply.")
    if isinstance(value, dict):
        for key, each in value.items():
            _refuse_odd_values(each, (*at, key), depth + 1)
    elif isinstance(value, list):
        for each in value:
            _refuse_odd_values(each, at, depth + 1)
    elif isinstance(value, int | float):
        if abs(value) > limits.NUMBER or math.isnan(value):
            raise UserError(f"{'.'.join(at)}: numbers go up to {limits.NUMBER:,}.")
    elif not isinstance(value, str):
        raise UserError(f"{'.'.join(at)}: no rule takes a date or a time. Put text in quotes.")
