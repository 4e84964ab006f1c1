"""Our own words around a game's rules data, from resources/reference."""

from __future__ import annotations

from functools import cache
from typing import Any

import tomli
from pydantic import Field

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.model import Frozen


class Notes(Frozen):
    """What is added to a page; docs/maintainers/reference.md describes each key."""

    title: str = ""
    answer: str = ""
    steps: tuple[str, ...] = ()
    parts: dict[str, str] = Field(default_factory=dict)
    says: tuple[str, ...] = ()
    yours: tuple[str, ...] = ()
    does: tuple[str, ...] = ()
    also: str = ""
    about: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    each: Notes | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    listed_under: str = ""
    secret: bool = False


class Guide(Frozen):
    """`glossary` gives each term's meaning, and the page that says more."""

    topics: dict[str, tuple[str, ...]]
    pages: dict[str, Notes]
    glossary: dict[str, tuple[str, str]]

    def notes(self, path: str) -> Notes:
        """A member of a section has its own notes over those for `each`."""
        section, is_member, _ = path.partition(".")
        own = self.pages.get(path)
        shared = self.notes(section).each if is_member else None
        if own and shared:
            return shared.but(**own.model_dump(exclude_unset=True))
        return own or shared or _NO_NOTES


class Language(Frozen):
    """How people ask, whatever the game."""

    filler: str
    phrases: dict[str, str]
    synonyms: tuple[str, ...]
    subjects: dict[str, str]


_NO_NOTES = Notes()


@cache
def guide_for(game_id: str) -> Guide:
    return Guide.model_validate(_read(game_id))


@cache
def language() -> Language:
    return Language.model_validate(_read("language"))


def _read(name: str) -> dict[str, Any]:
    return tomli.loads(asset("reference", f"{name}.toml").read_text(encoding="utf-8"))
