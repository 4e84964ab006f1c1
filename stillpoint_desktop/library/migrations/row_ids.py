"""Ids for the rows of format 1, which had none. Every library gives a row the same one."""

import json
from collections import Counter

from stillpoint_desktop.base.model import row_id_for
from stillpoint_desktop.library.migrations.stored import Raw, found


def with_row_ids(character: Raw, field: str) -> Raw:
    """An id follows from a row's name, so it holds whatever else another version has changed.

    Rows that share a name are told apart by all that they say, and only then by their order.
    """
    rows = character.get(field)
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        return character
    names = Counter(map(_name_of, rows))
    seen: Counter[str] = Counter()
    given = []
    for row in rows:
        name = _name_of(row)
        mark = name if names[name] == 1 else json.dumps(row, sort_keys=True)
        seen[mark] += 1
        given.append({"id": row_id_for(f"{field} {seen[mark]} {mark}"), **row})
    return character | {field: given}


def _name_of(row: Raw) -> str:
    return str(row.get("entry") or row.get("name") or found(row, "fallback", "name"))
