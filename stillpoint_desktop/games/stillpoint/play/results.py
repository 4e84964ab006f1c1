"""Putting an action together out of smaller ones."""

from collections.abc import Callable

from stillpoint_desktop.games.actions import Action, Result
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.events import Event

Played = Result[StillpointCharacter]
Play = Action[StillpointCharacter, StillpointRules]


def noted(character: StillpointCharacter, kind: str, text: str, detail: str = "") -> Played:
    return Result(character, (Event(kind=kind, text=text, detail=detail),))


def followed_by(first: Played, *steps: Callable[[StillpointCharacter], Played]) -> Played:
    """Each step takes the character as the one before left it."""
    character, events = first.character, first.events
    for step in steps:
        result = step(character)
        character, events = result.character, events + result.events
    return Result(character, events)
