"""Any document of format 1, as one of format 2."""

from functools import partial

from stillpoint_desktop.base.names import folded
from stillpoint_desktop.library.migrations import characters
from stillpoint_desktop.library.migrations.dice import with_format_1_dice_kept
from stillpoint_desktop.library.migrations.parties import party
from stillpoint_desktop.library.migrations.rule_sets import rule_set
from stillpoint_desktop.library.migrations.stored import Raw, changed


def from_format_1(raw: Raw) -> Raw:
    return _reshaped(folded(str(raw.get("game"))), with_format_1_dice_kept(raw))


def _reshaped(game: str, raw: Raw) -> Raw:
    for key in ("rule_set", "pending"):
        raw = changed(raw, key, partial(rule_set, game))
    match raw.get("kind", "character"):
        case "character" if game == "pillars":
            raw = characters.pillars_character(raw)
        case "character":
            raw = characters.stillpoint_character(raw)
        case "draft":
            raw = characters.draft(raw)
        case "party":
            raw = party(game, partial(_reshaped, game), raw)
    return raw | {"format": 2}
