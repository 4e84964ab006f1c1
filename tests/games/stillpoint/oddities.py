"""House rules that are valid, though no table would want them."""

from stillpoint_desktop.games.stillpoint.game import GAME
from stillpoint_desktop.rules.effects import Effect
from stillpoint_desktop.rules.layers import BrokenRulesError
from stillpoint_desktop.rules.schema import walk
from tests.games.stillpoint.making import RULES, house

NUMBERS = (-999, -1, 0, 1, 2, 20, 21, 30, 999)
DICE = ("0", "7", "d2-9", "d6!", "2*d4", "4d6kh1", "d%", "30d20", "1-d6")
DICE_FIELDS = {"dice", "bolder_dice", "hit_die", "coin", "backlash_die", "damage"}
SECTIONS = [name for name, value in RULES if isinstance(value, dict)]


def odd_rule_set(rng, tries=24):
    """Numbers and dice are pushed to extremes and sections emptied, wherever that stays valid."""
    kept = house().but(extras=rng.random() < 0.8)
    for _ in range(tries):
        wanted = kept.but(changes=_merged(kept.changes, _oddity(rng)))
        try:
            GAME.rules(wanted)
        except BrokenRulesError:
            continue
        kept = wanted
    return kept


def _oddity(rng):
    """One field is changed throughout a section, so that play is sure to meet it."""
    if rng.random() < 0.2:
        section = rng.choice(SECTIONS)
        return {section: {key: {"removed": True} for key in getattr(RULES, section)}}
    section, field = rng.choice(_FIELDS)
    value, found = rng.choice(DICE if field in DICE_FIELDS else NUMBERS), getattr(RULES, section)
    if isinstance(found, dict):
        return {section: {key: {field: value} for key in found}}
    if hasattr(found, field):
        return {section: {field: value}}
    return {section: {"rows": {key: {field: value} for key in found.rows}}}


def _merged(below, above):
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return below | {key: _merged(below.get(key), value) for key, value in above.items()}


_FIELDS = sorted(
    {
        (path.partition(".")[0], field)
        for path, entry in walk(RULES)
        if not isinstance(entry, Effect)
        for field, value in entry
        if type(value) is int or field in DICE_FIELDS
    }
)
