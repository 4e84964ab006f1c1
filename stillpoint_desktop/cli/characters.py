"""Character files as the commands read them, and characters as JSON."""

from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.rules.explained import Explained


def read_character(path: Path) -> Character:
    document = read_document(path)
    if not isinstance(document, Character):
        raise UserError(f"{path.name} is a half-made character. Finish it in the window first.")
    return document


def as_json(character: Character) -> dict[str, object]:
    game = game_named(character.game)
    rules = game.rules(character.rule_set)
    values = game.values(character, rules)
    return {
        "game": game.id,
        "name": character.name,
        **game.outline(character, rules),
        "values": {key: _explained_as_json(explained) for key, explained in values.items()},
    }


def _explained_as_json(explained: Explained) -> dict[str, object]:
    terms = [
        {"label": term.label, "amount": term.amount, "source": term.source}
        for term in explained.terms
    ]
    return {"value": explained.value, "terms": terms}
