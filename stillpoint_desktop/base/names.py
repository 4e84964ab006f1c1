"""The one way to search, match and sort names: without case or accents, and counting numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from stillpoint_desktop.base.wording import plain_dashes

_Named = TypeVar("_Named")
_ID_LENGTH = 40

# Accents, Hebrew and Arabic vowel points, and what cannot be seen. The marks of other scripts,
# such as Devanagari and kana, spell another word.
_IGNORED = re.compile("[\u0300-\u036f\u05b0-\u05bc\u064b-\u0652\u00ad\u200b-\u200f\ufeff]")
# What Unicode does not take apart.
_SPELLED = {
    **dict(zip("łøđðħı‘’ʼ“”", "loddhi'''\"\"", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
}
_UNSPELLED = re.compile(f"[{''.join(_SPELLED)}]")
_FIGURES = re.compile("0*([0-9]+)")


def folded(name: str) -> str:
    """The same for names that a person takes to be the same: "Émile " and "emile"."""
    if not name.isascii():
        name = _IGNORED.sub("", unicodedata.normalize("NFKD", name)).casefold()
        name = plain_dashes(_UNSPELLED.sub(lambda letter: _SPELLED[letter[0]], name))
    return " ".join(name.lower().split())


def sort_key(name: str) -> tuple[str, str]:
    """Émile comes before Zoë, and Scout 2 before Scout 10."""
    return _FIGURES.sub(lambda n: f"{len(n[1]):06}{n[1]}", folded(name)), name


def search_words(typed: str) -> list[str]:
    """What a folded text must have, anywhere and in any order, to be found."""
    return folded(typed).split()


def searched(items: Iterable[_Named], typed: str, text_of: Callable[[_Named], str]) -> list[_Named]:
    words = search_words(typed)
    texts = ((item, folded(text_of(item)) if words else "") for item in items)
    return [item for item, text in texts if all(word in text for word in words)]


def called(items: Iterable[_Named], name: str, name_of: Callable[[_Named], str]) -> _Named | None:
    """The first of that name. Where both Rose and Rosé exist, the accent decides."""
    wanted = folded(name)
    alike = [item for item in items if folded(name_of(item)) == wanted]
    spelled = name.strip().casefold()
    return min(alike, key=lambda item: name_of(item).casefold() != spelled, default=None)


def without_number(name: str) -> str:
    """The kind of foe that "Lurcher 2" is one of."""
    return re.sub(r" \d+$", "", name)


def id_from(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.lower()))[:_ID_LENGTH] or "entry"
