"""The games by id. Each is imported on first use, to keep the start fast."""

from functools import lru_cache
from importlib import import_module
from typing import Any, cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.rules.explained import Values

GAME_IDS = ("stillpoint", "pillars")


@lru_cache(maxsize=8)
def game_named(name: str) -> AnyGame:
    game_id = name.strip().casefold()
    if game_id not in GAME_IDS:
        raise UserError(f"There is no game called “{name}”. Choose {listed(GAME_IDS, 'or')}.")
    return cast("AnyGame", import_module(f"stillpoint_desktop.games.{game_id}.game").GAME)


def rules_of(document: Document) -> Any:
    return game_named(document.game).rules(document.rule_set)


def values_of(character: Character) -> Values:
    return game_named(character.game).values(character, rules_of(character))
