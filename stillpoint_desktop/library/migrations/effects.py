"""STILLPOINT's bonuses, healing and the like of format 1, as effects with the same numbers."""

from functools import partial

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.migrations.stored import Raw, changed, found, only, without
from stillpoint_desktop.rules.effects import HasEffects, Usable
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.schema import walk

# Each old field becomes the effect that has its name as id, with its value in the field named here.
_FIELDS: dict[str, tuple[str, Raw]] = {
    "acts_first": ("", {"does": "act_first"}),
    "damage": ("dice", {"when": "used", "to": "foe", "does": "damage", "on": "hurt"}),
    "heals": ("dice", {"when": "used", "to": "ally", "does": "gain", "on": "grit"}),
    "sheds_hush": ("amount", {"when": "used", "to": "ally", "does": "lose", "on": "hush"}),
}
_FIELDS_OF = {
    "features": ("acts_first",),
    "workings": ("damage", "heals", "sheds_hush"),
    "tendings": ("heals", "sheds_hush"),
    "gear": (),
}

# Checksums of format 1's bundled texts that read otherwise now. A table that confirmed one of them
# has it among its changes, and yet did not rewrite it.
_FORMER_TEXTS = (
    "c6fcce63 c0b3f25b fcd86552 aed0365a f31bbf36 74ae5001 8a8386c2 811bd945 df5d8428 5de9667b "
    "1fde08b3 5f51679d 8d459c62 fe42cf89 8c04e7cd 56e2c368 de1fdd7f cf584eb4 a22c3a6f 715cad95 "
    "62b338ab cb2ec6d6 1356b41f e3213c7b 91096389 1e51e2ae 00d662ed 9ef329d5 a6b0bcad 7079c51a "
    "319eeee4 847833f2 1be07cec 34854f65 bb6490e8 61f956b3 89a483a5 c22c0f9d 2ce85e48 969d8745 "
    "c5515657 81d4ca4a d115cd5c c32bebf8 2af0644d a367a34c "
)


def rule(section: str, raw: Raw) -> Raw:
    """A whole entry, or a table's changes to one."""
    fields = _FIELDS_OF.get(section, ())
    effects: Raw = {key: each for key, each in _of_fields(raw, fields).items() if each}
    if isinstance(bonuses := raw.get("bonuses"), dict):
        effects |= {f"bonus_{key}": _bonus(each) for key, each in bonuses.items()}
        raw = without(raw, "bonuses")
    raw = changed(without(raw, *fields), "sources", lambda sources: without(sources, *fields))
    return _with_effects(raw, effects)


def sheet_row(field: str, row: Raw) -> Raw:
    section = "gear" if field == "items" else field
    fields = _FIELDS_OF.get(section, ())
    effects = _of_fields(row["edits"], fields) if isinstance(row.get("edits"), dict) else {}
    if isinstance(bonuses := row.get("bonuses"), dict):
        effects |= {f"own_{on}": {"on": on, "amount": amount} for on, amount in bonuses.items()}
        row = without(row, "bonuses")
    row = changed(row, "edits", lambda edits: without(edits, *fields))
    return _with_effects(changed(row, "fallback", partial(rule, section)), effects)


def house_rules(changes: Raw, *, has_extras: bool) -> Raw:
    for path, entry in walk(game_named("stillpoint").rules(RuleSet(extras=has_extras))):
        if isinstance(entry, HasEffects):
            changes = _at(changes, path.split("."), entry)
    for section in _FIELDS_OF:
        changes = changed(changes, section, partial(_each_rule, section))
    return changes


def _each_rule(section: str, entries: Raw) -> Raw:
    for key in entries:
        entries = changed(entries, key, partial(rule, section))
    return entries


def _at(holder: Raw, path: list[str], bundled: HasEffects) -> Raw:
    first, *rest = path
    inner = partial(_at, path=rest, bundled=bundled) if rest else partial(_unbundled, bundled)
    return changed(holder, first, inner)


def _unbundled(bundled: HasEffects, change: Raw) -> Raw:
    """What a table emptied stays so. One that wrote its own text gets no effect made for ours."""
    text = change.get("text", bundled.text)
    is_ours = text == bundled.text or row_id_for(str(text)) in _FORMER_TEXTS
    is_rewritten = not is_ours and "effects" not in change
    dropped = {
        key: {"removed": True}
        for key in bundled.effects
        if (not change.get(key, True) if key in _FIELDS else is_rewritten)
    }
    for field, plain in (("uses", 0), ("until", "ended")):
        if is_rewritten and getattr(bundled, field, plain) != plain:
            change = {field: plain} | change
    if is_rewritten and isinstance(bundled, Usable) and bundled.cost:
        change = {"cost": 0} | change
    return _with_effects(change, dropped)


def _of_fields(raw: Raw, fields: tuple[str, ...]) -> dict[str, Raw | None]:
    """None for a field that is there, but empty."""
    effects: dict[str, Raw | None] = {}
    for name, value in only(raw, fields).items():
        field, effect = _FIELDS[name]
        effect = effect | ({field: value} if field else {})
        if source := found(raw, "sources", name, default=raw.get("source")):
            effect["source"] = source
        effects[name] = effect if value else None
    return effects


def _bonus(raw: object) -> object:
    if not isinstance(raw, dict):
        return raw
    return without(raw, "target", "id") | {"on": raw.get("target", "guard")}


def _with_effects(raw: Raw, effects: Raw) -> Raw:
    listed = raw.get("effects", {})
    return raw | {"effects": effects | listed} if effects and isinstance(listed, dict) else raw
