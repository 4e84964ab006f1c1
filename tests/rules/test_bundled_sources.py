import pytest

from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.rules.layers import RuleSet


@pytest.mark.parametrize(
    ("game", "path", "field", "source"),
    [
        ("pillars", "fatigue", "modifiers", "book"),
        ("pillars", "body", "modifiers", "book"),
        ("pillars", "height.rows.hands_14", "again", "book"),
        ("pillars", "tracks.worker", "humble_skills", "book"),
        ("pillars", "crafts.craft.rows.magic", "low", "author"),
        ("pillars", "crafts.craft.rows.magic", "teaches_magic", "ruling"),
        ("pillars", "skills.literacy", "score", "ruling"),
        ("stillpoint", "grit", "flat_gain", "book"),
    ],
)
def test_what_the_book_states_is_told_from_what_it_does_not(game, path, field, source):
    entry = lay_out(game_named(game), RuleSet()).nearest(tuple(path.split(".")))
    assert entry.source_of(field) == source
