"""The three ways to start a character."""

from collections.abc import Callable
from functools import partial

from stillpoint_desktop.games.documents import Draft, Mode
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.house_rules.sets import sets_in, starting_rules
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.ui.session import Session


def _rules_for_new(session: Session, game_id: str) -> RuleSet:
    sets = sets_in(session.workspace, game_id)
    for house in sets:
        if house.for_new_characters and house.pending:
            show = partial(session.open_requested.emit, house.id)
            session.tell(f"{house.title} has changes that are not yet in force.", "Show", show)
    return starting_rules(sets)


def _start_draft(session: Session, game_id: str, mode: Mode) -> None:
    with session.reporting():
        draft = Draft(game=game_id, mode=mode, rule_set=_rules_for_new(session, game_id))
        session.add("Start a character", [draft])


def _roll_one(session: Session, game_id: str) -> None:
    with session.reporting():
        character = game_named(game_id).surprise(_rules_for_new(session, game_id), session.rng)
        session.add(f"Roll {character.title}", [character])


WAYS_TO_START: dict[str, Callable[[Session, str], None]] = {
    "Build one": lambda session, game_id: _start_draft(session, game_id, "build"),
    "Roll one for me": _roll_one,
    "Type mine in": lambda session, game_id: _start_draft(session, game_id, "manual_entry"),
}
