"""Character files as the commands read them."""

import os
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli import console
from stillpoint_desktop.games.documents import Character, Draft
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.folder import (
    CHARACTERS,
    characters_folder,
    chosen_library,
    home_folder,
)
from stillpoint_desktop.rules.layers import STANDARD


def read_character(path: Path) -> Character:
    """Under the library's version of its rule set, where there is one."""
    if path.suffix.lower() in (".pdf", ".md"):
        raise UserError(
            f"{path.name} is not a character file. “stillpoint import” makes one of it."
        )
    document = read_document(path)
    if isinstance(document, Draft):
        raise UserError(f"{path.name} is a half-made character. Finish it in the window first.")
    if not isinstance(document, Character):
        raise UserError(f"{path.name} is not a character. Open it in the window.")
    return document if document.rule_set.id == STANDARD else _under_library_rules(document)


def is_in_library(path: Path) -> bool:
    folder = chosen_library(home_folder()) / CHARACTERS
    return os.path.isfile(path) and path.resolve().parent == folder.resolve()  # noqa: PTH113


def _under_library_rules(character: Character) -> Character:
    # Imported here, as these bring in the whole workspace.
    from stillpoint_desktop.library.house_rules.sets import sets_in_folder
    from stillpoint_desktop.library.house_rules.syncing import in_step

    return in_step(character, sets_in_folder(characters_folder(), character.game), console.complain)
