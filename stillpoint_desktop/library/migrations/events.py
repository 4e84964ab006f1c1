"""Lines of the log from format 1. The log is only appended to, so they are converted as read."""

from stillpoint_desktop.library.migrations.stored import Raw, changed, renamed
from stillpoint_desktop.rules.events import EventKind

_OLD_KINDS: dict[EventKind, tuple[str, ...]] = {
    "table_roll": ("reference_roll",),
    "check": ("save", "pluck", "help", "death_save"),
    "attack": ("parry",),
    "damage": ("hit",),
    "magic": ("backlash", "cast", "counter", "push", "demon_die"),
    "tracker": ("hush_stirs", "points", "coin", "pools", "revival"),
    "condition": ("death", "wound_state", "foe_falls"),
    "advancement": ("level", "birthday", "gm_answer", "backstory"),
    "scene": ("new_scene",),
    "time": ("watch", "tumult"),
    "turn": ("order", "out_of_tick"),
    "membership": ("seating",),
    "for_gm": ("tickwarden", "special_roll"),
}
_KINDS = {old: kind for kind, olds in _OLD_KINDS.items() for old in olds}


def record_from_format_1(raw: Raw) -> Raw:
    return changed(raw, "events", _event)


def _event(raw: Raw) -> Raw:
    kind = str(raw.get("kind"))
    return renamed(raw, {"told": "players_text"}) | {"kind": _KINDS.get(kind, kind)}
