"""The three ways to start a character."""

from collections.abc import Callable

from stillpoint_desktop.games.documents import Draft, Mode
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.session import Session


def _start_draft(session: Session, game_id: str, mode: Mode) -> None:
    session.add("Start a character", [Draft(game=game_id, mode=mode, rule_set=RuleSet())])


def _roll_one(session: Session, game_id: str) -> None:
    with session.reporting():
        character = game_named(game_id).surprise(RuleSet(), session.rng)
        session.add(f"Roll {character.title}", [character])


WAYS_TO_START: dict[str, Callable[[Session, str], None]] = {
    "Build one": lambda session, game_id: _start_draft(session, game_id, "build"),
    "Roll one for me": _roll_one,
    "Type mine in": lambda session, game_id: _start_draft(session, game_id, "paper"),
}
