"""The checklist of what we supplied for want of the book, most important first."""

from collections import Counter
from functools import cache, lru_cache
from random import Random

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules.places import Place, lay_out
from stillpoint_desktop.rules.layers import RuleSet

_SAMPLE_CHARACTERS = 6


@frozen
class Topic:
    """`left` and `total` count entries."""

    place: Place
    left: int
    total: int
    is_essential: bool


def checklist(game: AnyGame, root: Place, *, extras: bool) -> list[Topic]:
    essential, reliance = _totals(game, extras=False), _reliance(game)
    topics = [
        Topic(root.children[key], count_stand_ins(root.children[key]), total, key in essential)
        for key, total in _totals(game, extras=extras).items()
    ]
    return sorted(topics, key=lambda t: (not t.is_essential, -reliance[t.place.address[0]]))


@lru_cache(maxsize=128)  # the list of topics asks each time that it is painted
def count_stand_ins(place: Place) -> int:
    left = (entry for entry in place.entries() if entry.stand_ins())
    return len({entry.address[:-2] if entry.is_effect else entry.address for entry in left})


@cache
def _totals(game: AnyGame, *, extras: bool) -> dict[str, int]:
    topics = lay_out(game, RuleSet(extras=extras)).children
    return {key: count for key, place in topics.items() if (count := count_stand_ins(place))}


@cache
def _reliance(game: AnyGame) -> Counter[str]:
    """How many of a few ordinary characters' numbers rest on each topic's stand-ins."""
    rng = Random(0)
    characters = (game.surprise(RuleSet(), rng) for _ in range(_SAMPLE_CHARACTERS))
    return Counter(
        term.entry.partition(".")[0]
        for character in characters
        for number in game.values(character, game.rules()).values()
        for term in number.terms
        if term.source == "stand-in"
    )
