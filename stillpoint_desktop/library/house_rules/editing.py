"""Changing, adding, removing and restoring entries. Each gives a new set, valid or not."""

from collections.abc import Iterable, Mapping

from stillpoint_desktop.base.names import folded, id_from
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules.checking import readable
from stillpoint_desktop.library.house_rules.places import Address, Place, lay_out, range_text
from stillpoint_desktop.reference.guide import guide_for
from stillpoint_desktop.rules.layers import REMOVED, Raw, RuleSet

_AND = " + "


def change(rule_set: RuleSet, entry: Place, values: Mapping[str, object]) -> RuleSet:
    """A value that is the book's again is no difference. One typed over a stand-in always is."""
    return rule_set.but(changes=with_values(rule_set.changes, entry, values))


def with_values(changes: Raw, entry: Place, values: Mapping[str, object]) -> Raw:
    changes, values = _in_step_with_name(changes, entry, values)
    for holder, name, value in entry.stored({**_name_after_range(entry, values), **values}):
        original = Place(holder.schema, holder.original or {}, None)
        is_the_books = (
            name in original.data
            and original.source_of(name) != "stand-in"
            and original.value(name) == value
        )
        changes = put(changes, (*holder.address, name), None if is_the_books else value)
    return changes


def add(rule_set: RuleSet, section: Place, name: str, like: Place | None = None) -> RuleSet:
    """A blank entry or a copy. It gets the id `free_id(section, name)`."""
    entry = {**(_copy(like, like.title, name) if like else {}), "name": name}
    address = (*section.address, free_id(section, name))
    return rule_set.but(changes=put(rule_set.changes, address, entry))


def add_row(rule_set: RuleSet, section: Place) -> RuleSet:
    """A row for the first number that has none, or else for the one after the last."""
    rows = list(section.children.values())
    low = rows[0].value("low") if rows else 1
    for row in rows:
        if row.value("low") <= low:
            low = max(low, row.value("high") + 1)
    high = min((row.value("low") - 1 for row in rows if row.value("low") > low), default=low)
    entry = {"name": range_text(low, high), "low": low, "high": high}
    address = (*section.address, free_id(section, f"from {low}"))
    return rule_set.but(changes=put(rule_set.changes, address, entry))


def remove(rule_set: RuleSet, entry: Place) -> RuleSet:
    return rule_set.but(changes=without(rule_set.changes, entry))


def belongings(game: AnyGame, root: Place, owner: Address) -> list[Place]:
    """The entries that stand under one entry and no other, as a Calling's features do."""
    found = []
    for key, section in root.children.items():
        field = section.fields.get(guide_for(game.id).notes(key).listed_under)
        if field and field.refers_to == owner[:-1]:
            entries = section.children.values()
            found += [e for e in entries if field.items_of(e.value(field.name)) == [owner[-1]]]
    return found


def bring_back(game: AnyGame, rule_set: RuleSet, section: Place, key: str) -> RuleSet:
    """A removed entry, with those of its belongings that are missing too."""
    address, original = (*section.address, key), lay_out(game, RuleSet())
    for entry in belongings(game, original, address):
        if section.root.nearest(entry.address).address != entry.address:
            rule_set = restore(rule_set, entry.address)
    return restore(rule_set, address)


def without(changes: Raw, entry: Place) -> Raw:
    return put(changes, entry.address, None if entry.original is None else {REMOVED: True})


def restore(rule_set: RuleSet, address: Address) -> RuleSet:
    """Put a field, an entry or a whole section back to its original."""
    return rule_set.but(changes=put(rule_set.changes, address, None))


def confirm(rule_set: RuleSet, place: Place) -> RuleSet:
    """Turn the stand-ins at and below a place into house rules, with the same values."""
    changes = rule_set.changes
    for entry in place.entries():
        for name in entry.fields:
            if name in entry.data and entry.source_of(name) == "stand-in":
                changes = put(changes, (*entry.address, name), entry.value(name))
    return rule_set.but(changes=changes)


def switch_extras(game: AnyGame, rule_set: RuleSet, is_on: bool) -> RuleSet:
    """An extra that was edited is a house rule, and stays when the others go."""
    switched = rule_set.but(extras=is_on)
    bare = lay_out(game, RuleSet(extras=is_on))
    changes = rule_set.changes
    for entry in lay_out(game, readable(game, rule_set)).entries():
        goes = bare.nearest(entry.address).address != entry.address
        if goes and entry.original is not None and entry.is_changed:
            changes = put(changes, entry.address, _copy(entry))
    return switched.but(changes=changes)


def free_id(section: Place, name: str, also_taken: Iterable[str] = ()) -> str:
    taken = {*section.data, *(section.original or {}), *also_taken}
    stem = id_from(name)
    ids = (stem if count == 1 else f"{stem}_{count}" for count in range(1, len(taken) + 2))
    return next(key for key in ids if key not in taken)


def put(changes: Raw, address: Address, value: object) -> Raw:
    """A copy with a value set, or with None taken out along with the tables it leaves empty."""
    key, *rest = address
    if rest:
        below = changes.get(key)
        value = put(below if isinstance(below, dict) else {}, tuple(rest), value) or None
    if value is None:
        return {other: held for other, held in changes.items() if other != key}
    return {**changes, key: value}


def _copy(place: Place, old_name: str = "", new_name: str = "") -> Raw:
    """A copy of "Army" called "Pirate" has a "Pirate table" in place of the "Army table"."""
    parts = {key: _copy(child, old_name, new_name) for key, child in place.children.items()}
    own = {} if place.many else {n: place.data[n] for n in place.fields if n in place.data}
    own.pop("unclear", None)
    if place.heading and "name" in own:
        own["name"] = own["name"].replace(old_name, new_name)
    return {**own, **{key: part for key, part in parts.items() if part}}


def _in_step_with_name(changes: Raw, entry: Place, values: Mapping[str, object]) -> tuple[Raw, Raw]:
    """A row that is named for what it gives stays so, whichever of the two is changed.

    Renaming "Literacy" to "Lockpicking" makes it give that skill, which is added if it is new.
    """
    values = dict(values)
    lists = (each for each in entry.fields.values() if each.refers_to and each.is_list)
    for field in lists if entry.has_ranges and "name" in entry.data else ():
        titles, name, held = dict(entry.choices(field)), entry.title, list(entry.value(field.name))
        if folded(name) != folded(_AND.join(titles.get(key, "") for key in held)):
            continue
        new_name, given = (
            str(values.get("name", name)),
            field.items_of(values.get(field.name, held)),
        )
        if new_name == name and given and given != held:
            values["name"] = _AND.join(titles.get(key, key) for key in given)
        elif new_name != name and given == held and new_name.strip():
            section = entry.root.nearest(field.refers_to)
            ids, keys = {folded(title): key for key, title in titles.items()}, []
            for title in filter(None, map(str.strip, new_name.split(_AND))):
                if folded(title) not in ids:
                    key = ids[folded(title)] = free_id(section, title, ids.values())
                    changes = put(changes, (*section.address, key), {"name": title})
                keys.append(ids[folded(title)])
            values[field.name] = keys
    return changes, values


def _name_after_range(entry: Place, values: Mapping[str, object]) -> dict[str, str]:
    """A row that is named for its range stays so."""
    if not entry.has_ranges or not values.keys() & {"low", "high"}:
        return {}
    if entry.value("name") != range_text(entry.value("low"), entry.value("high")):
        return {}
    after = {"low": entry.value("low"), "high": entry.value("high"), **values}
    return {"name": range_text(after["low"], after["high"])}
