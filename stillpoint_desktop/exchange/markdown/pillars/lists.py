"""The web generator's gear and years."""

import re
from collections.abc import Callable
from contextlib import suppress

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.boxes.typed_text import count, names_in, number_in, pounds
from stillpoint_desktop.exchange.markdown.outline import MarkdownLine, Outline
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Year
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.pillars.naming import named_in
from stillpoint_desktop.games.pillars.schema import PillarsRules

_YEAR = re.compile(r"Year \d+ \(Age (\d{1,4})\)", re.IGNORECASE)
_SURVIVAL = re.compile(r"Survival: Rolled (\S+) - (Survived|\**DIED\**)", re.IGNORECASE)
_GEAR_FIELDS: dict[str, tuple[str, Callable[[str], object]]] = {
    "dmg": ("damage", str),
    "absorb": ("stops", count),
    "wt": ("weight", pounds),
}


def with_gear(
    character: PillarsCharacter, _rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    worn = outline.under("weapons", "armour", "armor")
    gear = [
        _item(row, equipped)
        for rows, equipped in ((worn, True), (outline.under("miscellaneous"), False))
        for row in rows
        if row.cell("name")
    ]
    return character.but(gear=tuple(gear))


def _item(row: MarkdownLine, equipped: bool) -> Item:
    """Cells that an item has no field for go into its own notes."""
    row.is_taken = True
    item, notes = own_item(name=row.cell("name"), equipped=equipped), []
    for title, cell in row.cells.items():
        key = title.casefold()
        if not cell or key == "name":
            continue
        if key in _GEAR_FIELDS:
            field, read = _GEAR_FIELDS[key]
            with suppress(UserError):
                item = item.but(fallback=item.fallback.with_fields({field: read(cell)}))
                continue
        notes.append(cell if key in ("description", "notes") else f"{title} {cell}")
    return item.but(notes="; ".join(notes))


def with_career(
    character: PillarsCharacter, rules: PillarsRules, outline: Outline
) -> PillarsCharacter:
    track = named_in(rules.tracks, outline.labelled("Track").text)
    years: list[Year] = []
    for line in outline.under("year-by-year history"):
        if start := _YEAR.fullmatch(line.label):
            # The generator gives the age at the year's end.
            years.append(Year(age=max(0, int(start[1]) - 1), track=track))
            line.is_taken = not line.text
        elif years:
            years[-1] = _with_event(years[-1], line.plain.lstrip("-*+ "))
            line.is_taken = True
    if len(years) > limits.CAREER_YEARS:
        raise UserError(f"its career is longer than the limit of {limits.CAREER_YEARS} years.")
    if years:
        outline.take("Track")
        for label, amount in (("Years of Experience", len(years)), ("Starting Age", years[0].age)):
            line = outline.labelled(label)
            line.is_taken = number_in(line.text) == amount
    return character.but(career=tuple(years))


def _with_event(year: Year, event: str) -> Year:
    if survival := _SURVIVAL.fullmatch(event):
        return year.but(survival=number_in(survival[1]), survived="DIED" not in survival[2].upper())
    skills = event.removeprefix("Skills:")
    return year.but(gains=(*year.gains, *(names_in(skills) if skills != event else [event])))
